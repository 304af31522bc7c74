// Chooses the reader's language, and remembers it.

const key = "dotcross.language";

/**
 * Returns the first wanted language that is on offer, or else the first on offer.
 * @param {readonly string[]} wanted tags such as "ja-JP", the most wanted first
 * @param {readonly string[]} offered
 */
export function choose(wanted, offered) {
  return wanted.map((tag) => tag.toLowerCase().split("-")[0]).find((language) => offered.includes(language)) ?? offered[0];
}

/** Returns the language that the reader last read in, if any, and then the browser's. */
export function preferences() {
  try {
    return [localStorage.getItem(key) ?? "", ...navigator.languages];
  } catch {
    return navigator.languages; // storage is refused
  }
}

/** @param {string} language */
export function remember(language) {
  try {
    localStorage.setItem(key, language);
  } catch {
    // Storage is refused, so the browser's language is used next time.
  }
}

// Chooses a language, and fills in its words.

/**
 * Returns the first of the wishes that the site has, or else the site's first language.
 * @param {string[]} languages
 * @param {(string | null | undefined)[]} wishes such as "ja" or "en-GB"
 */
export function pickLanguage(languages, wishes) {
  const codes = wishes.map((wish) => wish?.replace(/-[A-Z]{2}$/, "") ?? "");
  return codes.find((code) => languages.includes(code)) ?? languages[0];
}

/**
 * Replaces {1} to {9} by the values.
 * @param {string} text
 * @param {string[]} values
 */
export function fill(text, values) {
  return text.replace(/\{([1-9])\}/g, (placeholder, n) => values[n - 1] ?? placeholder);
}

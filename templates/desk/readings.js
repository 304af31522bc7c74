// What a teacher can say that a box holds.

/** @typedef {import("./types.js").Box} Box */
/** @typedef {import("./types.js").Group} Group */

/** The reading of a box that the teacher cannot make out. */
export const illegible = "?";

/**
 * Returns what the boxes of a group hold unless the teacher says otherwise.
 * @param {Group} group
 */
export const usual = (group) => (group.empty ? "" : group.expected);

/**
 * Returns the readings to offer for an odd one out, the likeliest first. There is always one.
 * @param {Group} group
 * @param {Box} box
 */
export function suggestions(group, box) {
  const all = new Set([...(box.suggest ?? []), ...(box.options ?? []), box.expected]);
  all.delete(usual(group));
  return all.size > 0 ? [...all] : [illegible];
}

/**
 * Returns what a key adds to a number that is being typed, or undefined if it has no part in one.
 * @param {string} key
 */
export function numberCharacter(key) {
  if (key === "\\") return "√";
  return /^[\d\-/.,()+^%]$/.test(key) ? key : undefined;
}

/**
 * Turns what a Japanese input method makes of a number's keys back into those keys. Words stay as they are.
 * @param {string} text
 */
export function tidy(text) {
  const narrow = text.replace(/[！-～]/g, (wide) => wide.normalize("NFKC")).replace(/[\\¥￥]/g, "√").trim();
  if (!/\d/.test(narrow) || /\p{L}/u.test(narrow.replaceAll("ー", ""))) return narrow;
  return narrow.replace(/[ー−]/g, "-").replaceAll("・", "/").replaceAll("。", ".").replaceAll("、", ",");
}

/**
 * Writes a reading as it would be written by hand.
 * @param {string} reading
 */
export function handwritten(reading) {
  const signs = reading.replace(/sqrt\((\d+)\)/g, "√$1").replaceAll("sqrt", "√").replace(/(?<=\d)\*(?=[√\p{L}])/gu, "").replace(/\btheta\b/g, "θ").replace(/\bpi\b/g, "π");
  return signs.replace(/(?<!\p{L}{2})-|-(?!\p{L}{2})/gu, "−"); // but not a hyphen between words
}

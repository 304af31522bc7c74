// Puts values into the program's words.

/** @typedef {Record<string, string>} Words the texts of the area "web", by key */

/**
 * Replaces the placeholders {1} to {9} in a text by the values.
 * @param {string} text
 * @param {...(string | number)} values
 */
export function fill(text, ...values) {
  return text.replace(/\{([1-9])\}/g, (placeholder, n) => String(values[n - 1] ?? placeholder));
}

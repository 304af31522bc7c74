// Shows under a box how its entry was read.

import { advice } from "#web/advice.js";
import { place } from "#web/boxes.js";
import { typeset } from "#web/typeset.js";

/** @typedef {import("#web/words.js").Words} Words */
/**
 * Reads an entry that is not blank. It returns the value as Go's reading.Text writes it, null if
 * the entry cannot be read, and undefined if there is nothing to read it with yet.
 * @typedef {(blank: string, box: number, text: string) => string | null | undefined} Read
 */

let described = 0;

/**
 * Reads a box and shows the result. A box that cannot be read gets aria-invalid.
 * @param {HTMLInputElement} input
 * @param {Read} read
 * @param {Words} words
 * @returns {(Node | string)[]} the same at more length, with advice
 */
export function showReading(input, read, words) {
  const { blank, box } = place(input);
  const value = input.value.trim() ? read(blank, box, input.value) : undefined;
  const below = /** @type {HTMLElement} */ (input.nextElementSibling);
  below.id ||= `reading-${++described}`;
  input.setAttribute("aria-describedby", below.id);
  input.setAttribute("aria-invalid", String(value === null));
  if (value === undefined) {
    below.replaceChildren();
    return [];
  }
  if (value === null) {
    below.replaceChildren(words["unreadable"]);
    return [words[advice(input.dataset.kind ?? "", input.value)]];
  }
  below.replaceChildren(typeset(value));
  return [`${words["read-as"]} `, typeset(value)];
}

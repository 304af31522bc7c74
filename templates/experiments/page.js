// The page's elements and words.

import { fill } from "#web/words.js";

/** @param {string} id of an element that page.html has */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Makes an element. A child that is a string stays text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * Sets an element's text unless it has it already, so that a screen reader does not repeat it.
 * @param {HTMLElement} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** @type {import("#web/words.js").Words} */
const words = JSON.parse(byId("words").textContent ?? "");

/**
 * @param {string} key in the area "experiments"
 * @param {...(string | number)} values
 */
export const word = (key, ...values) => fill(words[key], ...values);

/** The names of two experiments that are compared. */
export const letters = ["A", "B"];

/**
 * Calls back when a box has been typed in. The text is unfinished while an input method composes it,
 * unless it is ASCII: some of Android's keyboards compose every word.
 * @param {HTMLElement} box
 * @param {(isUnfinished: boolean) => void} callback
 */
export function onTyped(box, callback) {
  box.addEventListener("input", (event) => callback(event instanceof InputEvent && event.isComposing && /[^ -~]/.test(event.data ?? "")));
  box.addEventListener("compositionend", () => callback(false));
}

/**
 * Reports whether a key belongs to an input method. Safari ends composing before it sends the Enter that ended it.
 * @param {KeyboardEvent} event
 */
export const isComposing = (event) => event.isComposing || event.keyCode === 229;

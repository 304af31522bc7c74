// The page's elements and words.

import { fill } from "#web/words.js";

/** @param {string} id of an element that page.html has */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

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

/** @type {Record<"drill" | "web", import("#web/words.js").Words>} */
export const words = JSON.parse(byId("words").textContent ?? "");

/**
 * @param {string} key in the area "drill"
 * @param {...(string | number)} values
 */
export function word(key, ...values) {
  return fill(words.drill[key], ...values);
}

// Builds the desk's elements. Whatever is given as a string stays text.

/** @type {Record<string, string>} */
const words = JSON.parse(document.body.dataset.words ?? "{}");

/**
 * Returns one of the words of the area "desk", with values in place of {1} to {9}.
 * @param {string} key
 * @param {...(string | number)} values
 */
export const word = (key, ...values) => words[key].replace(/\{([1-9])\}/g, (_, n) => values[n - 1].toLocaleString("en"));

/** @param {string} key */
export const hasWord = (key) => key in words;

/** @param {import("./types.js").Refusal} refusal */
export const refusalText = ({ reason, text }) => (hasWord(`refused-${reason}`) ? word(`refused-${reason}`, text) : text);

/** @param {string} id of an element in page.html */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @typedef {Record<string, string | number | boolean | undefined>} Attributes one that is false or undefined is left out */
/** @typedef {Node | string | false | undefined} Child */

/**
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  set(element, attributes);
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

/**
 * Makes a button that shows its key. A click leaves the focus where it was, so Enter keeps its meaning.
 * @param {Child} label
 * @param {string} key
 * @param {(event: MouseEvent) => void} action
 * @param {Attributes} attributes
 */
export function button(label, key, action, attributes = {}) {
  const element = make("button", { type: "button", ...attributes }, make("span", {}, label), key !== "" && make("kbd", {}, key));
  element.addEventListener("mousedown", (event) => event.preventDefault());
  element.addEventListener("click", action);
  return element;
}

/**
 * Makes the buttons that go back and on without deciding anything.
 * @param {(by: number) => void} move
 * @param {string} position
 * @param {boolean} first
 */
export function pager(move, position, first) {
  return make("div", { class: "pager" },
    button("‹", "", () => move(-1), { id: "previous", "aria-label": word("previous"), title: `${word("previous")} (PageUp)`, disabled: first }),
    make("span", {}, position),
    button("›", "", () => move(1), { id: "next", "aria-label": word("next"), title: `${word("next")} (PageDown)`, "aria-keyshortcuts": "PageDown" }));
}

/**
 * Reports whether a key is an input method's own, such as the Enter that ends a conversion. Safari sends that after the composition.
 * @param {KeyboardEvent} event
 */
export const isComposing = (event) => event.isComposing || event.keyCode === 229;

/**
 * Makes a text field in which Enter hands over the text, and Escape only leaves.
 * @param {Attributes} attributes
 * @param {(text: string, event: KeyboardEvent) => void} entered
 */
export function field(attributes, entered) {
  const input = make("input", { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: "false", enterkeyhint: "done", ...attributes });
  input.addEventListener("keydown", (event) => {
    if (isComposing(event)) return;
    if (event.key === "Escape") input.blur();
    if (event.key === "Enter") entered(input.value, event);
  });
  return input;
}

// A bar of the keys that a phone's number pad lacks. It stays just above the phone's keyboard.

/** @typedef {import("#web/words.js").Words} Words */

/** Each key's character, the key of its name, and the kinds of box that need it. */
const characters = [
  ["−", "key-minus", "number cells formula"],
  ["/", "key-fraction", "number formula"],
  ["√", "key-root", "number formula"],
  ["(", "key-open", "number cells formula"],
  [",", "key-comma", "cells"],
  [")", "key-close", "number cells formula"],
  ["+", "key-plus", "number formula"],
  ["^", "key-power", "formula"],
  ["%", "key-percent", "number"],
];

/** What a formula may need beside its own symbols. Every box offers the same, so that they tell nothing. */
const functions = ["sin(", "cos(", "π"];

export class KeyBar {
  element = document.createElement("div");
  #message = document.createElement("p");
  #letters = document.createElement("div");
  /** @type {HTMLInputElement | undefined} */
  #input;
  #composing = false;

  /**
   * Adds the bar to the page, hidden.
   * @param {Words} words
   * @param {(from: HTMLInputElement) => void} next moves on to the next box
   */
  constructor(words, next) {
    const row = document.createElement("div");
    this.#letters.className = "letters";
    for (const [character, name, kinds] of characters) {
      const key = this.#key(character, words[name], (input) => this.#insert(input, character));
      Object.assign(key.dataset, { key: character, kinds });
      row.append(key);
    }
    row.append(Object.assign(this.#key("→", words["key-next"], next), { className: "next" }));
    Object.assign(this.element, { className: "dotcross form-keys", hidden: true });
    this.element.append(this.#message, this.#letters, row);
    // The box keeps the focus, and so the phone keeps its keyboard.
    this.element.addEventListener("mousedown", (event) => event.preventDefault());
    document.body.append(this.element);
    addEventListener("compositionstart", () => (this.#composing = true));
    addEventListener("compositionend", () => (this.#composing = false));
    visualViewport?.addEventListener("scroll", () => this.#position());
    visualViewport?.addEventListener("resize", () => this.#uncover());
  }

  /**
   * Shows the keys for a box.
   * @param {HTMLInputElement} input
   */
  attach(input) {
    this.#input = input;
    this.element.dataset.kind = input.dataset.kind;
    const letters = input.dataset.symbols ? [...input.dataset.symbols.split(" "), ...functions] : [];
    // Pressing a key can refocus the box, and must not take that key away.
    if (this.#letters.dataset.symbols !== (input.dataset.symbols ?? "")) {
      this.#letters.dataset.symbols = input.dataset.symbols ?? "";
      this.#letters.replaceChildren(...letters.map((text) => this.#key(text.replace("(", ""), text.replace("(", ""), (box) => this.#insert(box, text))));
    }
    this.element.hidden = false;
    this.#uncover();
  }

  detach() {
    this.#input = undefined;
    this.element.hidden = true;
  }

  /** @param {(Node | string)[]} message */
  say(message) {
    this.#message.replaceChildren(...message);
  }

  /**
   * @param {string} face
   * @param {string} name
   * @param {(input: HTMLInputElement) => void} press
   */
  #key(face, name, press) {
    // A keyboard has its own keys, so Tab passes these by.
    const key = Object.assign(document.createElement("button"), { type: "button", textContent: face, title: name, tabIndex: -1 });
    key.setAttribute("aria-label", name);
    key.addEventListener("click", () => this.#input && press(this.#input));
    return key;
  }

  /**
   * @param {HTMLInputElement} input
   * @param {string} character
   */
  #insert(input, character) {
    if (this.#composing) {
      input.blur(); // which makes an input method commit its text
      input.focus();
    }
    const start = input.selectionStart ?? 0;
    const end = input.selectionEnd ?? 0;
    if (input.value.length - (end - start) + character.length > input.maxLength) return;
    input.setRangeText(character, start, end, "end");
    input.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertText", data: character }));
  }

  // A phone's keyboard may cover the foot of the window instead of shortening it.
  #position() {
    if (!visualViewport) return;
    const covered = document.documentElement.clientHeight - visualViewport.offsetTop - visualViewport.height;
    this.element.style.bottom = `${Math.max(0, covered)}px`;
  }

  #uncover() {
    this.#position();
    if (!this.#input?.parentElement) return;
    const overlap = this.#input.parentElement.getBoundingClientRect().bottom - this.element.getBoundingClientRect().top;
    if (overlap > 0) scrollBy(0, overlap + 8);
  }
}

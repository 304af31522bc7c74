// The bar under the crops: whose the chosen one is, and all that can be said of it.

import { button, field, make, pager, set, word } from "./dom.js";
import { bar } from "./frame.js";
import { handwritten, illegible, suggestions, tidy } from "./readings.js";

/**
 * @typedef {object} Actions
 * @property {(reading: string) => void} read says what the chosen crop holds
 * @property {() => void} open
 * @property {(who: string) => void} only shows one student's boxes, or with "" everyone's
 * @property {(by: number) => void} move
 * @property {(event: MouseEvent) => void} confirm
 */

/**
 * @param {import("./types.js").Box} box
 * @param {string} reading
 */
export function readingText({ labels = {} }, reading) {
  if (Object.hasOwn(labels, reading)) return labels[reading];
  if (reading === illegible) return word("illegible");
  return reading === "" ? word("empty") : handwritten(reading);
}

export class ReadingBar {
  #about = make("p", { class: "about" });
  #offers = make("div", { class: "offers" });
  #students = make("select", { id: "only", "aria-label": word("whose-boxes") });
  #pager = make("div");
  #input;
  #confirm;
  #rows;
  #actions;

  /** @param {Actions} actions */
  constructor(actions) {
    this.#actions = actions;
    const input = (this.#input = field({ id: "reading", "aria-label": word("reading"), placeholder: word("reading"), maxlength: 200 }, () => input.blur()));
    // The field is read when it is left, however that happens, and Escape puts back what it held.
    input.addEventListener("keydown", (event) => event.key === "Escape" && !event.isComposing && (input.value = input.defaultValue), { capture: true });
    input.addEventListener("focus", () => input.select());
    input.addEventListener("blur", () => input.value !== input.defaultValue && actions.read(tidy(input.value)));
    const insert = (/** @type {string} */ sign) => {
      input.focus();
      input.setRangeText(sign, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
    };
    const sign = (/** @type {string} */ text, /** @type {string} */ key, /** @type {string} */ name) =>
      button(text, key, () => insert(text), { class: "sign", tabindex: -1, "aria-label": word(name), title: word(name) });
    this.#confirm = button("", "Enter", actions.confirm, { id: "confirm", class: "main" });
    this.#students.addEventListener("change", () => {
      this.#students.blur(); // or it would take the crops' keys
      actions.only(this.#students.value);
    });
    this.#rows = [
      make("div", { class: "row" }, this.#about, this.#offers, this.#students),
      make("div", { class: "row" },
        make("div", { class: "typing" }, input, sign("−", "", "minus"), sign("/", "", "fraction"), sign("√", "\\", "root")),
        make("div", { class: "others" },
          button(word("empty"), "Del", () => this.#read(""), { id: "empty" }),
          button(word("illegible"), "?", () => this.#read(illegible), { id: "illegible" }),
          button(word("see-page"), ";", actions.open, { id: "see-page" })),
        make("div", { class: "onward" }, this.#pager, this.#confirm)),
    ];
  }

  attach() {
    bar.replaceChildren(...this.#rows);
  }

  /**
   * @param {string[]} students
   * @param {string} chosen
   */
  list(students, chosen) {
    this.#students.replaceChildren(make("option", { value: "" }, word("everyone")), ...students.map((who) => make("option", { value: who }, who)));
    this.#students.value = chosen;
  }

  /** Starts typing any text. */
  edit() {
    this.#input.focus();
  }

  /** Ends the typing in the field, if there is any. */
  finish() {
    this.#input.blur();
  }

  get editing() {
    return document.activeElement === this.#input;
  }

  /** @param {string} reading */
  #read(reading) {
    this.finish();
    this.#actions.read(reading);
  }

  /**
   * @param {import("./screens.js").Tile} tile
   * @param {string} reading what it is taken to hold
   */
  describe({ group, box }, reading) {
    this.#about.replaceChildren(make("b", {}, box.who), " · ", box.where);
    const offered = suggestions(group, box).slice(0, 8);
    const next = (offered.indexOf(reading) + 1) % offered.length;
    this.#offers.replaceChildren(...offered.map((text, i) =>
      button(readingText(box, text), i === next && text !== reading ? "Space" : "", () => this.#read(text), { "aria-pressed": String(text === reading), "data-offer": text })));
    if (!this.editing) this.#input.value = this.#input.defaultValue = reading === illegible || reading === "" ? "" : readingText(box, reading);
  }

  /**
   * @param {number} at
   * @param {number} of
   * @param {number} unread on this screen
   */
  place(at, of, unread) {
    const focused = this.#pager.contains(document.activeElement) && document.activeElement?.id;
    this.#pager.replaceChildren(pager(this.#actions.move, `${at + 1} / ${of}`, at === 0));
    if (focused) document.getElementById(focused)?.focus();
    /** @type {Element} */ (this.#confirm.firstChild).textContent = unread > 0 ? word("confirm", unread) : word("confirmed");
    set(this.#confirm, { "data-finished": unread === 0 });
  }
}

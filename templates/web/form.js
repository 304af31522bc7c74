// Brings a form to life: its keys, its readings, and Enter.

import { controls, focusNext, getAnswers, isOption, isTyped, setAnswers } from "#web/boxes.js";
import { KeyBar } from "#web/keys.js";
import { showReading } from "#web/readings.js";

/** @typedef {import("#web/boxes.js").Answers} Answers */
/**
 * @typedef {object} Options
 * @property {import("#web/words.js").Words} words
 * @property {import("#web/readings.js").Read} read
 * @property {(answers: Answers) => void} [onChange] is called at each change that the student makes
 * @property {() => void} [onLast] is called for Enter in the last box
 */
/**
 * @typedef {object} Form
 * @property {() => Answers} get
 * @property {(answers: Answers) => void} set fills the boxes and reads them, without calling onChange
 * @property {() => void} refresh reads every box again, as when the reader has loaded
 */

/**
 * Starts the form within an element. Call it once: the problems in the element may be replaced at any time.
 * @param {HTMLElement} root
 * @param {Options} options
 * @returns {Form}
 */
export function startForm(root, { words, read, onChange, onLast }) {
  /** @param {HTMLInputElement} from */
  const next = (from) => {
    if (focusNext(root, from)) return;
    from.blur();
    onLast?.();
  };
  const bar = new KeyBar(words, next);
  /** @param {HTMLInputElement} input */
  const show = (input) => {
    const message = showReading(input, read, words);
    if (input === document.activeElement) bar.say(message);
  };
  const refresh = () => controls(root).filter(isTyped).forEach(show);

  root.addEventListener("focusin", ({ target }) => {
    if (!isTyped(target)) return;
    show(target);
    bar.attach(target);
  });
  root.addEventListener("focusout", () => bar.detach());
  root.addEventListener("input", (event) => {
    if (isTyped(event.target) && !(event instanceof InputEvent && event.isComposing)) show(event.target);
    onChange?.(getAnswers(root));
  });
  root.addEventListener("compositionend", ({ target }) => isTyped(target) && show(target));
  root.addEventListener("keydown", (event) => {
    // Safari ends a composition before it sends the Enter that did so, which then has only this code to tell it by.
    const composing = event.isComposing || event.keyCode === 229;
    if (event.key !== "Enter" || composing || !(isTyped(event.target) || isOption(event.target))) return;
    event.preventDefault();
    next(event.target);
  });

  return {
    get: () => getAnswers(root),
    set(answers) {
      setAnswers(root, answers);
      refresh();
    },
    refresh,
  };
}

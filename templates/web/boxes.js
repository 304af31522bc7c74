// Reads and sets the boxes of a form.

/** @typedef {Record<string, string[]>} Answers the text of each box, by its blank's id */
/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control a choice's box has one for each option */

/**
 * Returns every control, in the order of the page.
 * @param {ParentNode} root
 * @returns {Control[]}
 */
export function controls(root) {
  return [.../** @type {NodeListOf<Control>} */ (root.querySelectorAll("[data-box]"))];
}

/**
 * Returns which box a control is.
 * @param {Control} control
 */
export function place(control) {
  return { blank: control.dataset.blank ?? "", box: Number(control.dataset.box) };
}

/**
 * Reports whether something is a box whose entry is read as a number, a formula or tiles.
 * @param {EventTarget | null} target
 * @returns {target is HTMLInputElement}
 */
export function isTyped(target) {
  return target instanceof HTMLInputElement && target.dataset.kind !== undefined;
}

/**
 * @param {EventTarget | null} target
 * @returns {target is HTMLInputElement & {type: "radio"}}
 */
export function isOption(target) {
  return target instanceof HTMLInputElement && target.type === "radio";
}

/**
 * Returns what is in every box, empty or not.
 * @param {ParentNode} root
 * @returns {Answers}
 */
export function getAnswers(root) {
  /** @type {Answers} */
  const answers = {};
  for (const control of controls(root)) {
    const { blank, box } = place(control);
    const texts = (answers[blank] ??= []);
    texts[box] = isOption(control) && !control.checked ? (texts[box] ?? "") : control.value;
  }
  return answers;
}

/**
 * Fills every box, and empties those that the answers lack. It sends no event.
 * @param {ParentNode} root
 * @param {Answers} answers
 */
export function setAnswers(root, answers) {
  for (const control of controls(root)) {
    const { blank, box } = place(control);
    const text = answers[blank]?.[box] ?? "";
    if (isOption(control)) control.checked = control.value === text;
    else control.value = text;
  }
}

/**
 * Moves the focus to the box after a control's, and reports whether there is one.
 * @param {ParentNode} root
 * @param {Control} from
 */
export function focusNext(root, from) {
  const all = controls(root);
  const next = all.slice(all.indexOf(from) + 1).find((control) => !control.disabled && !(isOption(control) && control.name === from.name));
  if (!next) return false;
  const chosen = isOption(next) && all.find((control) => isOption(control) && control.name === next.name && control.checked);
  (chosen || next).focus();
  return true;
}

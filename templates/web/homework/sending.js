// The ways to hand in: the school's form, a file, and a line to paste.

import { element, say, typedElement } from "#web/homework/elements.js";
import { encode, formAddress, longestCell } from "#web/homework/line.js";
import { fill } from "#web/words.js";

/** @typedef {import("#web/homework/line.js").Work} Work */

/**
 * Starts the buttons. The line is made at each change and not at the tap, since a browser lets
 * a page copy or open a tab only in direct answer to one.
 * @param {import("#web/homework/main.js").Settings} settings
 * @param {(next: string) => void} onSent is given what the student has still to do
 * @returns {(work: Work) => void} sets what is to be handed in
 */
export function startSending({ page, code, handInURL, words }, onSent) {
  const line = typedElement("line", HTMLTextAreaElement);
  const link = handInURL ? typedElement("open-form", HTMLAnchorElement) : undefined;
  /** @type {Promise<string> | undefined} the line, while it is being made */
  let making;

  /**
   * Runs an action at each click, but never with the line of earlier answers.
   * @param {HTMLElement} button
   * @param {() => void} action
   */
  const onClick = (button, action) => button.addEventListener("click", (event) => {
    if (!making) return action();
    event.preventDefault();
    void making.then(() => button.click());
  });
  // navigator.clipboard is missing on plain http.
  const copy = () => {
    const focused = document.activeElement;
    line.focus({ preventScroll: true });
    line.select();
    const copied = document.execCommand("copy");
    if (copied && focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    return copied;
  };

  line.addEventListener("focus", () => line.select());
  line.addEventListener("copy", () => onSent(words["copied"]));
  onClick(element("copy"), () => (copy() ? onSent(words["copied"]) : say("handed-in", words["copy-yourself"], true)));
  onClick(element("download"), () => {
    const download = `dotcross-${code}.txt`;
    const file = new Blob([`${fill(words["file-sentence"], code)}\n${line.value}\n`], { type: "text/plain;charset=utf-8" });
    Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download }).click();
    onSent(fill(words["downloaded"], download));
  });
  if (link) {
    onClick(link, () => {
      if (formAddress(handInURL, line.value).fits) onSent(words["form-opened"]);
      else if (copy()) onSent(words["form-opened-empty"]);
      else say("handed-in", words["copy-yourself"], true);
    });
  }

  /** @param {string} text */
  const show = (text) => {
    line.value = text;
    const fileOnly = text.length > longestCell;
    element("file-only").hidden = !fileOnly;
    for (const id of ["copy", "by-line", ...(link ? ["by-form", "form-note"] : [])]) element(id).hidden = fileOnly;
    if (!link) return;
    const { address, fits } = formAddress(handInURL, text);
    link.href = address;
    say("form-note", words[fits ? "submit-there" : "paste-there"]);
  };
  return (work) => {
    const latest = (making = encode(page, work));
    void latest.then((text) => {
      if (making !== latest) return;
      making = undefined;
      show(text);
    });
  };
}

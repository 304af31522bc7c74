// The boxes that expressions are typed in, with their faults and the keys for signs.

import { oneLine } from "./address.js";
import { excerpt } from "./excerpt.js";
import { byId, element, isComposing, letters, onTyped } from "./page.js";

export const boxes = /** @type {HTMLTextAreaElement[]} */ ([byId("expression-0"), byId("expression-1")]);

/** The box that the keys type in. */
let active = boxes[0];

/** Makes each box as tall as its text. */
export function fitBoxes() {
  for (const box of boxes) {
    box.style.height = "0";
    box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
  }
}

export const typedExpressions = () => boxes.slice(0, byId("second").hidden ? 1 : 2).map((box) => oneLine(box.value));

/** @param {string[]} expressions */
export function showExpressions(expressions) {
  const isComparing = expressions.length > 1;
  [byId("second").hidden, byId("compare").hidden] = [!isComparing, isComparing];
  byId("fields").classList.toggle("comparing", isComparing);
  if (!isComparing) active = boxes[0];
  expressions.forEach((text, n) => {
    if (oneLine(boxes[n].value) !== text) boxes[n].value = text;
  });
  fitBoxes();
}

/**
 * @param {string[]} expressions
 * @param {(import("./types.js").Fault | null)[]} faults
 */
export function showFaults(expressions, faults) {
  boxes.forEach((box, n) => {
    const [fault, panel] = [faults[n], byId(`fault-${n}`)];
    box.setAttribute("aria-invalid", String(Boolean(fault)));
    panel.replaceChildren();
    if (fault?.column) {
      const [before, at, after] = excerpt(expressions[n], fault.column);
      panel.append(element("code", { ariaHidden: "true" }, before, element("mark", {}, at || " "), after));
    }
    if (fault) panel.append(element("span", {}, expressions.length > 1 ? `${letters[n]} · ${fault.text}` : fault.text));
  });
}

/**
 * @param {(isUnfinished: boolean) => void} onEdit is called at each change
 * @param {() => void} onEnter
 */
export function watchFields(onEdit, onEnter) {
  for (const box of boxes) {
    onTyped(box, onEdit);
    box.addEventListener("input", fitBoxes);
    box.addEventListener("focus", () => (active = box));
    box.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || isComposing(event)) return;
      event.preventDefault();
      onEnter();
    });
    // Android's keyboards send no key that can be told for Enter.
    box.addEventListener("beforeinput", (event) => {
      if (event.inputType !== "insertLineBreak") return;
      event.preventDefault();
      onEnter();
    });
  }
  byId("keys").addEventListener("mousedown", (event) => event.preventDefault()); // the phone's keyboard stays open
  for (const key of byId("keys").querySelectorAll("button")) {
    key.addEventListener("click", () => {
      active.focus();
      active.setRangeText(key.value, active.selectionStart, active.selectionEnd, "end");
      fitBoxes();
      onEdit(false);
    });
  }
}

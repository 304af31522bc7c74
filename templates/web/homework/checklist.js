// Lists the boxes that are empty or cannot be read.

import { controls, getAnswers, isOption, place } from "#web/boxes.js";
import { element, say } from "#web/homework/elements.js";
import { fill } from "#web/words.js";

/** @typedef {import("#web/boxes.js").Control} Control */

/**
 * Shows a link for each blank that has some of the boxes, to the first of them.
 * @param {string} id
 * @param {string} title
 * @param {Control[]} boxes
 * @param {Map<string, string>} names of the blanks
 */
function list(id, title, boxes, names) {
  const panel = element(id);
  const firsts = boxes.filter((box, i) => box.dataset.blank !== boxes[i - 1]?.dataset.blank);
  panel.hidden = boxes.length === 0;
  panel.firstElementChild?.replaceChildren(fill(title, boxes.length));
  panel.lastElementChild?.replaceChildren(...firsts.map((box) => {
    const link = Object.assign(document.createElement("a"), { href: "#", textContent: names.get(place(box).blank) });
    link.addEventListener("click", (event) => {
      event.preventDefault();
      box.scrollIntoView({ block: "center" });
      box.focus();
    });
    const item = document.createElement("li");
    item.append(link);
    return item;
  }));
}

/**
 * @param {HTMLElement} form
 * @param {import("#web/words.js").Words} words
 */
export function showChecklist(form, words) {
  const answers = getAnswers(form);
  const blanks = [.../** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll("[data-answer]"))];
  const names = new Map(blanks.map(({ dataset }) => [dataset.answer ?? "", dataset.name ?? ""]));
  const boxes = controls(form).filter((control, i, all) => !(isOption(control) && control.name === all[i - 1]?.name));
  const empty = boxes.filter((control) => !answers[place(control).blank][place(control).box].trim());
  const unreadable = boxes.filter((control) => control.getAttribute("aria-invalid") === "true");
  list("empty", words["empty-boxes"], empty, names);
  list("unreadable", words["unreadable-boxes"], unreadable, names);
  say("summary", words[empty.length + unreadable.length > 0 ? "hand-in-anyway" : "all-filled"]);
  say("progress", `${boxes.length - empty.length} / ${boxes.length}`);
}

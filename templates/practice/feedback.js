// Shows what became of each blank, and the solution.

import { controls, place } from "#web/boxes.js";
import { byId, element, word } from "./page.js";
import { isByHand } from "./round.js";

/** @typedef {import("./round.js").Mark} Mark */
/** @typedef {import("./round.js").Variant} Variant */

/** @type {Partial<Record<Mark["verdict"], string>>} */
const signs = { right: "sign-right", wrong: "sign-wrong", unclear: "sign-unclear", empty: "sign-unclear" };

/** @param {Mark["verdict"]} verdict */
function sign(verdict) {
  const key = signs[verdict];
  return element("span", { className: `sign ${verdict}`, ariaHidden: "true" }, key ? word(key) : "…");
}

/** @param {Mark} mark */
function messageKey({ blank, verdict, cause }) {
  if (verdict !== "unclear") return verdict;
  if (cause === "unreadable" && blank.formula) return "unreadable-formula";
  if (cause === "rounded" && !blank.exact) return "rounded-otherwise";
  return cause === "unreadable" && blank.input === "cells" ? "unreadable-cells" : cause;
}

/** @param {string} id of a blank */
function controlsOf(id) {
  return controls(byId("question")).filter((control) => place(control).blank === id);
}

/**
 * @param {Mark} mark
 * @param {Variant} variant
 * @param {(id: string, right: boolean) => void} judge
 */
function entry(mark, variant, judge) {
  const { blank, verdict, mistakes, boxes, tally } = mark;
  const lang = byId("text").lang;
  const said = element("div", {}, word(messageKey(mark)));
  if (tally) said.append(" ", word(`right-${tally.by}`, tally.right, tally.of));
  if (variant.blanks.length > 1) said.prepend(element("b", { className: "name", innerHTML: blank.name }), " ");
  said.append(...mistakes.map((name) => element("p", { className: "mistake", lang, innerHTML: blank.mistakes[name] })));
  if (verdict === "compare") {
    /** @param {boolean} right */
    const button = (right) => element("button", { type: "button", className: `site-button ${right ? "same" : "different"}`, onclick: () => judge(blank.id, right) },
      word(right ? "same" : "different"));
    const model = blank.input === "drawing" ? variant.figures || variant.solution : blank.model;
    said.append(element("div", { className: "model", lang, innerHTML: model }), element("div", { className: "actions" }, button(true), button(false)));
  }
  const item = element("li", {}, sign(verdict), said);
  const control = controlsOf(blank.id).find((candidate) => place(candidate).box === (boxes[0] ?? 0));
  if (control && (verdict === "empty" || verdict === "unclear" || (verdict === "wrong" && !isByHand(blank)))) {
    item.append(element("button", { type: "button", className: "site-button go", title: word("go"), ariaLabel: word("go"), onclick: () => control.focus() }, "↑"));
  }
  Object.assign(item.dataset, { blank: blank.id, verdict, mistakes: mistakes.join(" ") });
  return item;
}

/**
 * Lists the marks under a summary, and puts a sign at each blank.
 * @param {Mark[]} marks
 * @param {{text: string, right: boolean} | undefined} summary
 * @param {Variant} variant
 * @param {(id: string, right: boolean) => void} judge takes the student's own verdict on a written answer or a drawing
 */
export function showFeedback(marks, summary, variant, judge) {
  const feedback = byId("feedback");
  feedback.replaceChildren();
  if (summary) feedback.append(element("p", { className: summary.right ? "summary right" : "summary" }, summary.text));
  if (marks.length > 0) feedback.append(element("ul", {}, ...marks.map((mark) => entry(mark, variant, judge))));
  for (const at of /** @type {NodeListOf<HTMLElement>} */ (byId("question").querySelectorAll("[data-answer]"))) {
    at.querySelector(".sign")?.remove();
    const mark = marks.find(({ blank }) => blank.id === at.dataset.answer);
    if (mark && signs[mark.verdict]) at.append(sign(mark.verdict));
  }
}

/**
 * Takes the sign from each blank that has changed since it was checked. What was said of it stays, to help with the change.
 * @param {import("./round.js").Round} round
 */
export function showChanges({ answers, checked }) {
  for (const shown of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#question [data-answer], #feedback li"))) {
    const id = shown.dataset.answer ?? shown.dataset.blank ?? "";
    shown.classList.toggle("changed", JSON.stringify(answers[id]) !== JSON.stringify(checked?.[id]));
  }
}

/**
 * Shows the right answers and the worked solution, or hides them.
 * @param {Variant | undefined} variant
 * @param {string} convention HTML that states it, if the solution has to
 */
export function showSolution(variant, convention) {
  const section = byId("solution");
  section.hidden = !variant;
  section.replaceChildren();
  if (!variant) return;
  const lang = byId("text").lang;
  const answers = variant.blanks.map(({ name, model, input }) => element("div", { className: input },
    element("dt", { innerHTML: name }), element("dd", { innerHTML: model })));
  section.append(element("h2", {}, word("answers")), element("dl", { lang }, ...answers), element("div", { innerHTML: variant.figures }));
  if (variant.solution) section.append(element("h2", {}, word("working")));
  if (convention) section.append(element("p", { className: "convention", innerHTML: convention }));
  section.append(element("div", { className: "steps", lang, innerHTML: variant.solution }));
}

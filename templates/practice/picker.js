// Lists the sheets and topics with the student's progress, to choose from.

import { address, problemsOf } from "./catalogue.js";
import { standing } from "./mastery.js";
import { byId, element, word } from "./page.js";

/** @typedef {import("./catalogue.js").Catalogue} Catalogue */
/** @typedef {import("./catalogue.js").Problem} Problem */
/** @typedef {import("./catalogue.js").Place} Place */
/** @typedef {import("./mastery.js").Progress} Progress */

/**
 * Returns a title with how many of some problems are mastered, in words and as a bar.
 * @param {string} title
 * @param {Problem[]} problems
 * @param {Progress} progress
 */
export function tally(title, problems, progress) {
  const mastered = problems.filter((problem) => standing(progress, problem) === "mastered").length;
  return element("span", { className: "tally" },
    element("b", {}, title), " ", element("small", {}, word("count", mastered, problems.length)),
    element("progress", { max: problems.length, value: mastered, ariaHidden: "true" }));
}

/**
 * Returns a problem's level and standing.
 * @param {Problem} problem
 * @param {Progress} progress
 */
export function badge(problem, progress) {
  const state = standing(progress, problem);
  return element("small", { className: "badge" }, `${word("level", problem.level)} · `, element("span", { className: state }, word(state)));
}

/**
 * Fills the picker.
 * @param {Catalogue} catalogue
 * @param {Progress} progress
 * @param {Place} here its level is the one that is listed
 * @param {(place: Place) => void} go
 */
export function showPicker(catalogue, progress, here, go) {
  /**
   * @param {Place} place
   * @param {...(Node | string)} content
   */
  const link = (place, ...content) => element("a", {
    href: address(place),
    ariaCurrent: place.problem && place.problem === here.problem && place.group === here.group ? "true" : null,
    onclick(event) {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return; // it opens elsewhere
      event.preventDefault();
      go(place);
    },
  }, ...content);

  const open = new Set([here.group]);
  /** @param {number} level */
  const list = (level) => {
    byId("groups").replaceChildren();
    let kind = "";
    for (const group of catalogue.groups) {
      const problems = problemsOf(catalogue, group, level);
      if (problems.length === 0) continue;
      if (kind !== group.kind) byId("groups").append(element("h3", {}, word(group.kind === "sheet" ? "sheets" : "topics")));
      kind = group.kind;
      const items = problems.map((problem) => element("li", {},
        link({ group, level, problem }, element("span", { lang: problem.language }, problem.title), " ", badge(problem, progress))));
      /** @type {HTMLDetailsElement} */
      const details = element("details", { open: open.has(group), ontoggle: () => details.open ? open.add(group) : open.delete(group) },
        element("summary", {}, tally(group.title, problems, progress)), element("ul", {}, ...items));
      byId("groups").append(details);
    }
    for (const button of buttons) button.ariaPressed = String(button.value === String(level));
  };

  const levels = [...new Set(catalogue.problems.map(({ level }) => level))].sort();
  const buttons = [0, ...levels].map((level) => element("button", { type: "button", className: "site-button", value: String(level), onclick: () => list(level) },
    level > 0 ? word("level", level) : word("any-level")));
  byId("levels").replaceChildren(...buttons);
  byId("levels").hidden = levels.length < 2;
  list(here.level);
}

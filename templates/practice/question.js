// Shows a variant's question, with what a paper would print above it.

import { byId, element } from "./page.js";

/** The name of the preamble that is on show. It stays open or shut for as long as it stays. */
let shownPreamble = "";

/**
 * @param {import("./catalogue.js").Catalogue} catalogue
 * @param {Required<import("./catalogue.js").Place>} place
 * @param {import("./round.js").Variant} variant
 */
export function showQuestion(catalogue, { group, problem }, variant) {
  Object.assign(byId("title"), { lang: problem.language, innerHTML: variant.title });
  byId("text").lang = problem.language;
  byId("question").innerHTML = variant.form;
  const convention = problem.convention ?? catalogue.convention;
  Object.assign(byId("convention"), { hidden: !variant.askedInConvention, innerHTML: convention });

  const name = (group.problems.includes(problem.key) && (group.leads?.[problem.key] ?? group.preamble)) || problem.preamble;
  const preamble = catalogue.preambles[name];
  const details = /** @type {HTMLDetailsElement} */ (byId("preamble"));
  details.hidden = !preamble;
  if (name !== shownPreamble) details.open = preamble?.own ?? false;
  shownPreamble = name;
  const text = /** @type {HTMLElement} */ (details.lastElementChild);
  text.innerHTML = preamble?.html ?? "";
  if (preamble?.convention && !variant.askedInConvention) text.prepend(element("p", { className: "convention", innerHTML: convention }));
}

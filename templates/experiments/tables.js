// Sets the exact figures beside the sampled ones.

import { element, letters, setText, word } from "./page.js";

/** @import {Section} from "./types.js" */

/**
 * Fills a table. Where only the numbers change, the cells stay, and with them a reader's place.
 * @param {HTMLElement} table
 * @param {Section[]} sections
 * @param {boolean} isLettered whether each line says which experiment it is about
 */
export function fillTable(table, sections, isLettered) {
  const layout = JSON.stringify([isLettered, sections.map(({ heading, rows }) =>
    [heading, rows.map(({ label, cells }) => [label, cells.map(({ series, remark }) => [series, Boolean(remark)])])])]);
  if (table.dataset.layout !== layout) {
    table.dataset.layout = layout;
    table.replaceChildren(...sections.flatMap((section) => emptySection(section, isLettered)));
  }
  const cells = sections.flatMap(({ rows }) => rows).flatMap((row) => row.cells);
  const texts = cells.flatMap(({ exact, fraction, sampled, remark }) => [exact || "–", fraction, sampled || "–", ...(remark ? [remark] : [])]);
  /** @type {NodeListOf<HTMLElement>} */ (table.querySelectorAll("td > *")).forEach((cell, i) => setText(cell, texts[i]));
}

/**
 * @param {Section} section
 * @param {boolean} isLettered
 */
function emptySection({ heading, rows }, isLettered) {
  const names = isLettered ? 2 : 1;
  const headings = [heading, word("exact"), word("sampled")].map((text, i) => element("th", { scope: "col", colSpan: i ? 1 : names }, text));
  return [element("tbody", { className: "heading" }, element("tr", {}, ...headings)), ...rows.map(({ label, asked, cells }) => {
    const lines = cells.flatMap(({ series, remark }) => [
      element("tr", {},
        ...(isLettered ? [element("th", { scope: "row", className: `letter series-${series}` }, letters[series])] : []),
        element("td", {}, element("span", {}), element("small", {})),
        element("td", {}, element("span", {}))),
      ...(remark ? [element("tr", {}, element("td", { className: "remark", colSpan: names + 1 }, element("span", {})))] : []),
    ]);
    lines[0].prepend(element("th", { scope: "rowgroup", className: "label", rowSpan: lines.length }, label));
    return element("tbody", { className: asked ? "answer" : "" }, ...lines);
  })];
}

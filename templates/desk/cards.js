// Draws the cards of the first step. Each asks one thing about some scanned pages.

import { button, field, hasWord, make, word } from "./dom.js";
import { areaAddress, pageAddress } from "./places.js";
import { showPage } from "./viewer.js";

/** @typedef {import("./types.js").Pages} Pages */
/** @typedef {import("./types.js").Scan} Scan */
/** @typedef {{pages?: string[], who?: string, page?: string, paper?: number, number?: number, force?: boolean}} Decision */
/** @typedef {(path: string, decision: Decision, event?: KeyboardEvent | MouseEvent) => void} Decide */
/** @typedef {{element: HTMLElement, focus?: HTMLElement, action?: HTMLElement, keys?: Record<string, (event: KeyboardEvent) => void>}} Drawn its action stands in the bar */

/** @param {Scan} scan */
const source = (scan) => word("in-file", scan.file, scan.inFile);

/**
 * Shows a whole page, which opens larger.
 * @param {Scan} scan
 * @param {boolean} needed nothing can be decided without seeing it
 */
function thumbnail(scan, needed) {
  const picture = make("img", { src: pageAddress(scan.id), alt: source(scan), class: "scan", "data-needed": needed });
  const element = button(picture, "", () => showPage(scan.id, source(scan)), { class: "thumbnail", title: word("see-page") });
  picture.addEventListener("error", () => element.replaceWith(make("p", { class: "nothing" }, word("no-picture"))));
  return element;
}

/**
 * @param {string} kind
 * @param {Scan | undefined} scan
 * @param {...import("./dom.js").Child} content
 */
const card = (kind, scan, ...content) => make("div", { class: "card", "data-card": kind, "data-page": scan?.id }, ...content);

/**
 * @param {Scan} scan
 * @param {Pages} pages
 * @param {Decide} decide
 * @returns {Drawn}
 */
export function unknownCard(scan, pages, decide) {
  const papers = pages.papers ?? [];
  const paper = make("select", { id: "paper" }, make("option", { value: "" }, "—"),
    ...papers.map(({ number, who, code }) => make("option", { value: number }, number === 0 ? word("master") : `${who} · ${code}`)));
  const page = make("select", { id: "page" });
  const assign = button(word("assign"), "", (event) => decide("assign", { page: scan.id, paper: Number(paper.value), number: Number(page.value) }, event), { id: "assign", class: "main", disabled: true });
  paper.addEventListener("change", () => {
    const chosen = papers[paper.selectedIndex - 1];
    const missing = pages.missing?.find(({ who }) => who === chosen?.who)?.pages ?? [];
    page.replaceChildren(...Array.from({ length: chosen?.pages ?? 0 }, (_, i) =>
      make("option", { value: i + 1, selected: missing[0] === i + 1 }, missing.includes(i + 1) ? word("page-missing", i + 1) : String(i + 1))));
    assign.disabled = !chosen;
  });
  if (scan.paper !== undefined) {
    paper.value = String(scan.paper);
    paper.dispatchEvent(new Event("change"));
    page.value = String(scan.number);
  }
  // What was said of one choice, and the offer to insist on it, are not for another.
  for (const menu of [paper, page]) menu.addEventListener("change", () => element.querySelector(".why")?.remove());
  const picture = thumbnail(scan, false);
  let turns = 0;
  const why = hasWord(`why-${scan.why}`) ? `why-${scan.why}` : "why-unreadable";
  const element = card(scan.paper === undefined ? "unreadable" : "assigned", scan, make("div", { class: "pictures" }, picture), make("div", { class: "ask" },
    make("h2", {}, word(why)), make("p", { class: "faint" }, source(scan)), make("p", {}, word(`${why}-advice`)),
    make("label", {}, word("paper"), paper), make("label", {}, word("page"), page),
    make("div", { class: "choices" }, assign,
      button(word("set-aside"), "", (event) => decide("aside", { pages: [scan.id] }, event), { id: "aside" }),
      button(word("turn"), "", () => (picture.dataset.turns = String(++turns % 4)), { id: "turn" })),
    pages.missing?.length ? make("div", {}, make("h3", {}, word("missing")), gaps(pages)) : undefined));
  return { element, keys: { ";": () => picture.click() } };
}

/**
 * @param {import("./types.js").Repeat} repeat
 * @param {Decide} decide
 * @returns {Drawn}
 */
export function repeatCard({ who, pages }, decide) {
  const keep = (/** @type {Scan} */ kept) => (/** @type {KeyboardEvent | MouseEvent} */ event) =>
    decide("aside", { pages: pages.filter((scan) => scan !== kept).map(({ id }) => id) }, event);
  const element = card("repeated", pages[0],
    make("div", {}, make("h2", {}, word("repeated", who, pages[0].number ?? "?")), make("p", {}, word("repeated-advice"))),
    make("div", { class: "pictures" }, ...pages.map((scan, i) => make("figure", { "data-scan": scan.id },
      make("figcaption", {}, button(word("keep"), i < 9 ? String(i + 1) : "", keep(scan), { class: "main" }),
        scan.begun && make("b", {}, word("begun")), make("span", { class: "faint" }, source(scan))),
      thumbnail(scan, true)))));
  return { element, keys: Object.fromEntries(pages.map((scan, i) => [i + 1, keep(scan)])) };
}

/**
 * @param {import("./types.js").Owner} owner
 * @param {Pages} pages
 * @param {Decide} decide
 * @param {import("./frame.js").Pictures} pictures
 * @returns {Drawn}
 */
export function ownerCard(owner, pages, decide, pictures) {
  const several = owner.shared === true && owner.pages.length > 1;
  const ticks = owner.pages.map((scan) => make("input", { type: "checkbox", checked: true, value: scan.id, hidden: !several }));
  const ticked = () => ticks.filter((tick) => tick.checked).map((tick) => tick.value);
  const own = (/** @type {KeyboardEvent | MouseEvent} */ event) => {
    const who = input.value.trim();
    if (ticked().length > 0 && (who !== "" || owner.who)) decide("own", { pages: ticked(), who }, event);
  };
  const input = field({ id: "owner", list: "students", value: owner.who, maxlength: 200 }, (_, event) => own(event));
  const named = owner.pages.some((scan) => scan.name);
  const names = owner.pages.map((scan, i) => (named && !scan.name && !several ? undefined : make("figure", { class: "name" },
    scan.name ? button(pictures.get(areaAddress(scan.name)), "", () => showPage(scan.id, source(scan), scan.name?.rect), { class: "area", "aria-label": word("see-page") }) : thumbnail(scan, true),
    make("figcaption", {}, make("label", {}, ticks[i], word("page-number", scan.number ?? "?"), make("span", { class: "faint" }, source(scan)))))));
  const list = make("div", { class: several ? "names several" : "names" }, ...names);
  list.style.setProperty("--count", String(names.length));
  const element = card("owner", owner.pages[0], list, make("div", { class: "ask" },
    make("h2", {}, word(several ? "whose-pages" : "whose")), owner.paper ? make("p", { class: "faint" }, word(owner.shared ? "version" : "paper-number", owner.paper)) : undefined,
    several ? make("p", {}, word("whose-advice")) : undefined,
    make("label", {}, word("id-or-name"), input),
    make("datalist", { id: "students" }, ...(pages.students ?? []).map((student) => make("option", { value: student }))),
    make("div", { class: "choices" }, button(word("own"), "Enter", own, { id: "own", class: "main" }),
      button(word("set-aside"), "", (event) => ticked().length > 0 && decide("aside", { pages: ticked() }, event), { id: "aside" }))));
  return { element, focus: input };
}

/** @param {Pages} pages */
const gaps = ({ missing }) => make("ul", {}, ...(missing ?? []).map(({ who, pages }) => make("li", {}, make("b", {}, who), " ", word("page-number", pages.join(", ")))));

/**
 * Lists what is not in the stack, and what has been taken out of it.
 * @param {Pages} pages
 * @param {Decide} decide
 * @param {(event: KeyboardEvent | MouseEvent) => void} goOn
 * @returns {Drawn}
 */
export function summaryCard(pages, decide, goOn) {
  const part = (/** @type {string} */ key, /** @type {HTMLElement} */ list) =>
    list.childElementCount > 0 && make("section", {}, make("h2", {}, word(key)), make("p", {}, word(`${key}-advice`)), list);
  const parts = [
    part("missing", gaps(pages)),
    part("unused", make("ul", { class: "aside" }, ...(pages.unused ?? []).map(({ who, pages: scans }) => make("li", {}, make("span", {}, who),
      button(word("see-page"), "", () => showPage(scans[0].id, who)),
      button(word("set-aside"), "", () => decide("aside", { pages: scans.map(({ id }) => id) }), { "data-unused": who }))))),
    part("absent", make("ul", {}, ...(pages.absent ?? []).map((who) => make("li", {}, who)))),
    part("aside", make("ul", { class: "aside" }, ...(pages.aside ?? []).map((scan) => make("li", {}, make("span", {}, source(scan)),
      button(word("see-page"), "", () => showPage(scan.id, source(scan))),
      button(word("restore"), "", () => decide("restore", { pages: [scan.id] }), { "data-restore": scan.id }))))),
  ].filter(Boolean);
  const element = card("missing", undefined, make("div", { class: "prose" }, ...parts,
    parts.length === 0 && make("h2", {}, word("none-missing"))));
  return { element, action: button(word("go-on"), "Enter", goOn, { id: "go-on", class: "main" }), keys: { Enter: goOn } };
}

// Shows one slide at a time, and moves through its steps. projector.js binds the keys and buttons.

import { measure, stepOf } from "#projector/measure.js";
import { pages } from "#projector/paging.js";
import { after, before, clamp, format, parse } from "#projector/place.js";

/** @import { Place } from "#projector/place.js" */

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
const find = (parent, selector) => /** @type {HTMLElement} */ (parent.querySelector(selector));

const slides = [...document.querySelectorAll("main > .problem")];
const menu = /** @type {HTMLSelectElement} */ (find(document, "#slide"));

/** The size of a paper's text, in pixels, for which figures are drawn. */
const paperText = 40 / 3;

/**
 * Makes one slide the current one, and works out the pages of each of its steps.
 * @param {number} slide
 */
function open(slide) {
  slides.forEach((problem, i) => problem.classList.toggle("current", i === slide));
  menu.selectedIndex = slide;
  const view = find(slides[slide], ".view");
  const content = find(view, ".content");
  const em = parseFloat(getComputedStyle(content).fontSize);
  content.style.setProperty("--scale", `${em / paperText}`);
  content.style.setProperty("--height", `${view.offsetHeight - 1.5 * em}px`);

  const size = { width: view.clientWidth, height: view.clientHeight - em / 3 }; // with a margin below the newest step
  const { steps, all } = measure(content, size);
  const stepPages = steps.map((step) => pages(step, all, size));
  // A page starts at a whole line, which may be further down than the content alone would scroll.
  content.style.minHeight = `${Math.max(...stepPages.flat().map((page) => page.top)) + view.clientHeight}px`;
  // Nor will a browser scroll sideways past the gutter that it keeps for a scrollbar.
  const left = Math.max(...stepPages.flat().map((page) => page.left));
  content.style.setProperty("--reach", `${left && left + view.offsetWidth}px`);
  return { slide, view, stepPages, outline: stepPages.map((list) => list.length) };
}

/** @type {ReturnType<typeof open>} */
let current;
/** @type {Place} */
let place;

/**
 * Shows a place, or the nearest that its slide has.
 * @param {Place} wanted
 */
function show(wanted) {
  if (wanted.slide !== current.slide) current = open(wanted.slide);
  const { view, stepPages, outline } = current;
  place = clamp(wanted, outline);
  for (const element of view.querySelectorAll("[data-step]")) element.classList.toggle("waiting", stepOf(element) > place.step);
  view.scrollTo(stepPages[place.step][place.page]);
  document.body.classList.toggle("more", place.page + 1 < outline[place.step]);
}

/** Measures afresh, and shows the place that the address records. */
function restore() {
  const wanted = parse(location.hash);
  current = open(Math.min(wanted.slide, slides.length - 1));
  show({ ...wanted, slide: current.slide });
}

/** @param {Place} wanted */
function go(wanted) {
  show(wanted);
  history.replaceState(null, "", format(place));
}

export const next = () => go(after(place, current.outline, slides.length));
export const back = () => go(before(place));
export const hideAll = () => go({ slide: place.slide, step: 0, page: 0 });
export const showAll = () => go({ slide: place.slide, step: Infinity, page: Infinity });

// The menu and links keep the keys and clicks that work them. A clicker sends Page Up and Page Down, which are not among those.
for (const control of [menu, ...document.querySelectorAll("a")]) {
  /** @type {HTMLElement} */ (control).addEventListener("keydown", (event) => {
    if (["Enter", ...(control === menu ? [" ", "ArrowUp", "ArrowDown"] : [])].includes(event.key)) event.stopPropagation();
  });
  control.addEventListener("click", (event) => event.stopPropagation());
}
menu.addEventListener("change", () => {
  go({ slide: menu.selectedIndex, step: 0, page: 0 });
  menu.blur();
});

for (const type of ["hashchange", "resize", "load"]) addEventListener(type, restore);
document.fonts.addEventListener("loadingdone", restore);
document.body.classList.add("live");
restore();

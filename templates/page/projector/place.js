// Where a talk has got to, and how the page's address records it.

/**
 * All count from 0. Step 0 is the question, and a step that does not fit the screen has several pages.
 * A number past the end, such as Infinity, means the last.
 * @typedef {{slide: number, step: number, page: number}} Place
 */

/** @typedef {number[]} Outline How many pages each step of one slide has. */

/**
 * Reads the end of an address: "#3.2" is problem 3 at step 2, and "#3.2.1" is one page further on.
 * Anything else is the beginning.
 * @param {string} hash
 * @returns {Place}
 */
export function parse(hash) {
  const [, problem = 1, step = 0, page = 0] = /^#(\d+)(?:\.(\d+)(?:\.(\d+))?)?$/.exec(hash) ?? [];
  return { slide: Math.max(0, Number(problem) - 1), step: Number(step), page: Number(page) };
}

/**
 * @param {Place} place
 * @returns {string} what parse reads
 */
export function format({ slide, step, page }) {
  return `#${slide + 1}.${step}` + (page > 0 ? `.${page}` : "");
}

/**
 * Returns the nearest place that the slide has.
 * @param {Place} place
 * @param {Outline} outline
 * @returns {Place}
 */
export function clamp(place, outline) {
  const step = Math.min(place.step, outline.length - 1);
  return { slide: place.slide, step, page: Math.min(place.page, outline[step] - 1) };
}

/**
 * @param {Place} place
 * @param {Outline} outline
 * @param {number} slides how many there are
 * @returns {Place}
 */
export function after({ slide, step, page }, outline, slides) {
  if (page + 1 < outline[step]) return { slide, step, page: page + 1 };
  if (step + 1 < outline.length) return { slide, step: step + 1, page: 0 };
  return slide + 1 < slides ? { slide: slide + 1, step: 0, page: 0 } : { slide, step, page };
}

/**
 * @param {Place} place
 * @returns {Place}
 */
export function before({ slide, step, page }) {
  if (page > 0) return { slide, step, page: page - 1 };
  if (step > 0) return { slide, step: step - 1, page: Infinity };
  return slide > 0 ? { slide: slide - 1, step: Infinity, page: Infinity } : { slide, step, page };
}

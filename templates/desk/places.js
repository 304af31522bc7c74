// The addresses of the pictures of scanned pages.

/** @typedef {import("./types.js").Place} Place */

/** @param {string} page */
export const pageAddress = (page) => `page/${encodeURIComponent(page)}`;

/** @param {Place} place of a box */
export const cropAddress = ({ page, box }) => `${pageAddress(page)}/box/${box}`;

/** @param {Place} place */
export const areaAddress = ({ page, rect: { x, y, w, h } }) => `${pageAddress(page)}/area?x=${x}&y=${y}&w=${w}&h=${h}`;

/**
 * Returns, for each page in turn, the one area that holds all the places on it: a matrix, and not its cells.
 * @param {Place[]} places
 * @returns {Place[]}
 */
export function byPage(places) {
  return [...new Set(places.map(({ page }) => page))].map((page) => {
    const rects = places.filter((place) => place.page === page).map(({ rect }) => rect);
    const [x, y] = [Math.min(...rects.map((r) => r.x)), Math.min(...rects.map((r) => r.y))];
    return { page, box: -1, rect: { x, y, w: Math.max(...rects.map((r) => r.x + r.w)) - x, h: Math.max(...rects.map((r) => r.y + r.h)) - y } };
  });
}

// Works out where to scroll a slide so that all of a step is seen. It knows only rectangles.

/** @typedef {{start: number, end: number}} Span */
/** @typedef {{x: Span, y: Span}} Box A line of text, a formula or a picture, in pixels from the slide's corner. */
/** @typedef {{width: number, height: number}} Size */
/** @typedef {{left: number, top: number}} Page A scroll position. */

/** Pixels by which rounding may put one edge past another. */
const slack = 1;

/**
 * Cuts a span that is too long to be seen at once into overlapping ones that are not.
 * @param {Span} span
 * @param {number} size
 * @returns {Span[]}
 */
function slices({ start, end }, size) {
  const parts = [];
  for (; end - start > size + slack; start += 0.8 * size) parts.push({ start, end: start + size });
  return [...parts, { start, end }];
}

/**
 * Returns the fewest offsets, each as small as it can be, at which a window shows every span whole.
 * @param {Span[]} spans
 * @param {number} size of the window
 * @param {Span[]} lines that the window's leading edge should not run through
 * @returns {number[]}
 */
function offsets(spans, size, lines) {
  const found = [];
  let unseen = spans.flatMap((span) => slices(span, size));
  while (unseen.length > 0) {
    const latest = unseen.reduce((start, span) => Math.min(start, span.start), Infinity);
    const fits = (/** @type {Span} */ span) => span.end - latest <= size + slack;
    const earliest = unseen.filter(fits).reduce((offset, span) => Math.max(offset, span.end - size), 0);
    const clean = [earliest, ...lines.map((line) => line.end)]
      .filter((offset) => offset >= earliest && offset <= latest + slack)
      .sort((a, b) => a - b)
      .find((offset) => !lines.some((line) => line.start + slack < offset && offset < line.end - slack));
    found.push(Math.round(clean ?? earliest));
    unseen = unseen.filter((span) => !fits(span));
  }
  return found;
}

/**
 * Returns the pages, at least one, that show all of a step: downwards, and across where something is too wide.
 * Each keeps as much in view as it can of what stands above the step.
 * @param {Box[]} step
 * @param {Box[]} slide everything on the slide
 * @param {Size} view
 * @returns {Page[]}
 */
export function pages(step, slide, view) {
  if (step.length === 0 || view.width < 1 || view.height < 1) return [{ left: 0, top: 0 }];
  // Keeping a figure whole would cost the working beside it.
  const lines = slide.map((box) => box.y).filter((y) => y.end - y.start < view.height / 3);
  return offsets(step.map((box) => box.y), view.height, lines).flatMap((top) => {
    const inView = step.filter(({ y }) => y.end > top + slack && y.start < top + view.height - slack);
    const lefts = offsets(inView.map((box) => box.x), view.width, []);
    return lefts.length > 0 ? lefts.map((left) => ({ left, top })) : [{ left: 0, top }];
  });
}

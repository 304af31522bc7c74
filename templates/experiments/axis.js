// The numbers along the histogram's axes.

/** The width of a digit on an axis, in pixels. */
export const digitWidth = 7;

/**
 * Returns the multiples of 1, 2 or 5 times a power of ten from low to high.
 * @param {number} low
 * @param {number} high
 * @param {number} least the smallest step between them
 */
export function ticks(low, high, least) {
  const power = Math.floor(Math.log10(least));
  const step = ([1, 2, 5].find((m) => m * 10 ** power >= least * (1 - 1e-9)) ?? 10) * 10 ** power;
  const first = Math.ceil(low / step - 1e-9);
  return Array.from({ length: Math.floor(high / step + 1e-9) - first + 1 }, (_, i) => {
    const value = (first + i) * step + 0; // never −0
    return { value, label: value.toLocaleString("en", { maximumFractionDigits: Math.min(20, Math.max(0, -power)) }).replace("-", "−") };
  });
}

/**
 * Returns the labels under the bars, each with its place in bars from the left edge.
 * Every bar has its own if there is room; otherwise they are round numbers that do not touch.
 * @param {Pick<import("./types.js").Figure, "start" | "width" | "grouped" | "listed" | "bars">} figure
 * @param {number} pixels the width of all the bars
 */
export function barLabels({ start, width, grouped, listed, bars }, pixels) {
  /** @param {{label: string}[]} labelled */
  const room = (labelled) => Math.max(0, ...labelled.map(({ label }) => label.length)) * digitWidth + 6;
  const stride = Math.ceil(room(bars) * bars.length / pixels);
  if (listed || bars.length === 1 || (!grouped && stride === 1)) {
    return bars.map(({ label }, i) => ({ at: i + 0.5, label })).filter(({ label }, i) => label && i % stride === 0);
  }
  const extent = width * bars.length;
  // A bar that holds a whole tail is off the scale, so it has its own label, which keeps within the figure.
  const tails = bars.flatMap(({ label, tail }, i) => (tail ? [{ at: i + 0.5, label }] : []));
  for (let gap = 30; ; gap *= 1.1) {
    const found = ticks(start, start + extent, Math.max(width, extent * gap / pixels)).map(({ value, label }) => ({ at: (value - start) / width, label }));
    if (room(found) + 6 > gap) continue;
    const isClear = (/** @type {{at: number, label: string}} */ tick) =>
      tails.every((tail) => Math.abs(tail.at - tick.at) > Math.max(0.5, (room([tail]) + room([tick]) / 2 - 10) * bars.length / pixels));
    return [...found.filter(isClear), ...tails];
  }
}

/**
 * Returns the index of the bar nearest to a place that holds an outcome.
 * @param {import("./types.js").Bar[]} bars
 * @param {number} at in bars from the left edge
 */
export function nearestBar(bars, at) {
  const distances = bars.map(({ label }, i) => (label ? Math.abs(i + 0.5 - at) : Infinity));
  return distances.indexOf(Math.min(...distances));
}

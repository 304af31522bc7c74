// How fast the histogram fills: a trial at a time, then ever faster. 100,000 take about eight seconds.

import { maxTrials, usualTrials } from "./address.js";

/**
 * Returns how long a sample of that size stays on show, in milliseconds.
 * @param {number} trials
 */
export const frameTime = (trials) => (trials < 10 ? 240 : 50);

/**
 * Returns the size of the next sample.
 * @param {number} trials the size of the one on show
 * @param {number} took the milliseconds that it took to make. A slow device catches up by larger steps
 */
export function nextTrials(trials, took) {
  const growth = trials < 1000 ? 1.07 : 1.15;
  const frames = Math.max(1, took / frameTime(trials));
  return Math.max(trials + 1, Math.floor(trials * Math.min(2, growth ** frames)));
}

/**
 * Returns where to stop next, for rolling that goes on from a stop.
 * @param {number} trials
 */
export function nextStop(trials) {
  let stop = usualTrials;
  while (stop <= trials) stop *= 10;
  return Math.min(stop, maxTrials);
}

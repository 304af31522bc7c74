import assert from "node:assert/strict";
import test from "node:test";

import { frameTime, nextStop, nextTrials } from "../pace.js";

test("the first twenty trials come one at a time, and 100,000 take about eight seconds", () => {
  const sizes = [0];
  while (sizes.at(-1) < 100_000) sizes.push(nextTrials(sizes.at(-1), 1));
  assert.deepEqual(sizes.slice(0, 21), [...Array(21).keys()]);
  const time = sizes.reduce((sum, trials) => sum + frameTime(trials), 0);
  assert.ok(time > 7000 && time < 9000, `${time} ms`);
});

test("a slow device takes larger steps", () => {
  assert.ok(nextTrials(500, 400) > nextTrials(500, 10));
});

test("going on stops at the command's number of trials, then at ten times as many, up to the limit", () => {
  assert.deepEqual([0, 37, 100_000, 250_000, 1e6, 1e7].map(nextStop), [1e5, 1e5, 1e6, 1e6, 1e7, 1e7]);
});

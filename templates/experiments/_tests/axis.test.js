import assert from "node:assert/strict";
import test from "node:test";

import { barLabels, digitWidth, nearestBar, ticks } from "../axis.js";

const labels = (found) => found.map(({ label }) => label);
const barsOf = (names) => names.map((label) => ({ label, tail: label.startsWith("≥") }));

test("ticks are round, and are written without a float's noise", () => {
  assert.deepEqual(labels(ticks(-0.31, 0.31, 0.08)), ["−0.3", "−0.2", "−0.1", "0", "0.1", "0.2", "0.3"]);
  assert.deepEqual(labels(ticks(0, 45000, 11000)), ["0", "20,000", "40,000"]);
  assert.deepEqual(labels(ticks(0.5, 0.7, 1)), []);
});

test("each of a few bars has its own label", () => {
  assert.deepEqual(barLabels({ start: -0.5, width: 1, grouped: false, bars: barsOf(["no", "", "yes"]) }, 300), [{ at: 0.5, label: "no" }, { at: 2.5, label: "yes" }]);
});

test("bars that are not to scale keep their own labels, as many as fit", () => {
  const bars = barsOf(["1", "10", "100", "1000", "1000000"]);
  assert.deepEqual(labels(barLabels({ start: 0, width: 1, listed: true, bars }, 250)), ["1", "100", "1000000"]);
});

test("labels stand at their values and never touch, at any scale or width", () => {
  for (const pixels of [250, 320, 640]) {
    for (const [start, width] of [[0.5, 1], [-50.5, 2], [459999.5, 2000], [-0.0005, 0.001], [0, 1e13]]) {
      const bars = barsOf([...Array(49).fill("1000"), "≥ 21709"]);
      const found = barLabels({ start, width, grouped: true, bars }, pixels);
      assert.equal(found.at(-1).label, "≥ 21709");
      for (const [i, { at, label }] of found.slice(0, -1).entries()) {
        assert.ok(Math.abs(Number(label.replace("−", "-").replaceAll(",", "")) - (start + at * width)) < width / 1000, label);
        assert.ok((found[i + 1].at - at) * pixels / 50 > (label.length + found[i + 1].label.length) * digitWidth / 2, `${label} touches the next`);
      }
    }
  }
});

test("a touch goes to the nearest bar that holds something", () => {
  const bars = barsOf(["0", "10", "", "", "", "50"]);
  assert.deepEqual([-3, 1.9, 3.2, 3.8, 99].map((at) => nearestBar(bars, at)), [0, 1, 1, 5, 5]);
});

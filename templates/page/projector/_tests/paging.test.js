import assert from "node:assert/strict";
import test from "node:test";

import { pages } from "#projector/paging.js";

const view = { width: 100, height: 100 };
const box = (top, bottom, left = 0, right = 100) => ({ x: { start: left, end: right }, y: { start: top, end: bottom } });
const lines = (count) => Array.from({ length: count }, (_, i) => box(30 * i, 30 * i + 30));
const tops = (step, slide = step) => pages(step, slide, view).map((page) => page.top);

test("a step that is in view needs no scrolling", () => {
  assert.deepEqual(pages([box(60, 90)], lines(3), view), [{ left: 0, top: 0 }]);
});

test("a step further down comes to the foot, under whole lines", () => {
  const slide = lines(6);
  assert.deepEqual(tops([slide[4]], slide), [60]); // 50 would cut the second line
});

test("a figure is cut rather than scrolled away with the text beside it", () => {
  assert.deepEqual(tops([box(100, 120)], [box(0, 90), box(100, 120)]), [20]);
});

test("a long step is paged, and no line is skipped", () => {
  assert.deepEqual(tops(lines(8)), [0, 90, 150]);
});

test("the gap between two answers is not paged through", () => {
  assert.deepEqual(tops([box(0, 20), box(500, 520)]), [0, 420]);
});

test("what is larger than the view is shown in overlapping parts", () => {
  assert.deepEqual(tops([box(0, 250)]), [0, 80, 150]);
  assert.deepEqual(pages([box(0, 20, 0, 170)], [], view), [{ left: 0, top: 0 }, { left: 70, top: 0 }]);
});

test("only the pages that hold something wide are crossed", () => {
  const step = [box(0, 90), box(100, 190), box(100, 190, 100, 150)];
  assert.deepEqual(pages(step, step, view), [{ left: 0, top: 0 }, { left: 0, top: 90 }, { left: 50, top: 90 }]);
});

test("an empty step or window has one page", () => {
  assert.deepEqual(pages([], lines(3), view), [{ left: 0, top: 0 }]);
  assert.deepEqual(pages(lines(3), lines(3), { width: 100, height: -8 }), [{ left: 0, top: 0 }]);
});

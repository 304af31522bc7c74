import assert from "node:assert/strict";
import test from "node:test";

import { clamp, format, after, parse, before } from "#projector/place.js";

const outlines = [[2, 1, 3], [1, 1]];
const talk = ["#1.0", "#1.0.1", "#1.1", "#1.2", "#1.2.1", "#1.2.2", "#2.0", "#2.1"];
const settle = (place) => format(clamp(place, outlines[place.slide]));

test("going on leads through every page, step and slide, and stops at the end", () => {
  const moved = talk.map(parse).map((place) => settle(after(place, outlines[place.slide], outlines.length)));
  assert.deepEqual(moved, [...talk.slice(1), "#2.1"]);
});

test("going back leads the same way, and stops at the beginning", () => {
  assert.deepEqual(talk.map(parse).map(before).map(settle), ["#1.0", ...talk.slice(0, -1)]);
});

test("an address may name only the problem", () => {
  assert.deepEqual(parse("#12"), { slide: 11, step: 0, page: 0 });
});

test("a place that the slide lacks becomes its nearest", () => {
  assert.equal(settle(parse("#1.99.99")), "#1.2.2");
  assert.equal(settle(parse("#2.0.4")), "#2.0");
});

test("any other address is the beginning", () => {
  for (const hash of ["", "#", "#0", "#-1.2", "#top", "#1.x", "#2.1.1.1"]) assert.equal(format(parse(hash)), "#1.0", hash);
});

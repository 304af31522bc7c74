import assert from "node:assert/strict";
import test from "node:test";

import { markText, marksUpTo, parseMark } from "#desk/marks.js";
import { byPage } from "#desk/places.js";
import { handwritten, numberCharacter, suggestions, tidy } from "#desk/readings.js";

test("an odd one out is never offered its heading's value", () => {
  assert.deepEqual(suggestions({ expected: "0" }, { expected: "0", suggest: ["6", "0", "", "6"] }), ["6", ""]);
  assert.deepEqual(suggestions({ expected: "B" }, { expected: "B", suggest: ["C"], options: ["A", "B", "C"] }), ["C", "A"]);
  assert.deepEqual(suggestions({ empty: true, expected: "" }, { expected: "1", suggest: ["", "7"] }), ["7", "1"]);
  assert.deepEqual(suggestions({ expected: "0" }, { expected: "0" }), ["?"]);
});

test("a number's keys are none of the crops' letters", () => {
  assert.equal([..."-\\3/2ar;?="].map((key) => numberCharacter(key) ?? "").join(""), "-√3/2");
  assert.equal(numberCharacter("F2"), undefined);
});

test("an input method's numbers are put right, and its words are left alone", () => {
  for (const [typed, want] of [["ー￥３・２", "-√3/2"], ["０。５ ", "0.5"], ["ゲーム2", "ゲーム2"], ["ｔ²", "t²"], ["เห็น", "เห็น"], ["ー", "ー"]]) {
    assert.equal(tidy(typed), want);
  }
});

test("a reading is shown as it is written", () => {
  assert.deepEqual(["-sqrt(3)/2", "2*sqrt(1+t)", "left-handed", "-sin(theta)"].map(handwritten), ["−√3/2", "2√(1+t)", "left-handed", "−sin(θ)"]);
});

test("the marks on offer run from 0 to full marks", () => {
  assert.deepEqual(marksUpTo(2).map(markText), ["0", "½", "1", "1½", "2"]);
  assert.deepEqual(marksUpTo(6), [0, 1, 2, 3, 4, 5, 6]);
  assert.deepEqual(marksUpTo(25).slice(-3), [22, 24, 25]);
  assert.deepEqual(["7.5", "10", ".5", "10.5", "", ".", "1.2.3"].map((text) => parseMark(text, 10)), [7.5, 10, 0.5, undefined, undefined, undefined, undefined]);
});

test("the cells of an answer are shown as one area on each page", () => {
  const at = (page, x, y) => ({ page, box: 0, rect: { x, y, w: 10, h: 8 } });
  assert.deepEqual(byPage([at("a", 30, 50), at("b", 5, 5), at("a", 20, 60)]).map(({ page, rect }) => [page, rect]), [
    ["a", { x: 20, y: 50, w: 20, h: 18 }],
    ["b", { x: 5, y: 5, w: 10, h: 8 }],
  ]);
});

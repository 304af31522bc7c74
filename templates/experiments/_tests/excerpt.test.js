import assert from "node:assert/strict";
import test from "node:test";

import { excerpt } from "../excerpt.js";

test("the word, number or sign at the column is marked", () => {
  assert.deepEqual(excerpt("until(120.5%)", 7), ["until(", "120.5", "%)"]);
  assert.deepEqual(excerpt("2d6 + พลัง*2", 7), ["2d6 + ", "พลัง", "*2"]);
  assert.deepEqual(excerpt("3d6))", 4), ["3d6", ")", ")"]);
  assert.deepEqual(excerpt("3d", 3), ["3d", "", ""]);
});

test("columns count characters, and not UTF-16's halves", () => {
  assert.deepEqual(excerpt("𠮷 = d6; 🎲", 9), ["𠮷 = d6; ", "🎲", ""]);
});

test("a long expression is shortened round the place", () => {
  const side = "1+".repeat(300);
  assert.deepEqual(excerpt(`${side}?${side}`, 601), [`…${"1+".repeat(12)}`, "?", `${"1+".repeat(12)}…`]);
});

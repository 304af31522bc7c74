import assert from "node:assert/strict";
import test from "node:test";

import { terms } from "#web/typeset.js";

const parts = (text) => terms(text)?.map((term) => Object.values(term).join("|"));

test("a number comes apart into sign, factor, radicand and denominator", () => {
  assert.deepEqual(parts("−0.25"), ["−|0.25||"]);
  assert.deepEqual(parts("√3/2"), ["||3|2"]);
  assert.deepEqual(parts("1/2−3√2/4+√5"), ["|1||2", "−|3|2|4", "+||5|"]);
});

test("anything else is left as text", () => {
  for (const text of ["", "(0, 1), (2, 3)", "3/", "1e+21", "√", "<b>1</b>"]) assert.equal(terms(text), null, text);
});

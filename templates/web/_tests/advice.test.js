import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

import { advice } from "#web/advice.js";

const words = JSON.parse(readFileSync(new URL("../../words/en/web.json", import.meta.url), "utf8"));

test("the advice fits the likely cause, and has words", () => {
  for (const [kind, typed, key] of [
    ["number", "1/2√3", "advice-bar"],
    ["number", "１／２ｓｑｒｔ３", "advice-bar"],
    ["number", "1/2/3", "advice-bar"],
    ["number", "1 1/2", "advice-mixed"],
    ["number", "3, −4", "advice-comma"],
    ["number", "√(3/2", "advice-brackets"],
    ["number", "1/", "advice-number"],
    ["number", "three", "advice-number"],
    ["cells", "(1, 2), (3", "advice-brackets"],
    ["cells", "(1, 2, 3)", "advice-tiles"],
  ]) {
    assert.equal(advice(kind, typed), key, typed);
    assert.ok(words[key], key);
  }
});

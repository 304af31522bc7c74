import assert from "node:assert/strict";
import test from "node:test";

import { maxTrials, readFragment, usualTrials, writeFragment } from "../address.js";

test("an experiment comes back whole from its link", () => {
  for (const experiment of [
    { expressions: ["until(0.6%, pity=90) + 2*3"], seed: "18446744073709551615", trials: usualTrials, side: "at-least", number: "" },
    { expressions: ["攻撃 = 2d6; 攻撃 >= 8", "a&seed=2#<b>%41"], seed: "0", trials: 0, side: "at-most", number: "-1/3" },
    { expressions: ["3d6!", ""], seed: "7", trials: 37, side: "at-most", number: "" },
  ]) {
    const fragment = writeFragment(experiment);
    assert.deepEqual(readFragment(new URL(`https://school.example/${fragment}`).hash), experiment);
    assert.match(fragment, /^#[\w%&=.-]+\d$/, "a chat program would cut the link short");
  }
});

test("a link that is written by hand means what it says", () => {
  assert.deepEqual(readFragment("#roll=3d6+2&versus=until(5%)&at-most=9&seed=4"),
    { expressions: ["3d6+2", "until(5%)"], seed: "4", trials: usualTrials, side: "at-most", number: "9" });
});

test("a link survives what mail and chat programs do to it", () => {
  for (const expressions of [["until(0.6%, pity=90)"], ["3d6 + 2", "攻撃 = 2d6; 攻撃 * 50%"]]) {
    const experiment = { expressions, seed: "7", trials: 1000, side: "at-most", number: "9" };
    const link = writeFragment(experiment);
    for (const mangled of [`${link})`, `${link}.`, `${link}%E3%80%82`, link.replaceAll("&", "&amp;"), link.replaceAll("%", "%25"), decodeURIComponent(link), link.replace("1000", "1,000")]) {
      assert.deepEqual(readFragment(mangled), experiment, mangled);
    }
  }
  assert.deepEqual(readFragment("#roll=1d100%2520").expressions, ["1d100%20"], "a fault must stay one");
});

test("what a link has wrong gets the usual value", () => {
  for (const seed of ["-1", "1.5", "x", "", "18446744073709551616"]) assert.match(readFragment(`#roll=d6&seed=${seed}`).seed, /^\d{1,6}$/);
  assert.equal(readFragment("#roll=d6&trials=lots").trials, usualTrials);
  assert.equal(readFragment(`#roll=d6&trials=${"9".repeat(400)}`).trials, maxTrials);
  assert.deepEqual(readFragment("#roll=1%0D%0A+2").expressions, ["1  +2"]);
  assert.equal(readFragment(""), null);
  assert.equal(readFragment("#notation"), null);
});

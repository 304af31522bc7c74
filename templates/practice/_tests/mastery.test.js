import assert from "node:assert/strict";
import test from "node:test";

import { isDue, next, opened, restore, settled, standing, storable } from "../mastery.js";

const all = [..."abcdefg"].map((key) => ({ key, variants: 24 }));
const [a] = all;

/** A student who goes through problems as the page does, and whose progress passes through JSON at each step. */
class Student {
  progress = restore(null, "monday");
  #rounds = 0;

  #keep(progress, visit = progress.visit) {
    this.progress = restore(JSON.parse(JSON.stringify(storable(progress))), visit);
  }

  /** Opens a problem, and answers it unless clean is undefined. */
  work(key, clean, variant = `numbers ${this.#rounds++}`) {
    const review = isDue(this.progress, key);
    this.#keep(opened(this.progress, key, !review));
    if (clean !== undefined) this.#keep(settled(this.progress, key, { variant, clean, review }));
    return this;
  }

  /** Presses Next some times, and returns what came. */
  goOn(times, clean, chosen = all) {
    return Array.from({ length: times }, () => {
      const { key } = next(this.progress, chosen, all);
      this.work(key, clean);
      return key;
    }).join("");
  }

  comeBack(visit) {
    this.#keep(this.progress, visit);
    return this;
  }
}

test("two clean rounds in a row master a problem, and a miss starts the count again", () => {
  const student = new Student();
  const standings = [true, false, true, true, true, false].map((clean) => standing(student.work("a", clean).progress, a));
  assert.deepEqual(standings, ["started", "missed", "started", "mastered", "mastered", "missed"]);
  assert.equal(standing(student.work("b").progress, all[1]), "new");
});

test("the numbers of the round before count again only after another problem, or on another visit", () => {
  const fixed = { key: "a", variants: 1 };
  const student = new Student().work("a", false, "only").work("a", true, "only");
  assert.equal(standing(student.progress, fixed), "missed");
  assert.equal(standing(student.comeBack("tuesday").work("a", true, "only").progress, fixed), "mastered");
  assert.equal(standing(new Student().work("a", false, "only").work("b").work("a", true, "only").progress, fixed), "mastered");
  assert.equal(standing(new Student().work("a", true, "same").work("a", true, "same").progress, a), "started");
});

test("one set of numbers never masters a problem that has others", () => {
  const student = new Student().work("a", true, "linked").work("b").work("a", true, "linked").comeBack("tuesday").work("a", true, "linked");
  assert.equal(standing(student.progress, a), "started");
  assert.equal(standing(student.work("a", true, "other").progress, a), "mastered");
});

test("a missed problem comes back after three others, and the student then goes on where they were", () => {
  assert.equal(new Student().work("a", false).goOn(7, true), "bcdaefg");
  const twice = new Student().work("a", false);
  assert.equal(twice.goOn(4, true) + twice.work("a", true).goOn(1, true), "bcdae");
});

test("it comes back once more on a later visit, even if it is mastered by then", () => {
  const student = new Student().work("a", false).work("a", true).work("a", true);
  assert.equal(standing(student.progress, a), "mastered");
  assert.equal(student.goOn(9, true), "bcdaefgbc");
  assert.equal(student.comeBack("tuesday").goOn(5, true), "adefg");
  assert.equal(isDue(student.comeBack("friday").progress, "a"), false);
});

test("a problem that was missed at the end of a visit is the first of the next", () => {
  assert.equal(new Student().work("c", true).work("d", false).comeBack("tuesday").goOn(2, true), "de");
});

test("passing over a missed problem puts it off, and does not lose it", () => {
  assert.equal(new Student().work("a", false).goOn(8, undefined), "bcdaefga");
});

test("next stays among the chosen problems until they are mastered, and never runs out", () => {
  const student = new Student();
  assert.equal(student.goOn(5, true, all.slice(2, 4)), "cdcde");
  student.goOn(9, true);
  assert.deepEqual(all.filter((problem) => standing(student.progress, problem) !== "mastered"), []);
  assert.match(student.goOn(2, true, all.slice(0, 2)), /^(ab|ba)$/);
});

test("rubbish in storage is dropped, and what is sound beside it is kept", () => {
  for (const rubbish of [null, 7, "text", [], { problems: 3, recent: "abc", turn: {}, visit: "monday" }]) {
    assert.deepEqual(restore(rubbish, "monday"), { problems: new Map(), visit: "monday", recent: [], turn: "" });
  }
  const sound = { streak: 2, review: "", visit: "", last: "" };
  const problems = [null, ["b"], ["c", { ...sound, streak: "2" }], ["d", { ...sound, review: "never" }], ["__proto__", sound], ["a", sound]];
  assert.deepEqual([...restore({ problems }, "monday").problems.keys()], ["__proto__", "a"]);
});

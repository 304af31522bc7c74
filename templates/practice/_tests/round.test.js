import assert from "node:assert/strict";
import test from "node:test";

import { afterLooking, afterMarks, isRound, isSpent, marksOf, newRound } from "../round.js";

const blanks = [{ id: "x", input: "number" }, { id: "y", input: "number" }];
const withWhy = [blanks[0], { id: "why", input: "written" }];
const fresh = newRound("numbers", "monday");

/** Checks a round. Each blank's text is the verdict that Go would give it. */
function check(round, verdicts, asked = blanks) {
  const checked = { ...round, checked: Object.fromEntries(asked.map(({ id }, i) => [id, [verdicts[i]]])) };
  const marks = marksOf(checked, asked, (_, [verdict]) => ({ verdict }));
  return { ...afterMarks(checked, marks), verdicts: marks.map(({ verdict }) => verdict) };
}

const state = ({ outcome, solved }) => [outcome, solved];

test("an unclear or empty blank costs nothing", () => {
  const unclear = check(check(fresh, ["unclear", "empty"]), ["right", "unclear"]);
  assert.deepEqual(state(unclear), ["", false]);
  assert.deepEqual(state(check(unclear, ["right", "right"])), ["clean", true]);
});

test("right after a wrong try, or after the solution, is not clean", () => {
  const wrong = check(fresh, ["wrong", "empty"]);
  assert.deepEqual(state(wrong), ["missed", false]);
  assert.deepEqual(state(check(wrong, ["right", "right"])), ["missed", true]);
  assert.deepEqual(state(check(afterLooking(fresh), ["right", "right"])), ["missed", true]);
});

test("a clean round stays clean, whatever is tried afterwards", () => {
  assert.deepEqual(state(afterLooking(check(check(fresh, ["right", "right"]), ["wrong", "right"]))), ["clean", true]);
});

test("a model answer is shown only when it can give nothing away, and the student's verdict counts", () => {
  assert.deepEqual(check(fresh, ["unclear", "by-hand"], withWhy).verdicts, ["unclear", "later"]);
  assert.deepEqual(check(fresh, ["right", "empty"], withWhy).verdicts, ["right", "empty"]);
  const comparing = check(fresh, ["right", "by-hand"], withWhy);
  assert.deepEqual([comparing.verdicts, state(comparing)], [["right", "compare"], ["", false]]);
  assert.deepEqual(state(check({ ...comparing, judged: { why: true } }, ["right", "by-hand"], withWhy)), ["clean", true]);
  assert.deepEqual(state(check({ ...comparing, judged: { why: false } }, ["right", "by-hand"], withWhy)), ["missed", true]);
});

test("new numbers never take the place of work that is under way", () => {
  const missed = check(fresh, ["wrong", "right"]);
  const solved = afterLooking(missed);
  const spent = (arrival) => [fresh, missed, solved].map((round) => isSpent(round, { visit: "monday", due: false, movedOn: false, ...arrival }));
  assert.deepEqual(spent({ due: true }), [false, false, false]);
  assert.deepEqual(spent({ visit: "tuesday" }), [false, false, true]);
  assert.deepEqual(spent({ movedOn: true }), [false, false, true]);
  assert.deepEqual(spent({ movedOn: true, due: true }), [false, true, true]);
});

test("rubbish in storage is no round", () => {
  assert.ok(isRound(JSON.parse(JSON.stringify(check(fresh, ["wrong", "right"])))));
  const damaged = [{ answers: null }, { answers: { x: "3" } }, { checked: { x: [3] } }, { judged: 1 }, { outcome: "won" }].map((part) => ({ ...fresh, ...part }));
  assert.deepEqual([null, 7, "text", [], {}, ...damaged].filter(isRound), []);
});

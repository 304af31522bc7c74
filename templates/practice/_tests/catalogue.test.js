import assert from "node:assert/strict";
import test from "node:test";

import { address, parseAddress } from "../catalogue.js";

const own = "第3週 #1/a&b=c";
const catalogue = {
  groups: [
    { kind: "sheet", name: "第3週 #1", problems: [own, "move"] },
    { kind: "topic", name: "transforms", problems: ["move", "order"] },
  ],
  problems: [{ key: own, level: 1 }, { key: "move", level: 1 }, { key: "order", level: 2 }],
};

function read(hash) {
  const { group, level, problem, unknown } = parseAddress(catalogue, hash);
  return [group.kind, level, problem?.key, unknown];
}

test("a teacher's link may name a problem, a sheet, a topic or a level", () => {
  assert.deepEqual(read("#problem=order"), ["topic", 0, "order", false]);
  assert.deepEqual(read("#problem=move"), ["sheet", 0, "move", false]);
  assert.deepEqual(read("#topic=transforms&level=2"), ["topic", 2, undefined, false]);
  assert.deepEqual(read("#level=2"), ["topic", 2, undefined, false]);
  assert.deepEqual(read("#topic=transforms&level=9"), ["topic", 0, undefined, false]);
});

test("any name survives the address", () => {
  const { hash } = new URL(address({ group: catalogue.groups[0], level: 1, problem: catalogue.problems[0] }), "https://school.example/");
  assert.deepEqual(read(hash), ["sheet", 1, own, false]);
});

test("a link to what is not there says so, and still leads somewhere", () => {
  assert.deepEqual(read("#problem=gone"), ["sheet", 0, undefined, true]);
  assert.deepEqual(read("#sheet=gone&problem=order"), ["topic", 0, "order", true]);
  assert.deepEqual(read("#%E0%A4%A&level=x"), ["sheet", 0, undefined, false]);
});

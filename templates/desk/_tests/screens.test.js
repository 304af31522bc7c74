import assert from "node:assert/strict";
import test from "node:test";

import { isFinished, neighbour, nextWanted, plan } from "#desk/screens.js";

const laptop = { w: 1346, h: 470 };
const group = (id, count, size = () => ({ w: 10, h: 8 })) => ({ id, boxes: Array.from({ length: count }, (_, i) => ({ id: `${id}/${i}`, place: { rect: size() } })) });
const ids = (screen) => screen.tiles.map(({ box }) => box.id);
const overlap = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
const within = (a, b) => a.x >= b.x && a.y >= b.y && a.x + a.w <= b.x + b.w && a.y + a.h <= b.y + b.h;

test("every box is on one screen, whole, uncovered, and under its own heading alone", () => {
  let state = 7;
  const random = (n) => (state = (state * 48271) % 2147483647) % n;
  for (let run = 0; run < 150; run++) {
    const area = { w: 300 + random(2000), h: 180 + random(1000) };
    const size = () => (random(6) > 0 ? { w: 10, h: 8 } : { w: 5 + random(180), h: 5 + random(60) });
    const groups = Array.from({ length: 1 + random(20) }, (_, i) => group(i, random(3) > 0 ? random(6) : random(130), size));
    const screens = plan(groups, area);
    assert.deepEqual(screens.flatMap(ids), groups.flatMap(({ boxes }) => boxes.map(({ id }) => id)));
    for (const { tiles, sections } of screens) {
      assert.ok(tiles.length >= 1 && tiles.length <= 52);
      for (const section of sections) assert.ok(within(section, { x: 0, y: 0, ...area }), `run ${run}: a heading is cut off`);
      assert.ok(!sections.some((a) => sections.some((b) => a !== b && overlap(a, b))), `run ${run}: sections overlap`);
      assert.ok(!tiles.some((a) => tiles.some((b) => a !== b && overlap(a, b))), `run ${run}: crops overlap`);
      for (const tile of tiles) assert.ok(within(tile, sections.find((section) => section.group === tile.group)), `run ${run}: a crop strays`);
    }
  }
});

test("a laptop shows about fifty boxes at once, and small groups share a screen", () => {
  assert.ok(plan([group("0", 4800)], laptop).length <= 100);
  assert.equal(plan([group("a", 3), group("b", 1), group("c", 5), group("d", 14)], laptop).length, 1);
});

test("a screen that was begun is the same after a reload, and late boxes are gathered", () => {
  const zeros = group("0", 200);
  const before = plan([zeros], laptop);
  for (const { box } of [...before[0].tiles, before[1].tiles[3]]) box.reading = "0";
  zeros.boxes.sort((a, b) => ("reading" in a) - ("reading" in b)); // as the server sends them
  const after = plan([zeros], laptop, ids(before[1]));
  assert.deepEqual(after.map(ids), before.map(ids));
  assert.deepEqual(after.slice(0, 2).map(isFinished), [true, false]);

  zeros.boxes.forEach((box, i) => (box.reading = i % 20 ? "0" : undefined));
  assert.equal(plan([zeros], laptop).filter((screen) => !isFinished(screen)).length, 1);
});

test("among boxes that have been read, the odd ones come first", () => {
  const fours = { ...group("4", 3), expected: "4" };
  fours.boxes.forEach((box, i) => (box.reading = ["4", "4", "-4"][i]));
  assert.deepEqual(ids(plan([fours], laptop)[0]), ["4/2", "4/0", "4/1"]);
});

test("arrows follow the rows, and stop at the edges", () => {
  const tiles = [[0, 0], [100, 0], [200, 0], [0, 100], [100, 100]].map(([x, y]) => ({ x, y, w: 90, h: 90 }));
  const moves = [[1, "Down"], [2, "Down"], [4, "Up"], [1, "Up"], [2, "Right"], [4, "Right"], [0, "Left"]];
  assert.deepEqual(moves.map(([from, way]) => neighbour(tiles, from, `Arrow${way}`)), [4, 4, 1, 1, 3, 4, 0]);
});

test("what was left for later comes round again", () => {
  assert.deepEqual([0, 2].map((from) => nextWanted([true, false, true], from, Boolean)), [2, 0]);
  assert.equal(nextWanted([false], 0, Boolean), -1);
});

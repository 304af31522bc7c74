import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Player } from "../player.js";

const wish = { seed: "1", trials: 3000, side: "at-least", number: "", bars: 40, table: false };

/** A program that rolls at most 1,000 trials for a view, and counts until it is told to finish. */
class SlowProgram {
  isEnded = false;
  trials = 0;
  constructor(faults) {
    this.faults = faults;
    this.counted = new Promise((resolve) => (this.finishCounting = resolve));
  }
  open = async () => this.faults;
  count = () => this.counted;
  async view({ seed, trials, number }) {
    await sleep(1);
    this.trials = Math.min(trials, (seed === this.seed ? this.trials : 0) + 1000);
    this.seed = seed;
    return this.isEnded ? null : { trials: this.trials, seed, number, from: this };
  }
  end() {
    this.isEnded = true;
    this.finishCounting(null);
  }
}

function playing({ faults = [null], animates = false, countsAtOnce = true } = {}) {
  const [programs, views] = [[], []];
  const start = () => {
    programs.push(new SlowProgram(faults));
    if (countsAtOnce) programs.at(-1).finishCounting(true);
    return programs.at(-1);
  };
  const player = new Player({ start, language: "en", animates: () => animates, onRead() {}, onView: (view) => views.push(view) }, ["3d6"], wish);
  return { player, programs, views };
}

async function until(holds) {
  for (let waits = 0; !holds(); waits++) {
    assert.ok(waits < 5000, `never so: ${holds}`);
    await sleep(2);
  }
}

test("a pause keeps the sample on show, and a question is then answered of it", async () => {
  const { player, views } = playing({ animates: true });
  await until(() => views.length === 3);
  player.change({ ...wish, trials: 2, number: "9" });
  await until(() => views.at(-1).number === "9");
  player.end();
  assert.deepEqual(views.map(({ trials }) => trials), [0, 1, 2, 2]);
});

test("a view of the last seed is not shown after a new one is chosen", async () => {
  const { player, views } = playing();
  await until(() => views.at(-1)?.trials === 3000);
  player.change({ ...wish, number: "9" });
  await Promise.resolve(); // that view is now on its way
  player.change({ ...wish, seed: "2" });
  const before = views.length;
  await until(() => views.at(-1).seed === "2" && views.at(-1).trials === 3000);
  player.end();
  assert.deepEqual(views.slice(before).map(({ seed, trials }) => `${seed}: ${trials}`), ["2: 1000", "2: 2000", "2: 3000"]);
});

test("a slow count does not hold up the rolling, and takes over without a step back", async () => {
  const { player, programs, views } = playing({ countsAtOnce: false });
  await until(() => views.at(-1)?.trials === 3000);
  assert.equal(views.at(-1).from, programs[1]);
  programs[0].finishCounting(true);
  await until(() => views.at(-1).from === programs[0]);
  assert.deepEqual(views.map(({ trials }) => trials), [1000, 2000, 3000, 3000]);
  assert.ok(programs[1].isEnded);
  player.end();
});

test("ending stops every program, and nothing more is shown", async () => {
  const { player, programs, views } = playing({ countsAtOnce: false, animates: true });
  await until(() => views.length === 1);
  player.end();
  await sleep(300);
  assert.deepEqual([views.length, programs.map(({ isEnded }) => isEnded)], [1, [true, true]]);
});

test("an expression with a fault is not played", async () => {
  const { programs, views } = playing({ faults: [{ column: 1, text: "wrong" }] });
  await until(() => programs[0].isEnded);
  assert.deepEqual(views, []);
});

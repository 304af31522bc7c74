import assert from "node:assert/strict";
import test from "node:test";

import { Gate, glance } from "#desk/gate.js";

const start = (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  return { gate: new Gate(() => {}), wait: (ms) => t.mock.timers.tick(ms) };
};

test("a view is decided only once it is loaded and has been seen", (t) => {
  const { gate, wait } = start(t);
  wait(10 * glance);
  assert.equal(gate.admits(false), false);
  wait(10 * glance);
  assert.equal(gate.admits(false), false);
  gate.loaded();
  wait(glance);
  assert.equal(gate.admits(false), true);
});

test("drumming on a key, or holding it, never decides", (t) => {
  const { gate, wait } = start(t);
  gate.loaded();
  for (let i = 0; i < 20; i++) {
    wait(glance - 1);
    assert.equal(gate.admits(false), false);
  }
  wait(2 * glance);
  assert.equal(gate.admits(true), false);
  wait(glance);
  assert.equal(gate.admits(false), true);
});

test("the wait for one view does not open the next", (t) => {
  const { gate, wait } = start(t);
  gate.loaded();
  wait(glance - 1);
  gate.shut();
  wait(10 * glance);
  assert.equal(gate.admits(false), false);
});

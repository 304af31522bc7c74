import assert from "node:assert/strict";
import test from "node:test";

import { digitOn, keyReader } from "#desk/keys.js";

/** Presses are "code key", with ⇧ before the code for Shift. */
const read = (...presses) => {
  const nameKey = keyReader();
  return presses.map((press) => {
    const [code, key] = press.split(" ");
    return nameKey({ code: code.replace("⇧", ""), key, shiftKey: code.startsWith("⇧") });
  });
};

test("a Latin layout is taken at its word", () => {
  assert.deepEqual(read("KeyQ a", "⇧Digit7 /", "⇧Minus =", "Numpad3 3", "Enter Enter", "ArrowUp ArrowUp"), ["a", "/", "=", "3", "Enter", "ArrowUp"]);
});

test("Caps Lock does not choose another crop", () => {
  assert.deepEqual(read("KeyA A", "⇧KeyA a"), ["a", "A"]);
});

test("a Japanese input method's keys are read by their place", () => {
  assert.deepEqual(read("KeyK Process", "⇧KeyK Process", "Minus Process", "Digit3 Process", "IntlYen ¥", "KeyA ち"), ["k", "K", "-", "3", "\\", "a"]);
});

// The characters are those of the Kedmanee layout (TIS 820).
test("a Thai layout's keys are read by their place, though some type ASCII", () => {
  assert.deepEqual(read("KeyA ฟ", "Minus ข", "Digit1 ๅ", "Slash ฝ", "Digit2 /", "⇧KeyQ ๐", "⇧KeyW \"", "⇧Slash ฦ"), ["a", "-", "1", "/", "2", "Q", "W", "?"]);
  assert.deepEqual(read("Digit3 -"), ["3"]);
  assert.deepEqual(read("Digit2 /"), ["2"]);
  assert.deepEqual(read("KeyA ฟ", "Numpad3 3", "NumpadSubtract -", "Enter Enter"), ["a", "3", "-", "Enter"]);
});

test("a change back from Thai is noticed", () => {
  assert.deepEqual(read("KeyA ฟ", "KeyA a", "⇧Minus ="), ["a", "a", "="]);
});

test("only the top row has halves", () => {
  assert.deepEqual(["Digit0", "Digit7", "Numpad7", "KeyD"].map((code) => digitOn({ code })), [0, 7, undefined, undefined]);
});

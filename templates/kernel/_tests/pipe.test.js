import assert from "node:assert/strict";
import { test } from "node:test";

import { Pipe } from "#kernel/pipe.js";

const encode = (text) => new TextEncoder().encode(text);

test("bytes come out in order, however they are cut", async () => {
  const pipe = new Pipe();
  const into = new Uint8Array(4);
  const first = pipe.read(into);
  for (const text of ["ab", "", "cde", "f"]) pipe.write(encode(text), () => {});
  assert.equal(await first, 4);
  assert.deepEqual(into, encode("abcd"));
  assert.deepEqual(into.subarray(0, await pipe.read(into)), encode("ef"));
});

test("a writer waits while the pipe is full", async () => {
  const pipe = new Pipe();
  let written = false;
  pipe.write(new Uint8Array(200_000), () => (written = true));
  await pipe.read(new Uint8Array(100_000));
  assert.equal(written, false);
  await pipe.read(new Uint8Array(100_000));
  assert.equal(written, true);
});

test("the unread text ends where a frame starts", () => {
  const pipe = new Pipe();
  for (const text of ["勇者\n", "hp\0token"]) pipe.write(encode(text), () => {});
  assert.equal(pipe.unreadText(), "勇者\nhp");
});

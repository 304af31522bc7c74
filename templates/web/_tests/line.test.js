import assert from "node:assert/strict";
import test from "node:test";
import { deflateRawSync, inflateRawSync } from "node:zlib";

import { checksum, decode, encode, formAddress } from "#web/homework/line.js";

const page = "abcdefghijklmn27";
const work = { at: "2027-04-20T09:30:00.000Z", answers: { "move-2d/Q": ["3", "−√3/2"], "move-2d/why": ["理由\nเหตุผล"] } };
const lineOf = (json) => {
  const start = `dotcross1.${page}.${deflateRawSync(json).toString("base64url")}`;
  return `${start}.${checksum(start)}`;
};

test("the checksum is CRC-32", () => {
  assert.equal(checksum("123456789"), "cbf43926"); // the standard check value
  assert.equal(checksum(""), "00000000");
});

test("a line holds the work and nothing else, as zlib reads it", async () => {
  const line = await encode(page, { ...work, handedIn: "x" });
  assert.match(line, /^dotcross1\.[a-z2-7]{16}\.[\w-]+\.[\da-f]{8}$/);
  assert.deepEqual(JSON.parse(inflateRawSync(Buffer.from(line.split(".")[2], "base64url")).toString()), work);
});

test("a line is found in wrapped mail, and no change to it goes unseen", async () => {
  const line = lineOf(JSON.stringify(work));
  assert.deepEqual(await decode(page, `Here.\n${line.replace(/.{30}/g, "$&\r\n ")}\nThanks`), work);
  for (let i = 0; i < line.length; i++) {
    assert.equal(typeof (await decode(page, line.slice(0, i) + (line[i] === "a" ? "b" : "a") + line.slice(i + 1))), "string", `at ${i}`);
  }
  assert.equal(await decode("zzzzzzzzzzzzzzzz", line), "load-other");
  assert.equal(await decode(page, line.slice(0, -9)), "load-damaged");
});

test("a sound line that holds no work is refused", async () => {
  for (const json of ["null", "{", '{"at":"x"}', '{"at":"x","answers":{"a":[1]}}', '{"at":"x","answers":{"a":"b"}}']) {
    assert.equal(await decode(page, lineOf(json)), "load-damaged", json);
  }
});

test("a line that makes too long an address is left out of it", () => {
  const form = "https://example.org/?a={answers}&b=1";
  assert.deepEqual(formAddress(form, "x.y"), { address: "https://example.org/?a=x.y&b=1", fits: true });
  assert.deepEqual(formAddress(form, "x".repeat(2000)), { address: "https://example.org/?a=&b=1", fits: false });
});

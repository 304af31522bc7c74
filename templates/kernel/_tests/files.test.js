import assert from "node:assert/strict";
import { test } from "node:test";

import { Files, maxSize } from "#kernel/files.js";

const encode = (text) => new TextEncoder().encode(text);

/** Returns files over a drive that has a.txt and the folder "old" with b.txt. */
function open() {
  const folders = { "": ["a.txt", "old"], old: ["b.txt"] };
  return new Files({
    list: async (path) => folders[path].map((name) => ({ name, folder: name === "old", size: 0, modified: 0 })),
    read: async (path) => encode(`in ${path}`),
  });
}

const changesOf = (files) => files.takeChanges().map(({ method, path, bytes }) => `${method} ${path}` + (bytes ? `: ${new TextDecoder().decode(bytes)}` : ""));

test("a file that is written under another name and renamed is one change", async () => {
  const files = open();
  const draft = await files.make("/drive/.draft", false);
  (await files.resize(draft, 3)).set(encode("new"));
  await files.move(draft, "/drive/a.txt");
  assert.deepEqual(changesOf(files), ["write a.txt: new"]);
  assert.deepEqual(changesOf(files), []);
});

test("a folder that moves is emptied before it is removed, and made before it is filled", async () => {
  const files = open();
  await files.move(await files.get("/drive/old"), "/drive/new");
  assert.deepEqual(changesOf(files), ["remove old/b.txt", "remove old", "makeFolder new", "write new/b.txt: in old/b.txt"]);
});

test("a folder can take a file's name", async () => {
  const files = open();
  await files.remove(await files.get("/drive/a.txt"));
  await files.make("/drive/a.txt", true);
  assert.deepEqual(changesOf(files), ["remove a.txt", "makeFolder a.txt"]);
});

test("what is cut off a file does not come back when it grows", async () => {
  const files = open();
  const file = await files.get("/drive/a.txt");
  await files.resize(file, 2);
  assert.deepEqual(await files.resize(file, 4), encode("in\0\0"));
});

test("changes that have not been saved outlast a refresh", async () => {
  const files = open();
  await files.remove(await files.get("/drive/old/b.txt"));
  await files.make("/drive/c.txt", false);
  files.refresh();
  assert.equal(await files.find("/drive/old/b.txt"), undefined);
  assert.deepEqual(changesOf(files), ["remove old/b.txt", "write c.txt: "]);
});

test("faults have the system's codes", async () => {
  const files = open();
  const [file, folder] = [await files.get("/drive/a.txt"), await files.get("/drive/old")];
  await assert.rejects(files.get("/drive/none/x"), { code: "ENOENT" });
  await assert.rejects(files.get("/drive/a.txt/x"), { code: "ENOTDIR" });
  await assert.rejects(files.make("/drive/old", true), { code: "EEXIST" });
  await assert.rejects(files.remove(folder), { code: "ENOTEMPTY" });
  await assert.rejects(files.move(folder, "/drive/old/inner"), { code: "EINVAL" });
  await assert.rejects(files.move(file, "/drive/old"), { code: "EISDIR" });
  await assert.rejects(files.resize(file, maxSize + 1), { code: "EFBIG" });
  await assert.rejects(files.remove(await files.get("/drive")), { code: "EPERM" });
  assert.deepEqual(changesOf(files), []);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { parseNotebook } from "../notebook.js";
import { addBlank, addNotebook, encode, restoreOriginal } from "../work.js";

const notebook = (source, path) => ({ nbformat: 4, metadata: { dotcross: { path } }, cells: [{ cell_type: "code", source }] });

/** A drive with one lesson on the site, and the given notebooks stored over it. */
function driveWith(sources) {
  const published = new Map([["ja/a.ipynb", encode(notebook("lesson"))]]);
  const stored = new Map(Object.entries(sources).map(([path, source]) => [path, encode(notebook(source))]));
  const read = (path) => stored.get(path) ?? published.get(path);
  return {
    find: async (path) => (["", "en", "ja"].includes(path) ? { type: "directory", path } : read(path) && { type: "notebook", path }),
    read: async (path) => read(path),
    readPublished: async (path) => published.get(path),
    isPublished: async (path) => published.has(path),
    write: async (path, bytes) => stored.set(path, bytes),
    remove: async (path) => stored.delete(path),
    sources: () => Object.fromEntries([...stored].map(([path, bytes]) => [path, parseNotebook(bytes).cells[0].source])),
  };
}

test("an opened file takes the place of a lesson, but never of other work", async () => {
  for (const [before, after] of [
    [{}, { "ja/a.ipynb": "mine" }],
    [{ "ja/a.ipynb": ["les", "son"] }, { "ja/a.ipynb": "mine" }],
    [{ "ja/a.ipynb": "mine" }, { "ja/a.ipynb": "mine" }],
    [{ "ja/a.ipynb": "other" }, { "ja/a.ipynb": "other", "ja/a (2).ipynb": "mine" }],
    [{ "ja/a.ipynb": "other", "ja/a (2).ipynb": "mine" }, { "ja/a.ipynb": "other", "ja/a (2).ipynb": "mine" }],
    [{ "ja/a.ipynb": "x", "ja/a (2).ipynb": "y" }, { "ja/a.ipynb": "x", "ja/a (2).ipynb": "y", "ja/a (3).ipynb": "mine" }],
  ]) {
    const drive = driveWith(before);
    await addNotebook(drive, notebook("mine", "ja/a.ipynb"), "a.ipynb", "en");
    assert.deepEqual(drive.sources(), after);
  }
});

test("a file from an unknown folder goes to the reader's", async () => {
  for (const origin of [undefined, "th/a.ipynb", "../a.ipynb", 7]) {
    const { path } = await addNotebook(driveWith({}), notebook("mine", origin), "a.ipynb", "en");
    assert.equal(path, "en/a.ipynb", String(origin));
  }
});

test("a new notebook takes the place only of a blank one", async () => {
  const drive = driveWith({ "en/new.ipynb": "work", "en/new (2).ipynb": "" });
  assert.equal(await addBlank(drive, "en/new.ipynb"), "en/new (2).ipynb");
  assert.deepEqual(drive.sources(), { "en/new.ipynb": "work", "en/new (2).ipynb": "" });
});

test("the original comes back, and only a changed version is kept", async () => {
  for (const [source, after] of [["mine", { "ja/a (2).ipynb": "mine" }], ["lesson", {}]]) {
    const drive = driveWith({ "ja/a.ipynb": source });
    assert.equal(await restoreOriginal(drive, "ja/a.ipynb"), Object.keys(after)[0]);
    assert.deepEqual(drive.sources(), after);
  }
});

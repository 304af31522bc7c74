import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { test } from "node:test";
import { adopt, languageOf, parseNotebook } from "../notebook.js";

const cell = { cell_type: "code", source: ["敵\n", "b"], metadata: { trusted: true, tags: ["t"] }, outputs: [] };
const text = (changes) => JSON.stringify({ nbformat: 4, nbformat_minor: 5, metadata: {}, cells: [cell], ...changes });
const parse = (changes) => parseNotebook(Buffer.from(text(changes)));

test("a file is read as Windows editors save it", () => {
  const utf16 = () => Buffer.from(`\ufeff${text()}`, "utf16le");
  for (const bytes of [Buffer.from(`\ufeff${text()}\r\n`), utf16(), utf16().swap16()]) assert.deepEqual(parseNotebook(bytes).cells, [cell]);
});

test("what is not a whole notebook is refused", () => {
  for (const content of ["", "null", "[]", text().slice(0, -1), Buffer.from([0x93, 0x47])]) assert.equal(parseNotebook(Buffer.from(content)), undefined);
  const cells = [null, { ...cell, source: 3 }, { ...cell, cell_type: "heading" }, { ...cell, outputs: [1] }];
  for (const changes of [{ nbformat: 3 }, { cells: {} }, { metadata: [] }, ...cells.map((bad) => ({ cells: [bad] }))]) {
    assert.equal(parse(changes), undefined, JSON.stringify(changes));
  }
});

test("the lines of an output are joined, but not a JSON array", () => {
  const outputs = [{ data: { "text/html": ["<b>\n", "</b>"], "application/json": ["a", "b"] } }];
  assert.deepEqual(parse({ cells: [{ ...cell, outputs }] }).cells[0].outputs[0].data, { "text/html": "<b>\n</b>", "application/json": ["a", "b"] });
});

test("a notebook from outside gets our kernel, and loses only its trust", () => {
  const adopted = adopt(parse({ metadata: { title: "T", kernelspec: { name: "gonb" } } }));
  assert.deepEqual([adopted.metadata.title, adopted.metadata.kernelspec.name], ["T", "dotcross-live"]);
  assert.deepEqual(adopted.cells[0].metadata, { tags: ["t"] });
  assert.equal(languageOf(parse({ metadata: { language_info: { name: "Python" } } })), "python");
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { fill, pickLanguage } from "../language.js";
import { importedName, numbered } from "../paths.js";

test("a number goes before the extension, in place of any that is there", () => {
  assert.equal(numbered("en/a.ipynb", 2), "en/a (2).ipynb");
  assert.equal(numbered("en/a (2).ipynb", 3), "en/a (3).ipynb");
  assert.equal(numbered("v1.0/notes", 2), "v1.0/notes (2)");
});

test("what a browser did to a download's name is undone", () => {
  for (const file of ["a.ipynb", "a (1).ipynb", "a(12).ipynb", "a.ipynb.json", "a.IPYNB.txt", "a.ipynb (1).json"]) {
    assert.equal(importedName(file, "a.ipynb"), "a.ipynb", file);
  }
  assert.equal(importedName("a (2).ipynb", "a (2).ipynb"), "a (2).ipynb");
  assert.equal(importedName("renamed (1).ipynb", "a.ipynb"), "renamed (1).ipynb");
  assert.equal(importedName("\u304b\u3099.ipynb", ""), "が.ipynb"); // as macOS spells it
  assert.equal(importedName(".50% #1?.ipynb", ""), "_50_ _1_.ipynb");
});

test("the first wish that the site has is its language", () => {
  assert.equal(pickLanguage(["en", "ja"], ["data", null, "th", "ja-JP", "en"]), "ja");
  assert.equal(pickLanguage(["th", "ja"], [undefined, "en-GB"]), "th");
});

test("values stay text", () => {
  assert.equal(fill("{2} {1} {3}", ["{2}", "$&"]), "$& {2} {3}");
});

import assert from "node:assert/strict";
import test from "node:test";

import { choose } from "../language.js";

test("the most wanted language that is on offer is chosen", () => {
  assert.equal(choose(["", "fr", "TH-th", "ja"], ["en", "ja", "th"]), "th");
  assert.equal(choose(["ja", "en-GB"], ["en", "th"]), "en");
});

test("with none of them on offer, the site's first is chosen", () => {
  assert.equal(choose(["fr"], ["ja", "en"]), "ja");
});

// Works a lesson's switch for its code, which keeps its place from lesson to lesson.

import { recall, store } from "./storage.js";

const key = "dotcross.code";
const box = /** @type {HTMLInputElement} */ (document.getElementById("show-code"));
const apply = () => document.body.classList.toggle("code-hidden", !box.checked);

box.checked = recall(key) !== "hidden";
apply();
box.addEventListener("change", () => {
  apply();
  store(key, box.checked ? "shown" : "hidden");
});

// Hands the page's address on: to a phone's own sharing, or else to the clipboard.

import { byId, word } from "./page.js";

const box = /** @type {HTMLInputElement} */ (byId("link"));
box.addEventListener("focus", () => box.select());

/** Hides a link that no longer leads to what is on show. */
export function hideLink() {
  byId("sharing").hidden = true;
  byId("shared").textContent = "";
}

export async function share() {
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    try {
      return await navigator.share({ title: document.title, url: location.href });
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return; // the student changed their mind
    }
  }
  // Plain http has neither navigator.share nor navigator.clipboard.
  byId("sharing").hidden = false;
  box.value = location.href;
  box.focus();
  const copied = document.execCommand("copy");
  if (copied) byId("share").focus();
  byId("shared").textContent = word(copied ? "copied" : "copy-yourself");
}

// What covers the figure while there is none to show: a wait, or a failure with a way to try again.

import { byId, setText, word } from "./page.js";

const bar = /** @type {HTMLProgressElement} */ (byId("waiting").querySelector("progress"));

/**
 * @param {string} key of the words
 * @param {number} [share] that is done, if that is known
 */
export function showWaiting(key, share) {
  [byId("waiting").hidden, byId("failure").hidden] = [false, true];
  setText(byId("waiting-text"), word(key));
  if (share) bar.value = share;
  else bar.removeAttribute("value");
}

/** @param {string} text */
export function showFailure(text) {
  [byId("waiting").hidden, byId("failure").hidden] = [true, false];
  setText(byId("failure-text"), text);
}

export function hideStatus() {
  byId("waiting").hidden = byId("failure").hidden = true;
}

// Shows a whole scanned page over the desk.

import { byId, make } from "./dom.js";
import { watch } from "./frame.js";
import { pageAddress } from "./places.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("viewer"));
const pixelsPerMM = Number(document.body.dataset.pixelsPerMm);

/**
 * @param {string} page
 * @param {string} caption
 * @param {import("./types.js").Rect} [rect] is outlined, and brought to the middle
 */
export function showPage(page, caption, rect) {
  const picture = make("img", { src: pageAddress(page), alt: caption, class: "scan" });
  const sheet = make("div", { class: "sheet" }, picture);
  picture.addEventListener("load", () => {
    if (!rect) return;
    const outline = make("div", { class: "outline" });
    const across = (/** @type {number} */ mm) => `${(100 * mm * pixelsPerMM) / picture.naturalWidth}%`;
    const down = (/** @type {number} */ mm) => `${(100 * mm * pixelsPerMM) / picture.naturalHeight}%`;
    Object.assign(outline.style, { left: across(rect.x), top: down(rect.y), width: across(rect.w), height: down(rect.h) });
    sheet.append(outline);
    outline.scrollIntoView({ block: "center", inline: "center" });
  });
  byId("viewer-caption").textContent = caption;
  byId("viewer-page").replaceChildren(sheet);
  dialog.dataset.page = page;
  dialog.showModal();
  byId("viewer-page").focus();
  watch();
}

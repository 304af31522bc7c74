// Finds, sorts and opens the students' panels. The page can be read without it.

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Folds away case, spaces and the width of characters.
 * @param {string} text
 */
const fold = (text) => text.normalize("NFKC").toLowerCase().replace(/\s/g, "");

const find = /** @type {HTMLInputElement} */ (element("find"));
const order = /** @type {HTMLSelectElement} */ (element("order"));
const panels = [...element("people").querySelectorAll("details")];
const owned = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-who]"))];

function filter() {
  const wanted = find.value.split(/\s+/).map(fold);
  for (const item of owned) {
    const who = fold(item.dataset.who ?? "");
    item.hidden = !wanted.every((word) => who.includes(word));
  }
  element("nobody").hidden = panels.some((panel) => !panel.hidden);
}

function sort() {
  // A student with no marks is not the lowest, and comes last.
  const percent = (/** @type {HTMLElement} */ panel) => {
    const value = parseInt(panel.dataset.percent ?? "", 10);
    return Number.isNaN(value) ? 101 : value;
  };
  element("people").append(...(order.value === "lowest" ? panels.toSorted((a, b) => percent(a) - percent(b)) : panels));
}

/** @param {string} hash */
function reveal(hash) {
  const panel = panels.find((p) => `#${p.id}` === hash);
  if (panel) {
    panel.open = true;
    panel.scrollIntoView();
  }
}

find.addEventListener("input", filter);
order.addEventListener("change", sort);
element("open").addEventListener("click", () => panels.forEach((panel) => (panel.open ||= !panel.hidden)));
element("close").addEventListener("click", () => panels.forEach((panel) => (panel.open = false)));
element("gradebook").addEventListener("click", (event) => {
  if (event.target instanceof HTMLAnchorElement) reveal(event.target.hash);
});
/** @type {HTMLElement} */ (find.parentElement).hidden = false;
reveal(location.hash);

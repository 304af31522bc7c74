// Fills in the practice page for a test. It finds boxes by their order on the page, never by their numbers.

/** @param {() => unknown} holds */
async function until(holds) {
  while (!holds()) await new Promise(requestAnimationFrame);
}

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} blank
 * @param {string[]} texts
 */
function enter(blank, texts) {
  const controls = /** @type {NodeListOf<HTMLInputElement>} */ (byId("question").querySelectorAll(`[data-blank="${blank}"]`));
  controls.forEach((control, i) => {
    if (control.type === "radio") control.checked = control.nextElementSibling?.textContent === texts[0];
    else control.value = texts[i];
    control.dispatchEvent(new Event("input", { bubbles: true }));
  });
}

/**
 * Checks each attempt at one variant, and returns what the page says of each blank.
 * It leaves the last feedback, the solution and the preamble on show.
 * @param {string} problem
 * @param {number} variant
 * @param {Record<string, string[]>[]} attempts
 */
export async function sit(problem, variant, attempts) {
  await until(() => !byId("problem").hidden && byId("loading-marker").hidden);
  const before = byId("question").firstChild;
  location.hash = `problem=${problem}&variant=${variant}`;
  await until(() => !byId("problem").hidden && byId("question").firstChild !== before);
  const said = attempts.map((attempt) => {
    for (const [blank, texts] of Object.entries(attempt)) enter(blank, texts);
    byId("check").click();
    return Object.fromEntries([...byId("feedback").querySelectorAll("li")].map((item) => {
      const explanations = [...item.querySelectorAll(".mistake")].map(({ textContent }) => textContent);
      return [item.dataset.blank, { ...item.dataset, explanations, text: item.textContent }];
    }));
  });
  byId("show-solution").click();
  byId("preamble").setAttribute("open", "");
  await until(() => byId("solution").offsetHeight > 0);
  return said;
}

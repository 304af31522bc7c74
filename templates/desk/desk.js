// The marking desk: moves between its steps, hands them the keys, and says whether their work is saved.

import { Answers } from "./answers.js";
import { Boxes } from "./boxes.js";
import { byId, isComposing, refusalText, set, word } from "./dom.js";
import { shut, tell, watch } from "./frame.js";
import { keyReader } from "./keys.js";
import { leftIn, Overview, showProgress, works } from "./overview.js";
import { PagesStep } from "./pages.js";
import { Server } from "./server.js";

/** @typedef {import("./types.js").Progress} Progress */
/** @typedef {import("./types.js").Undone} Undone */
/** @typedef {import("./overview.js").Work | "done"} StepName */

const heartbeat = 2000; // milliseconds between checks that dotcross is still there
const recountPause = 600;
const dialog = (/** @type {string} */ id) => /** @type {HTMLDialogElement} */ (byId(id));

/** @type {StepName} */
let current = "done";
let known = ""; // the progress last heard of, as JSON
let recounting = false;
let changing = Promise.resolve();
let changes = 0; // of step, under way

const server = new Server({
  saving: () => showSave("saving"),
  saved({ refused }) {
    recount();
    if (server.unsaved === 0) showSave("saved");
    // A card says for itself why it was refused. The other steps have shown the decision as made.
    if (!refused || (current === "pages" && !["stale", "nothing-to-undo"].includes(refused.reason))) return;
    tell(refusalText(refused));
    go(current);
  },
  stopped(trouble, detail) {
    steps[current].settle?.();
    if (trouble === "gone" && current === "done" && server.unsaved === 0) { // as the overview advises
      for (const control of document.querySelectorAll("button")) control.disabled = true;
      return tell(word("stop-gone"));
    }
    if (server.unsaved > 0) showSave("failed");
    byId("stop-title").textContent = word(`stop-${trouble}`);
    byId("stop-advice").textContent = word(`stop-${trouble}-advice`);
    byId("stop-lost").textContent = server.unsaved > 0 ? word("stop-lost", server.unsaved) : word("stop-nothing-lost");
    byId("stop-detail").textContent = detail;
    dialog("stop").showModal();
    watch();
  },
});

const pagesStep = new PagesStep(server, onward);
/** @type {Record<StepName, import("./types.js").Step>} */
const steps = {
  pages: pagesStep,
  boxes: new Boxes(server, onward),
  answers: new Answers(server, onward),
  done: new Overview(server, go),
};

/** @param {"saved" | "saving" | "failed"} state */
function showSave(state) {
  set(document.body, { "data-save": state });
}

/** @param {Progress} progress */
function hear(progress) {
  known = JSON.stringify(progress);
  showProgress(progress);
  return progress;
}

/** Brings the counts up to date soon. Counting marks the whole class, so it is not done for every decision. */
function recount() {
  set(byId("undo"), { disabled: false });
  if (recounting) return;
  recounting = true;
  setTimeout(async () => {
    const made = server.made;
    hear(await server.get("progress"));
    recounting = false;
    if (server.made !== made) recount();
  }, recountPause);
}

/**
 * Changes what the desk shows. Changes take turns, and the stage takes no keys or touches meanwhile.
 * @param {() => Promise<{name: StepName, undone?: Undone}>} choose
 */
function change(choose) {
  steps[current].settle?.();
  shut();
  changes++;
  byId("stage").inert = byId("bar").inert = true;
  changing = changing.then(async () => {
    const { name, undone } = await choose();
    current = name;
    for (const step of Object.keys(steps)) set(byId(`tab-${step}`), { "aria-current": step === name && "step" });
    set(document.body, { "data-step": name });
    await steps[name].show(undone);
    if (--changes > 0) return;
    byId("stage").inert = byId("bar").inert = false;
    document.getElementById("owner")?.focus();
  });
}

/** @param {StepName} name */
function go(name) {
  change(async () => ({ name }));
}

/**
 * Goes to the next step that has work left.
 * @param {import("./overview.js").Work} [from] the first to consider, if not the one after this
 */
function onward(from) {
  change(async () => {
    const left = leftIn(hear(await server.get("progress")));
    return { name: works.slice(from ? works.indexOf(from) : works.findIndex((work) => work === current) + 1).find((work) => left[work] > 0) ?? "done" };
  });
}

function undo() {
  change(async () => {
    const assigned = pagesStep.takeAssigned();
    if (assigned) return { name: "pages", undone: { pages: assigned, assigned: true } };
    const { undone } = await server.decide("undo", {});
    if (!undone) return { name: current };
    const name = works.find((work) => undone[work]?.length) ?? current;
    const count = name === "done" ? 0 : (undone[name]?.length ?? 0);
    tell(name === "boxes" && count > 1 ? word("undone-screen", count) : word(count > 0 ? `undone-${name}` : "undone"));
    return { name, undone };
  });
}

/** Takes the page that is being viewed out of the marking. */
function setViewedAside() {
  const pages = [dialog("viewer").dataset.page];
  dialog("viewer").close();
  change(async () => {
    const { refused } = await server.decide("aside", { pages });
    if (!refused) tell(word("page-aside"));
    return { name: current };
  });
}

function help() {
  steps[current].settle?.();
  dialog("help").showModal();
  watch();
}

const nameKey = keyReader();
addEventListener("keydown", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  const inField = target.matches("input[type=text], select");
  if (!event.key || (inField && isComposing(event))) return; // choosing from a field's list sends an event with no key
  const key = nameKey(event);
  const open = /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"));
  const command = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (event.repeat && key === "Enter") event.preventDefault(); // or a button with the focus would be clicked again and again
  if (open) {
    if (open.id === "viewer" && key === ";" && !event.repeat) open.close();
  } else if (command && key === "z" && !(target instanceof HTMLInputElement && inField && target.value !== target.defaultValue)) {
    event.preventDefault();
    if (!event.repeat) undo();
  } else if (key === "F1") {
    event.preventDefault();
    help();
  } else if (changes === 0 && !command && (!event.altKey || event.ctrlKey)) { // AltGr is both
    const controlsOwn = inField ? !key.startsWith("Page") : target.matches("button, summary, input") && [" ", "Enter"].includes(key);
    if (!controlsOwn && steps[current].press(key, event)) event.preventDefault();
  }
});

for (const name of /** @type {StepName[]} */ (Object.keys(steps))) byId(`tab-${name}`).addEventListener("click", () => go(name));
for (const control of document.querySelectorAll("header button")) control.addEventListener("click", () => /** @type {HTMLElement} */ (control).blur(), { capture: true });
byId("undo").addEventListener("click", undo);
byId("viewer-aside").addEventListener("click", setViewedAside);
byId("show-help").addEventListener("click", help);
byId("retry").addEventListener("click", () => location.reload());
dialog("stop").addEventListener("close", () => dialog("stop").showModal());

addEventListener("beforeunload", (event) => {
  steps[current].settle?.();
  // A request that has been sent outlives the page. Those that wait behind it do not.
  if (server.unsaved > 1 && !dialog("stop").open) event.preventDefault();
});

// More may have been scanned, or marked in another tab, while the teacher was away.
addEventListener("focus", async () => {
  /** @type {Progress} */
  const progress = await server.get("progress");
  if (changes > 0 || recounting || server.unsaved > 0 || JSON.stringify(progress) === known) return;
  hear(progress);
  go(current);
});
setInterval(() => server.get("alive"), heartbeat);

change(async () => {
  await document.fonts.load('1em "STIX Two Math"'); // headings are fitted by measuring them
  const progress = hear(await server.get("progress"));
  const left = leftIn(progress);
  showSave("saved");
  return { name: progress.missing + progress.unused > 0 && progress.boxes.done === 0 ? "pages" : (works.find((work) => left[work] > 0) ?? "done") };
});

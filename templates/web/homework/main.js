// Runs a homework page.

import { startForm } from "#web/form.js";
import { showChecklist } from "#web/homework/checklist.js";
import { element, say, typedElement } from "#web/homework/elements.js";
import { startLoading } from "#web/homework/loading.js";
import { startReader } from "#web/homework/reader.js";
import { startSending } from "#web/homework/sending.js";
import { Store } from "#web/homework/store.js";

/** @typedef {import("#web/homework/store.js").Saved} Saved */
/**
 * @typedef {object} Settings
 * @property {string} page its name
 * @property {string} code of its paper
 * @property {string} handInURL or empty
 * @property {import("#web/words.js").Words} words
 * @property {Record<string, import("#web/homework/reader.js").Box[]>} readers
 */

/** @type {Settings} */
const settings = JSON.parse(element("settings").textContent ?? "");
const { words } = settings;
const root = element("form");
const store = new Store(settings.page);
/** @type {Saved | undefined} undefined until the student has typed */
let work;
/** @type {import("#web/readings.js").Read} */
let read = () => undefined;
/** Whether the device keeps the work. */
let saving = true;

const form = startForm(root, {
  words,
  read: (blank, box, text) => read(blank, box, text),
  onChange(answers) {
    work = { ...work, at: new Date().toISOString(), answers };
    save();
    show();
  },
  onLast: () => element("hand-in").focus(),
});

const offer = startSending(settings, (next) => {
  work = { ...current(), handedIn: JSON.stringify(form.get()) };
  save();
  say("handed-in", next);
});

const forgetLoaded = startLoading(settings, replace);

/** Returns what the boxes hold. Its time is now, since earlier answers that are handed in again are the student's last word. */
function current() {
  return { at: new Date().toISOString(), answers: form.get() };
}

function save() {
  saving = store.save(work);
  say("saving", words[saving ? (work ? "saved" : "will-save") : "cannot-save"], !saving);
}

/** Brings all that depends on the answers up to date. */
function show() {
  showChecklist(root, words);
  offer(current());
  const changed = work?.handedIn !== undefined && work.handedIn !== JSON.stringify(form.get());
  say("handed-in", work?.handedIn === undefined ? "" : words[changed ? "changed" : "unchanged"], changed);
}

/**
 * Puts other work in the page, and returns what was there.
 * @param {Saved | undefined} other
 */
function replace(other) {
  const before = work;
  work = other && { handedIn: before?.handedIn, ...other };
  form.set(work?.answers ?? {});
  save();
  show();
  return before;
}

/** Shows what the device has, without saving it again: two tabs would answer each other for ever. */
function restore() {
  work = store.load();
  form.set(work?.answers ?? {});
  show();
}

/**
 * Makes a change that the student has not asked for, and keeps the box or the buttons that they are at under their finger.
 * @param {() => void} change
 */
function keepingPlace(change) {
  const place = [root.querySelector(":focus"), element("download")].find((at) => {
    const box = at?.getBoundingClientRect();
    return box && box.bottom > 0 && box.top < innerHeight;
  });
  const top = place?.getBoundingClientRect().top ?? 0;
  change();
  if (place) scrollBy(0, place.getBoundingClientRect().top - top);
}

element("clear").addEventListener("click", () => {
  replace(undefined);
  forgetLoaded();
  typedElement("clearing", HTMLDetailsElement).open = false;
  say("handed-in", words["cleared"]);
});
addEventListener("beforeunload", (event) => {
  if (!saving && work && work.handedIn !== JSON.stringify(form.get())) event.preventDefault();
});
document.addEventListener("visibilitychange", () => document.hidden || offer(current()));
store.onChange(restore);
// Another tab may have saved while the browser kept this one frozen for Back.
addEventListener("pageshow", (event) => event.persisted && saving && restore());
restore();
save();

// Without the reader all else works, and the page goes on saying that entries are unchecked.
const reader = await startReader(settings.readers);
if (reader) {
  read = reader;
  keepingPlace(() => {
    form.refresh();
    showChecklist(root, words);
    element("unchecked").hidden = true;
  });
}

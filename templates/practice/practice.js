// Runs the practice page: finds the problem that the address names, and moves on from it.

import { address, groupOf, parseAddress, problemsOf } from "./catalogue.js";
import { Exercise } from "./exercise.js";
import { Loading } from "./loading.js";
import { loadMarker } from "./marker.js";
import { isDue, next, opened, restore, roundsLeft, settled, standing, storable } from "./mastery.js";
import { byId, word } from "./page.js";
import { badge, showPicker, tally } from "./picker.js";
import { showQuestion } from "./question.js";
import { isRound, isSpent, newRound } from "./round.js";
import { nameVisit, Store } from "./storage.js";

/** @typedef {import("./catalogue.js").Place} Place */
/** @typedef {import("./round.js").Variant} Variant */

const language = document.documentElement.lang;
const store = new Store(new URL("..", import.meta.url).pathname);
const visit = nameVisit();
const loading = new Loading(byId("loading"));
const exercise = new Exercise();
const picker = /** @type {HTMLDialogElement} */ (byId("picker"));

/** @type {import("./catalogue.js").Catalogue} */
const catalogue = await loading.run(async (get) => (await get(`catalogue/${language}.bin`)).json());
/** The variants that have been fetched, by file. @type {Map<string, Variant[]>} */
const fetched = new Map();
/** @type {Required<Place>} */
let here;
/** @type {Promise<void> | undefined} */
let markerLoaded;

// It is read each time, since another tab may have added to it.
const progress = () => restore(store.read("progress"), visit);

/**
 * Returns the problem to do next from a place. It stays in the place's group until that is mastered.
 * @param {Place} place
 * @returns {Required<Place>}
 */
function onward({ group, level }) {
  const now = progress();
  const all = catalogue.problems.filter((problem) => level === 0 || problem.level === level || isDue(now, problem.key));
  const problem = next(now, problemsOf(catalogue, group, level), all);
  return { group: group.problems.includes(problem.key) || isDue(now, problem.key) ? group : groupOf(catalogue, problem), level, problem };
}

/**
 * Returns where an address that names no problem leads: to one that is due, or else to where the student left off.
 * One that names a group stays within it.
 * @param {ReturnType<typeof parseAddress>} asked
 */
function resume(asked) {
  const last = store.read("place");
  const left = parseAddress(catalogue, typeof last === "string" ? last : "");
  const { group, level } = asked.named ? asked : left;
  const chosen = problemsOf(catalogue, group, level);
  const offered = next(progress(), chosen, asked.named ? chosen : catalogue.problems);
  const unfinished = isDue(progress(), offered.key) ? undefined : chosen.find((problem) => problem === left.problem);
  return { group, level, problem: unfinished ?? offered };
}

function followAddress() {
  const asked = parseAddress(catalogue, location.hash);
  const target = asked.problem ? { ...asked, problem: asked.problem } : resume(asked);
  const variant = Number(new URLSearchParams(location.hash.slice(1)).get("variant"));
  history.replaceState(null, "", address(target));
  return open(target, { movedOn: !asked.problem, variant, notice: asked.unknown ? word("unknown") : "" });
}

/**
 * Opens a place that the student has asked for, so that Back returns from it.
 * @param {Place} place
 */
async function go(place) {
  const target = place.problem ? { ...place, problem: place.problem } : onward(place);
  picker.close();
  if (address(target) !== address(here)) history.pushState(null, "", address(target));
  await open(target, { movedOn: true });
  byId("title").focus({ preventScroll: true });
  scrollTo(0, 0);
}

/**
 * @param {Required<Place>} place
 * @param {{movedOn: boolean, variant?: number, notice?: string}} arrival variant counts from 1, for a link to one set of numbers
 */
async function open(place, { movedOn, variant: wanted = 0, notice = "" }) {
  const { problem, group } = (here = place);
  document.title = `${problem.title} – ${word("title")}`;
  byId("problem").hidden = true;
  byId("notice").textContent = "";
  showProgress();
  /** @type {Variant[]} */
  const variants = await loading.run(async (get) => fetched.get(problem.file) ?? (await get(problem.file)).json());
  fetched.set(problem.file, variants);

  const name = `round ${problem.key}`;
  const due = isDue(progress(), problem.key);
  const stored = store.read(name);
  const at = isRound(stored) ? variants.findIndex(({ id }) => id === stored.variant) : -1;
  const left = isRound(stored) && at >= 0 && !isSpent(stored, { visit, due, movedOn }) ? stored : undefined;
  // Neighbours start at different numbers, and each then goes through them all.
  const variant = variants[wanted - 1] ?? variants[left ? at : at >= 0 ? (at + 1) % variants.length : Math.floor(Math.random() * variants.length)];
  const round = left?.variant === variant.id ? left : newRound(variant.id, visit);
  round.review ||= due && round.outcome === "";
  store.write(name, round);
  store.write("place", address(place));
  store.write("progress", storable(opened(progress(), problem.key, !round.review && group.problems.includes(problem.key))));

  showQuestion(catalogue, place, variant);
  exercise.start({
    variant, round, convention: problem.convention ?? catalogue.convention, praise,
    save(changed, settles) {
      store.write(name, changed);
      if (settles) store.write("progress", storable(settled(progress(), problem.key, { ...changed, clean: changed.outcome === "clean" })));
      showProgress();
    },
  });
  byId("notice").textContent = [notice, round.review && word("review"), problem.language !== language && word("untranslated")].filter(Boolean).join(" ");
  byId("new-numbers").textContent = word(variants.length > 1 ? "new-numbers" : "again");
  byId("problem").hidden = false;
  showProgress();
  markerLoaded ??= loadTheRest(); // not before, so that a slow line shows the problem first
}

async function loadTheRest() {
  const [marker] = await new Loading(byId("loading-marker")).run((get) => Promise.all([loadMarker(get), loadFont(get)]));
  exercise.useMarker(marker);
}

/** @param {import("./loading.js").Get} get */
async function loadFont(get) {
  const font = new FontFace("STIX Two Math", await (await get("form/maths.bin")).arrayBuffer());
  /** @type {FontFaceSet & Pick<Set<FontFace>, "add">} */ (document.fonts).add(await font.load());
}

function showProgress() {
  const { group, level, problem } = here;
  const now = progress();
  const title = level > 0 ? `${group.title} · ${word("level", level)}` : group.title;
  byId("chosen").replaceChildren(tally(title, problemsOf(catalogue, group, level), now));
  byId("standing").replaceChildren(badge(problem, now));
  byId("saved").textContent = word(store.saved ? "saved" : "unsaved");
  byId("choose").hidden = false;
}

function praise() {
  const { group, problem } = here;
  const now = progress();
  if (roundsLeft(now, problem) > 0) return word(standing(now, problem) === "started" ? "summary-clean" : "summary-mended");
  const isDone = group.problems.length > 1 && group.problems.includes(problem.key) && problemsOf(catalogue, group, 0).every((other) => roundsLeft(now, other) === 0);
  return isDone ? word("summary-group", group.title) : word("summary-mastered");
}

byId("next").addEventListener("click", () => go({ group: here.group, level: here.level }));
byId("new-numbers").addEventListener("click", () => go(here));
byId("choose").addEventListener("click", () => {
  showPicker(catalogue, progress(), here, go);
  picker.showModal();
  picker.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
});
byId("close").addEventListener("click", () => picker.close());
byId("reset").addEventListener("click", async () => {
  if (!confirm(word("reset-confirm"))) return;
  store.clear();
  await go({ group: catalogue.groups[0], level: 0 });
  byId("notice").textContent = word("reset-done");
});
addEventListener("hashchange", async () => {
  picker.close();
  await followAddress();
});
await followAddress();

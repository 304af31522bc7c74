// The experiments page. Every control changes the experiment; the address and the screen follow it.

import { newSeed, readFragment, record, usualTrials, writeFragment } from "./address.js";
import { firstExample, isExamplesQuestion, lists, showExamples, titleOf, withPicked } from "./examples.js";
import { boxes, fitBoxes, showExpressions, showFaults, typedExpressions, watchFields } from "./fields.js";
import { roomForBars } from "./histogram.js";
import { nextStop } from "./pace.js";
import { byId, setText, word } from "./page.js";
import { Player } from "./player.js";
import { download, Program } from "./program.js";
import { showQuestion, watchQuestion } from "./question.js";
import { markStale, showProgress, showView } from "./results.js";
import { hideLink, share } from "./share.js";
import { hideStatus, showFailure, showWaiting } from "./status.js";

/** @import {Experiment} from "./address.js" */

/** The milliseconds without a key after which what is typed is played. */
const typingPause = 450;

let experiment = readFragment(location.hash) ?? firstExample();
/** @type {import("./program.js").Build | undefined} */
let build;
/** @type {Player | undefined} */
let player;
/** @type {import("./types.js").View | undefined} what is on show, if it belongs to the expressions and the seed */
let view;
/** @type {number | undefined} the timer of typing that is not yet played */
let typing;
/** Whether the newest entry of the history was made by typing, so that more typing replaces it. */
let isTypedEntry = false;
/** The trials at which the student last paused. */
let pausedAt = 0;

const wish = () => ({ ...experiment, bars: roomForBars(experiment.expressions.length), table: byId("as-table").hasAttribute("open") });

function forgetView() {
  view = undefined;
  markStale(true);
}

function stop() {
  player?.end();
  player = undefined;
  forgetView();
}

/** Plays the expressions from the start, in place of whatever is playing. */
function play() {
  const [ready, { expressions }] = [build, experiment];
  stop();
  if (!ready || typing !== undefined) return;
  // A second box that is still empty is no fault.
  const given = expressions.filter((text, n) => n === 0 || text.trim());
  if (!given[0].trim()) {
    showFaults(expressions, []);
    return hideStatus();
  }
  /** @param {string} text */
  const fail = (text) => {
    stop();
    showFailure(text);
  };
  const title = titleOf(given) ?? word(given.length > 1 ? "title-compared" : "title-own");
  showWaiting("working");
  player = new Player({
    start: () => new Program(ready, () => fail(word("crashed"))),
    language: document.documentElement.lang,
    animates: () => !matchMedia("(prefers-reduced-motion: reduce)").matches,
    onRead(faults) {
      showFaults(expressions, faults);
      if (faults.some(Boolean)) hideStatus();
    },
    onView(next) {
      if (next.failure) return fail(next.failure);
      setText(byId("title"), title);
      showView((view = next), experiment);
      hideStatus(); // only now, since an empty figure with no status takes no room
    },
  }, given, wish());
}

/** @param {string[]} expressions */
const isCurrent = (expressions) => expressions.join("\n") === experiment.expressions.join("\n");

/**
 * @param {Partial<Experiment>} changes
 * @param {"push" | "replace" | "later"} entry what becomes of the history; a browser refuses to change it many times a second
 */
function change(changes, entry) {
  const [before, wasTyped] = [experiment, typing !== undefined];
  experiment = { ...experiment, ...(wasTyped ? { expressions: typedExpressions() } : {}), ...changes };
  clearTimeout(typing);
  typing = undefined;
  if (writeFragment(experiment) !== writeFragment(before)) hideLink();
  if (entry !== "later") record(experiment, entry);
  if (entry === "push") isTypedEntry = false;
  showExpressions(experiment.expressions);
  showExamples(experiment.expressions);
  showQuestion(experiment);
  const isReseeded = experiment.seed !== before.seed;
  if (wasTyped || !isCurrent(before.expressions) || (!player && (isReseeded || experiment.trials !== before.trials))) return play();
  if (isReseeded) forgetView();
  player?.change(wish());
  if (view) showProgress(view, experiment);
}

/** Plays what has been typed, if anything has. */
function playTyped() {
  if (typing === undefined) return;
  if (isCurrent(typedExpressions())) return change({}, "replace");
  // An example's question goes with it, but one that the student has chosen stays.
  const number = isExamplesQuestion(experiment) ? "" : experiment.number;
  change({ number, trials: usualTrials }, "replace");
}

/** Plays what has been typed, and leaves it in the history for Back. */
function finishTyping() {
  playTyped();
  isTypedEntry = false;
}

async function load() {
  showWaiting("loading");
  try {
    build = await download((loaded, total) => byId("failure").hidden && showWaiting("loading", total && loaded / total));
  } catch (error) {
    console.error(error);
    return showFailure(word("failed"));
  }
  play();
}

/** Rolls as many trials again with a new seed. A pause is no such number. */
const rollAgain = () => change({ seed: newSeed(), trials: [0, pausedAt].includes(experiment.trials) ? usualTrials : experiment.trials }, "push");

watchFields((isUnfinished) => {
  if (typing === undefined && isCurrent(typedExpressions())) return; // a keyboard may end its composing and change nothing
  stop();
  clearTimeout(typing);
  typing = setTimeout(() => isUnfinished || playTyped(), typingPause);
  if (isUnfinished) return;
  record({ ...experiment, expressions: typedExpressions() }, isTypedEntry ? "replace" : "push");
  isTypedEntry = true;
}, () => {
  if (typing === undefined) rollAgain();
  finishTyping();
  if (matchMedia("(pointer: coarse)").matches) boxes.forEach((box) => box.blur()); // the keyboard covers the figure
});
for (const box of boxes) box.addEventListener("blur", finishTyping);
lists.forEach((list, n) => list.addEventListener("change", () => change(withPicked(experiment, n) ?? {}, "push")));
watchQuestion(() => view, change);

byId("compare").addEventListener("click", () => {
  const [first] = experiment.expressions;
  change({ expressions: [first, first], trials: usualTrials }, "push");
  boxes[1].focus();
});
byId("remove").addEventListener("click", () => {
  change({ expressions: experiment.expressions.slice(0, 1), trials: usualTrials }, "push");
  byId("compare").focus();
});
byId("play").addEventListener("click", () => {
  if (view) change({ trials: view.trials < experiment.trials ? (pausedAt = view.trials) : nextStop(view.trials) }, "replace");
});
byId("again").addEventListener("click", rollAgain);
byId("as-table").addEventListener("toggle", () => player?.change(wish()));
byId("share").addEventListener("click", share);
byId("retry").onclick = () => {
  if (!build) return load();
  if (experiment.trials > usualTrials) return change({ trials: usualTrials }, "push"); // so many may be why it stopped
  play();
};
byId("notation").addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && scrollTo(0, 0));

addEventListener("hashchange", () => {
  isTypedEntry = false;
  change(readFragment(location.hash) ?? firstExample(), "replace");
});
addEventListener("resize", () => {
  fitBoxes();
  player?.change(wish());
});

change({}, "replace");
void load();

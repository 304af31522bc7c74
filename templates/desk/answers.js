// The third step: answers that are marked by eye, one question at a time, beside the model answer.

import { button, field, make, pager, word } from "./dom.js";
import { bar, mayDecide, Pictures, present, scroll, shut, tell } from "./frame.js";
import { digitOn, letters } from "./keys.js";
import { markText, marksUpTo, mostByOneKey, parseMark } from "./marks.js";
import { areaAddress, byPage } from "./places.js";
import { handwritten } from "./readings.js";
import { nextWanted } from "./screens.js";
import { showPage } from "./viewer.js";

/** @typedef {import("./types.js").Answer} Answer */
/** @typedef {import("./types.js").Model} Model */
/** @typedef {import("./types.js").Question} Question */
/** @typedef {{question: Question, answer: Answer}} Item */

const isPending = (/** @type {Item} */ { answer }) => answer.mark === undefined;

/**
 * @param {string} html the teacher's own problem, rendered by dotcross
 * @param {string} kind
 */
const paper = (html, kind) => Object.assign(make("div", { class: `dotcross ${kind}` }), { innerHTML: html });

export class Answers {
  /** @type {Item[]} */
  #items = [];
  #at = 0;
  #typed = "";
  /** @type {Map<string, string[]>} each question's comments, in an order that keeps their keys the same */
  #comments = new Map();
  /** @type {Map<string, Promise<Model>>} */
  #models = new Map();
  #pictures = new Pictures();
  #remarks = make("div", { class: "remarks" });
  #input = field({ id: "comment", "aria-label": word("new-comment"), placeholder: word("new-comment"), maxlength: 500 }, () => this.#input.blur());
  /** @type {Item | undefined} the one on the stage; none while the next is being fetched */
  #item;
  #server;
  #onward;

  /**
   * @param {import("./server.js").Server} server
   * @param {() => void} onward goes to the next step
   */
  constructor(server, onward) {
    this.#server = server;
    this.#onward = onward;
    this.#input.addEventListener("blur", () => document.hasFocus() && this.#addComment());
  }

  /** @param {import("./types.js").Undone} [undone] */
  async show(undone) {
    /** @type {Question[]} */
    const questions = (await this.#server.get("questions")) ?? [];
    this.#items = questions.flatMap((question) => question.answers.map((answer) => ({ question, answer })));
    this.#models.clear();
    for (const { id, comments } of questions) {
      this.#comments.set(id, [...new Set([...(this.#comments.get(id) ?? []), ...(comments ?? []).map(({ text }) => text)])]);
    }
    if (this.#items.length > 0) {
      return this.#go(Math.max(0, this.#items.findIndex((item) => (undone?.answers ? item.answer.id === undone.answers[0] : isPending(item)))));
    }
    this.#item = undefined;
    bar.replaceChildren();
    present(make("p", { class: "nothing" }, word("no-answers")));
  }

  settle() {
    this.#addComment();
  }

  /** @param {number} at */
  async #go(at) {
    this.settle();
    this.#item = undefined;
    shut();
    this.#at = at;
    this.#typed = "";
    const item = this.#items[at];
    const near = [item, ...this.#items.slice(at + 1).filter(isPending).slice(0, 2)];
    this.#pictures.keep(near.flatMap(({ answer }) => byPage(answer.places ?? []).map(areaAddress)));
    this.#models = new Map(near.map(({ answer: { id } }) => [id, this.#models.get(id) ?? this.#server.get(`model?${new URLSearchParams({ answer: id })}`)]));
    const model = await this.#models.get(item.answer.id);
    if (!model || item !== this.#items[this.#at] || document.body.dataset.step !== "answers") return;
    this.#item = item;
    present(this.#draw(item, model));
    this.#drawRemarks(item);
    this.#drawBar(item);
  }

  /**
   * @param {Item} item
   * @param {Model} model
   */
  #draw({ question, answer }, model) {
    const areas = byPage(answer.places ?? []).map((place) =>
      button(this.#pictures.get(areaAddress(place)), "", () => showPage(place.page, answer.who, place.rect), { class: "area", "aria-label": word("see-page") }));
    const questions = [...new Set(this.#items.map((item) => item.question))];
    const left = (/** @type {Question} */ q) => q.answers.filter(({ mark }) => mark === undefined).length;
    const menu = make("select", { id: "question", "aria-label": word("question") },
      ...questions.map((q) => make("option", { selected: q === question }, `${q.title} (${left(q) > 0 ? word("left", left(q)) : "✓"})`)));
    menu.addEventListener("change", () => {
      const { answers } = questions[menu.selectedIndex];
      this.#go(this.#items.findIndex((item) => item.answer === (answers.find(({ mark }) => mark === undefined) ?? answers[0])));
    });
    return make("div", {
      class: "marking", "data-answer": answer.id, "data-question": question.id, "data-who": answer.who,
      "data-points": answer.points, "data-page": answer.places?.[0]?.page, "data-mark": answer.mark,
    },
    make("section", { class: "work" }, make("div", { class: "whose" }, make("h2", {}, answer.who), menu),
      answer.why ? make("p", { class: "why" }, answer.why) : undefined, ...areas,
      answer.text ? make("blockquote", { dir: "auto" }, areas.length > 0 && answer.why ? handwritten(answer.text) : answer.text) : undefined,
      this.#remarks, make("label", { class: "new-comment" }, this.#input, make("kbd", {}, "/"))),
    make("section", { class: "model" }, make("h2", {}, word("model")), paper(model.answer, "model-answer"),
      make("h2", {}, word("question")), paper(model.question, ""),
      model.solution ? make("details", {}, make("summary", {}, word("solution")), paper(model.solution, "")) : undefined));
  }

  /** @param {Item} item */
  #drawRemarks({ question, answer }) {
    this.#remarks.replaceChildren(...(this.#comments.get(question.id) ?? []).map((text, i) =>
      button(text, letters[i] ?? "", () => this.#toggle(text), { "data-comment": true, "data-key": letters[i], "aria-pressed": String(answer.comments?.includes(text) ?? false) })));
  }

  /** @param {Item} item */
  #drawBar({ question, answer }) {
    const byOneKey = answer.points <= mostByOneKey;
    const keyOf = (/** @type {number} */ mark) => (byOneKey && mark % 1 !== 0 ? `⇧${Math.floor(mark)}` : "");
    const marks = [...new Set([...marksUpTo(answer.points), answer.mark ?? 0])].sort((a, b) => a - b).map((mark) =>
      button(markText(mark), keyOf(mark), (event) => this.#mark(mark, event), { "data-give": mark, "aria-pressed": String(mark === answer.mark), disabled: answer.typedIn !== undefined }));
    const advice = answer.typedIn ? word("typed-in", answer.typedIn) : word(byOneKey ? "advice-marks" : "advice-many-marks", answer.points);
    bar.replaceChildren(make("div", { class: "row" },
      make("div", { class: "marks" }, ...marks),
      make("p", { class: "about" }, this.#typed ? make("b", { class: "typed" }, `${this.#typed} / ${answer.points}`) : advice),
      pager((by) => this.#move(by), `${question.answers.indexOf(answer) + 1} / ${question.answers.length}`, this.#at === 0)));
  }

  #addComment() {
    const text = this.#input.value.trim();
    this.#input.value = "";
    if (text === "" || !this.#item) return;
    const { question, answer } = this.#item;
    this.#comments.set(question.id, [...new Set([...(this.#comments.get(question.id) ?? []), text])]);
    if (!answer.comments?.includes(text)) this.#toggle(text);
  }

  /** @param {string} text */
  #toggle(text) {
    if (!this.#item) return;
    const { answer } = this.#item;
    const given = answer.comments ?? [];
    answer.comments = given.includes(text) ? given.filter((other) => other !== text) : [...given, text];
    this.#server.decide("comment", { answer: answer.id, comments: answer.comments });
    this.#drawRemarks(this.#item);
  }

  /**
   * @param {number | undefined} mark
   * @param {KeyboardEvent | MouseEvent} event
   */
  #mark(mark, event) {
    if (!this.#item) return;
    const { answer } = this.#item;
    if (answer.typedIn) return tell(word("typed-in", answer.typedIn));
    if (mark === undefined || mark > answer.points) return tell(word("mark-range", answer.points));
    if (!mayDecide(event)) return;
    this.#addComment();
    const revisited = answer.mark !== undefined;
    answer.mark = mark;
    this.#server.decide("mark", { answer: answer.id, points: mark });
    tell(word("marked", answer.who, markText(mark), answer.points));
    const next = nextWanted(this.#items, this.#at, isPending);
    if (next >= 0) this.#go(next);
    else if (revisited) this.#move(1);
    else this.#onward();
  }

  /** @param {number} by */
  #move(by) {
    if (this.#at + by >= this.#items.length) this.#onward();
    else if (this.#at + by >= 0) this.#go(this.#at + by);
  }

  /**
   * @param {Item} item
   * @param {string} text
   */
  #type(item, text) {
    this.#typed = text;
    this.#drawBar(item);
  }

  /**
   * @param {string} key
   * @param {KeyboardEvent} event
   */
  press(key, event) {
    const item = this.#item;
    if (!item) return false;
    const { question, answer } = item;
    const digit = /^\d$/.test(key) ? Number(key) : undefined;
    const half = event.shiftKey && digit === undefined && key !== "=" ? digitOn(event) : undefined;
    const comment = this.#comments.get(question.id)?.[letters.indexOf(key)];
    const [area] = byPage(answer.places ?? []);
    if (["ArrowLeft", "PageUp", "["].includes(key)) this.#move(-1);
    else if (["ArrowRight", "PageDown", "]"].includes(key)) this.#move(1);
    else if (key === "ArrowUp" || key === "ArrowDown") scroll(key);
    else if (key === "=") this.#mark(answer.points, event);
    else if (answer.points > mostByOneKey && (key === "." || digit !== undefined)) this.#type(item, this.#typed + key);
    else if (digit !== undefined) this.#mark(digit, event);
    else if (half !== undefined) this.#mark(half + 0.5, event);
    else if (key === "Enter" && this.#typed !== "") this.#mark(parseMark(this.#typed, answer.points), event);
    else if (key === "Backspace" || key === "Escape") this.#type(item, key === "Escape" ? "" : this.#typed.slice(0, -1));
    else if (key === "/") this.#input.focus();
    else if (key === ";" && area) showPage(area.page, answer.who, area.rect);
    else if (comment === undefined) return false;
    else if (!event.repeat) this.#toggle(comment);
    return true;
  }
}

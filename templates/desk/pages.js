// The first step: pages that are not identified, that have no owner yet, or that were scanned twice.

import { ownerCard, repeatCard, summaryCard, unknownCard } from "./cards.js";
import { button, make, pager, refusalText, word } from "./dom.js";
import { bar, mayDecide, Pictures, present, scroll, tell } from "./frame.js";
import { areaAddress } from "./places.js";

/** @typedef {import("./cards.js").Drawn} Drawn */
/** @typedef {{scans: import("./types.js").Scan[], open: boolean, who?: string, draw: () => Drawn}} Card */

export class PagesStep {
  /** @type {Card[]} */
  #cards = [];
  #at = 0;
  #lacking = false;
  /** @type {Drawn | undefined} */
  #drawn;
  /** @type {Set<string>} the pages that the teacher has left for later */
  #passed = new Set();
  /** @type {string[]} the pages that were identified by hand */
  #assigned = [];
  /** @type {{made: number, pages: string[]} | undefined} */
  #lastAssigned;
  #busy = false;
  #pictures = new Pictures();
  #server;
  #onward;

  /**
   * @param {import("./server.js").Server} server
   * @param {() => void} onward goes to the next step
   */
  constructor(server, onward) {
    this.#server = server;
    this.#onward = onward;
  }

  /** @param {import("./types.js").Undone} [undone] */
  async show(undone) {
    this.#passed.clear();
    await this.#load();
    const wanted = this.#cards.filter(({ scans, open }) => (undone?.pages ? scans.some(({ id }) => undone.pages?.includes(id)) : open));
    const card = (undone?.assigned ? undefined : wanted.find(({ open }) => open)) ?? wanted[0];
    this.#go(card ? this.#cards.indexOf(card) : this.#cards.length - 1);
  }

  /** Returns, once, the page that the last decision assigned. That is taken back on its card, since it changed the stack and not the journal. */
  takeAssigned() {
    const last = this.#lastAssigned;
    this.#lastAssigned = undefined;
    return last?.made === this.#server.made ? last.pages : undefined;
  }

  async #load() {
    /** @type {import("./types.js").Pages} */
    const pages = await this.#server.get("pages");
    /** @type {import("./cards.js").Decide} */
    const decide = (path, decision, event) => void this.#decide(path, decision, event);
    this.#lacking = Boolean(pages.missing?.length || pages.unused?.length || pages.absent?.length);
    this.#assigned = (pages.assigned ?? []).map(({ id }) => id);
    this.#cards = [
      ...(pages.assigned ?? []).map((scan) => ({ scans: [scan], open: false, draw: () => unknownCard(scan, pages, decide) })),
      ...(pages.unknown ?? []).map((scan) => ({ scans: [scan], open: true, draw: () => unknownCard(scan, pages, decide) })),
      ...(pages.owners ?? []).map((owner) => ({ scans: owner.pages, open: !owner.who, who: owner.who, draw: () => ownerCard(owner, pages, decide, this.#pictures) })),
      ...(pages.repeats ?? []).map((repeat) => ({ scans: repeat.pages, open: true, draw: () => repeatCard(repeat, decide) })),
      { scans: [], open: false, draw: () => summaryCard(pages, decide, (event) => mayDecide(event) && this.#onward()) },
    ];
  }

  /** @param {number} at */
  #go(at) {
    this.#at = at;
    this.#pictures.keep(this.#cards.slice(at, at + 3).flatMap(({ scans }) => scans.flatMap(({ name }) => (name ? [areaAddress(name)] : []))));
    this.#drawn = this.#cards[at].draw();
    present(this.#drawn.element);
    bar.replaceChildren(make("div", { class: "row" }, make("p", { class: "about" }, this.#cards[at].open && word("advice-later")),
      pager((by) => this.#move(by), `${at + 1} / ${this.#cards.length}`, at === 0), this.#drawn.action));
    this.#drawn.focus?.focus();
  }

  /**
   * @param {string} path
   * @param {import("./cards.js").Decision} decision
   * @param {KeyboardEvent | MouseEvent} [event] if the decision rests on having seen the card
   */
  async #decide(path, decision, event) {
    if (this.#busy || (event && !mayDecide(event))) return;
    this.#busy = true;
    const element = this.#drawn?.element;
    const say = (/** @type {import("./dom.js").Child[]} */ ...content) => {
      element?.querySelector(".why")?.remove();
      (element?.querySelector(".choices") ?? element?.firstElementChild)?.after(make("p", { class: "why", role: "alert" }, ...content));
    };
    if (path === "assign") say(word("assigning"));
    const { refused } = await this.#server.decide(path, decision);
    const before = this.#assigned;
    if (!refused) await this.#load();
    if (!refused && path === "assign") this.#lastAssigned = { made: this.#server.made, pages: this.#assigned.filter((id) => !before.includes(id)) };
    this.#busy = false;
    if (refused) {
      const insist = () => this.#decide(path, { ...decision, force: true });
      say(refusalText(refused), refused.forcible && button(word("assign-anyway"), "", insist, { id: "force" }));
    }
    if (refused || document.body.dataset.step !== "pages") return;
    if (path === "assign") tell(word("assigned"));
    const owned = path === "own" && this.#cards.find(({ scans, who }) => who && scans.some(({ id }) => decision.pages?.includes(id)));
    if (owned) tell(word("owned", owned.who ?? ""));
    const next = this.#cards.findIndex(({ scans, open }) => open && !this.#passed.has(scans[0].id));
    if (next >= 0) this.#go(next);
    else if (this.#lacking || path === "restore") this.#go(this.#cards.length - 1);
    else this.#onward();
  }

  /** @param {number} by */
  #move(by) {
    if (this.#busy) return;
    if (by > 0 && this.#cards[this.#at].open) for (const { id } of this.#cards[this.#at].scans) this.#passed.add(id);
    if (this.#at + by >= this.#cards.length) this.#onward();
    else if (this.#at + by >= 0) this.#go(this.#at + by);
  }

  /**
   * @param {string} key
   * @param {KeyboardEvent} event
   */
  press(key, event) {
    const action = this.#drawn?.keys?.[key];
    if (key === "PageUp" || key === "[") this.#move(-1);
    else if (key === "PageDown" || key === "]") this.#move(1);
    else if (key === "ArrowUp" || key === "ArrowDown") scroll(key);
    else if (action) action(event);
    else return false;
    return true;
  }
}

// The second step: screens of boxes that should hold the same, of which the teacher touches the odd ones out.

import { drawSection, drawTile, fitHeadings, updateTile, whollyInView } from "./crops.js";
import { make, set, word } from "./dom.js";
import { bar, mayDecide, Pictures, present, stage, tell } from "./frame.js";
import { letters } from "./keys.js";
import { cropAddress } from "./places.js";
import { ReadingBar } from "./reading-bar.js";
import { illegible, numberCharacter, suggestions, usual } from "./readings.js";
import { isFinished, isRead, neighbour, nextWanted, plan } from "./screens.js";
import { showPage } from "./viewer.js";

/** @typedef {import("./screens.js").Tile} Tile */
/** @typedef {import("./types.js").Group} Group */

const padding = 10; // of the stage, in pixels
const typingPause = 1000; // after which a number is saved although it may go on

/** @param {Tile} tile */
const readingOf = ({ group, box }) => (box.unreadable ? illegible : (box.reading ?? usual(group)));

export class Boxes {
  /** @type {Group[]} */
  #groups = [];
  /** @type {import("./screens.js").Screen[]} */
  #screens = [];
  /** @type {HTMLElement[]} */
  #elements = [];
  #area = { w: 0, h: 0 };
  #at = 0;
  #cursor = 0;
  #handled = false; // the teacher, and not a new screen, put the cursor where it is
  #asking = false; // for suggestions
  /** @type {{text: string, saved: boolean, timer?: ReturnType<typeof setTimeout>} | undefined} the number being typed for the chosen crop */
  #typing;
  #pictures = new Pictures();
  #only = ""; // the student whose boxes are shown, if not everyone's
  #bar = new ReadingBar({
    read: (reading) => this.#say(reading),
    open: () => this.#open(),
    only: (who) => this.#showOnly(who),
    move: (by) => this.#move(by),
    confirm: (event) => this.#confirm(event),
  });
  #server;
  #onward;

  /**
   * @param {import("./server.js").Server} server
   * @param {(from?: "boxes") => void} onward goes to the next step that has work left, which may be the one that is named
   */
  constructor(server, onward) {
    this.#server = server;
    this.#onward = onward;
    // A phone's keyboard shortens the window while a reading is typed.
    new ResizeObserver(() => this.#elements[0]?.isConnected && !this.#bar.editing && this.#refit()).observe(stage);
  }

  /** @param {import("./types.js").Undone} [undone] */
  async show(undone) {
    /** @type {Group[]} */
    const groups = (await this.#server.get("groups")) ?? [];
    this.#bar.attach();
    const first = undone?.boxes?.[0];
    const boxes = groups.flatMap((group) => group.boxes);
    const only = boxes.some(({ id, who }) => id === first && who === this.#only) ? this.#only : "";
    this.#bar.list([...new Set(boxes.map(({ who }) => who))].sort(new Intl.Collator("en", { numeric: true }).compare), only);
    if (this.#only !== "" || !this.#takeReadings(groups)) {
      this.#only = only;
      this.#groups = groups;
      this.#plan();
    }
    if (this.#screens.length === 0) return this.#showNone();
    this.#refit();
    const at = this.#screens.findIndex((screen) => (first ? screen.tiles.some(({ box }) => box.id === first) : !isFinished(screen)));
    this.#go(Math.max(0, at), undone?.boxes?.length === 1 ? first : undefined);
  }

  settle() {
    this.#bar.finish();
    this.#endTyping();
  }

  /** @param {string} who */
  #showOnly(who) {
    this.settle();
    this.#only = who;
    this.#plan();
    this.#go(Math.max(0, this.#screens.findIndex((screen) => !isFinished(screen))));
  }

  #showNone() {
    bar.replaceChildren();
    present(make("p", { class: "nothing" }, word("no-boxes")));
  }

  /**
   * Updates the screens that there are, if the boxes are the same, so that they do not shift under the teacher.
   * @param {Group[]} groups
   */
  #takeReadings(groups) {
    const fresh = new Map(groups.flatMap((group) => group.boxes.map((box) => [`${group.id} ${box.id}`, box])));
    const pairs = this.#screens.flatMap(({ tiles }) => tiles.map(({ group, box }) => ({ box, now: fresh.get(`${group.id} ${box.id}`) })));
    if (pairs.length !== fresh.size || pairs.some(({ box, now }) => now?.expected !== box.expected)) return false;
    for (const { box, now } of pairs) Object.assign(box, { reading: undefined, unreadable: false }, now);
    return true;
  }

  #plan() {
    this.#area = { w: stage.clientWidth - 2 * padding, h: stage.clientHeight - 2 * padding };
    const groups = this.#groups.map((group) => ({ ...group, boxes: group.boxes.filter(({ who }) => this.#only === "" || who === this.#only) }));
    this.#screens = plan(groups, this.#area, JSON.parse(sessionStorage.getItem("begun") ?? "[]"));
  }

  /** Lays the screens out again if the stage has changed its size. */
  #refit() {
    if (this.#area.w === stage.clientWidth - 2 * padding && this.#area.h === stage.clientHeight - 2 * padding) return;
    this.#endTyping();
    const id = this.#tile?.box.id;
    this.#plan();
    this.#go(Math.max(0, this.#screens.findIndex(({ tiles }) => tiles.some(({ box }) => box.id === id))), id);
  }

  get #tiles() {
    return this.#screens[this.#at]?.tiles ?? [];
  }

  get #tile() {
    return this.#tiles[this.#cursor];
  }

  /**
   * @param {number} at
   * @param {string} [chosen] the id of the box to put the cursor on
   */
  #go(at, chosen) {
    this.settle();
    this.#at = at;
    this.#handled = false;
    const { sections, tiles } = this.#screens[at];
    this.#cursor = Math.max(0, tiles.findIndex(({ box }) => box.id === chosen));
    const coming = this.#screens.slice(at + 1).filter((screen) => !isFinished(screen)).slice(0, 2);
    this.#pictures.keep([tiles, ...coming.map((screen) => screen.tiles)].flat().map(({ box }) => cropAddress(box.place)));
    this.#elements = tiles.map((tile, i) => drawTile(tile, i, this.#pictures));
    this.#elements.forEach((element, i) => {
      element.addEventListener("click", (event) => (event.detail < 2 || i !== this.#cursor) && this.#touch(i)); // a double click touches once
      element.addEventListener("contextmenu", (event) => {
        event.preventDefault();
        this.#choose(i);
        this.#open();
      });
    });
    const board = make("div", { class: "board" }, ...sections.map((section) => drawSection(section, sections.length === 1)), ...this.#elements);
    board.style.margin = `${padding}px`;
    present(board);
    fitHeadings();
    this.#update();
    if (coming.length > 0) this.#resuggest(coming[0]);
  }

  /**
   * Fetches better suggestions for a screen to come: each reading teaches the desk more of the class's handwriting.
   * @param {import("./screens.js").Screen} screen
   */
  async #resuggest(screen) {
    if (this.#asking) return;
    this.#asking = true;
    /** @type {Record<string, string[] | null>} */
    const fresh = await this.#server.get(`suggestions?${new URLSearchParams(screen.tiles.map(({ box }) => ["box", box.id]))}`);
    this.#asking = false;
    if (screen !== this.#screens[this.#at]) for (const { box } of screen.tiles) box.suggest = fresh[box.id] ?? box.suggest;
  }

  #update() {
    const shown = (/** @type {Tile} */ tile) => (tile === this.#tile && this.#typing && !this.#typing.saved ? this.#typing.text : readingOf(tile));
    this.#tiles.forEach((tile, i) => updateTile(this.#elements[i], tile, shown(tile), i === this.#cursor));
    const unread = this.#tiles.filter(({ box }) => !isRead(box)).length;
    this.#bar.describe(this.#tile, shown(this.#tile));
    this.#bar.place(this.#at, this.#screens.length, unread);
    set(document.body, { "data-typing": this.#typing !== undefined });
    sessionStorage.setItem("begun", JSON.stringify(unread > 0 ? this.#tiles.map(({ box }) => box.id) : []));
  }

  /** @param {{tile: Tile, reading: string}[]} readings */
  async #store(readings) {
    for (const { tile, reading } of readings) Object.assign(tile.box, { reading: reading === illegible ? "" : reading, unreadable: reading === illegible });
    const sent = readings.map(({ tile: { box } }) => ({ box: box.id, text: box.reading, unreadable: box.unreadable }));
    const { unreadable } = await this.#server.decide("read", { readings: sent });
    readings.forEach(({ tile: { box }, reading }) => {
      if (!unreadable?.includes(box.id) || box.reading !== reading) return;
      box.unreadable = true;
      if (this.#typing?.text === reading) return; // it may be half a number
      tell(word("not-a-value", reading));
      if (this.#elements[0]?.isConnected) this.#update();
    });
  }

  /** @param {string} reading of the chosen crop */
  #say(reading) {
    const typing = this.#typing;
    clearTimeout(typing?.timer);
    this.#typing = undefined;
    if (typing || reading !== readingOf(this.#tile)) this.#store([{ tile: this.#tile, reading }]);
    this.#update();
  }

  /** @param {string} text */
  #type(text) {
    clearTimeout(this.#typing?.timer);
    this.#typing = { text, saved: false, timer: setTimeout(() => this.#saveTyping(), typingPause) };
    set(document.body, { "data-save": "saving" });
    this.#update();
  }

  #saveTyping() {
    if (!this.#typing || this.#typing.saved) return;
    clearTimeout(this.#typing.timer);
    this.#typing.saved = true;
    this.#store([{ tile: this.#tile, reading: this.#typing.text }]);
  }

  #endTyping() {
    if (!this.#typing) return;
    if (this.#typing.saved && this.#tile.box.unreadable) tell(word("not-a-value", this.#typing.text));
    this.#saveTyping();
    this.#typing = undefined;
    this.#update();
  }

  /** @param {number} index */
  #choose(index) {
    this.settle();
    this.#cursor = index;
    this.#handled = true;
    this.#update();
  }

  /**
   * Marks a crop as odd. One that is odd already is chosen by a first touch, and put back by a second.
   * @param {number} index
   */
  #touch(index) {
    const again = this.#handled && index === this.#cursor;
    this.#choose(index);
    const { group, box } = this.#tile;
    if (readingOf(this.#tile) === usual(group)) this.#say(suggestions(group, box)[0]);
    else if (again) this.#say(usual(group));
  }

  #suggest() {
    const offered = suggestions(this.#tile.group, this.#tile.box);
    this.#say(offered[(offered.indexOf(readingOf(this.#tile)) + 1) % offered.length]);
  }

  #open() {
    this.settle();
    const { who, where, place } = this.#tile.box;
    showPage(place.page, `${who} · ${where}`, place.rect);
  }

  /** @param {number} by */
  #move(by) {
    if (this.#at + by >= this.#screens.length) this.#onward();
    else if (this.#at + by >= 0) this.#go(this.#at + by);
  }

  /** @param {KeyboardEvent | MouseEvent} event */
  #confirm(event) {
    this.settle();
    if (!mayDecide(event)) return;
    if (!whollyInView(this.#elements)) return tell(word("out-of-view"));
    const unread = this.#tiles.filter(({ box }) => !isRead(box));
    if (unread.length > 0) this.#store(unread.map((tile) => ({ tile, reading: usual(tile.group) })));
    this.#update();
    const next = nextWanted(this.#screens, this.#at, (screen) => !isFinished(screen));
    if (next >= 0) this.#go(next);
    else if (unread.length > 0 && this.#only !== "") this.#onward("boxes");
    else if (unread.length > 0) this.#onward();
    else this.#move(1);
  }

  /**
   * @param {string} key
   * @param {KeyboardEvent} event
   */
  press(key, event) {
    if (!this.#tile) return false;
    const character = numberCharacter(key);
    const typed = this.#typing?.text;
    if (key.startsWith("Arrow")) this.#choose(neighbour(this.#tiles, this.#cursor, key));
    else if (key === "PageUp" || key === "[") this.#move(-1);
    else if (key === "PageDown" || key === "]") this.#move(1);
    else if (key === "Enter") {
      // Whoever ends a number with Enter has not looked at the rest of the screen.
      if (typed === undefined) this.#confirm(event);
      else this.#endTyping();
    } else if (event.repeat) return key.length === 1;
    else if (character) this.#type((typed ?? "") + character);
    else if (key === "Backspace" && typed !== undefined) this.#type(typed.slice(0, -1));
    else if (key === "Backspace" || key === "Delete") this.#say("");
    else if (key === "?") this.#say(illegible);
    else if (key === "Escape") this.#say(usual(this.#tile.group));
    else if (key === " ") this.#suggest();
    else if (key === ";") this.#open();
    else if (key === "=" || key === "F2") {
      this.#endTyping();
      this.#bar.edit();
    } else if (this.#tiles[letters.indexOf(key)]) this.#touch(letters.indexOf(key));
    else return false;
    return true;
  }
}

// Goes through a projector page as a clicker does, and reports what the class could not read. It shares no code with the page.

/** @typedef {{element: Element, name: string, frame: () => DOMRect}} Piece A word, a symbol of a formula, or a picture. */

const drawnWhole = "svg, img, mi, mn, mo, mtext";

/** Where mathematics is set small on any blackboard. */
const scripts = ":is(msub, msup, msubsup, mover, munder, munderover, mroot) > :not(:first-child), mfrac mfrac, svg, img";

/**
 * @param {Element} element
 * @returns {Piece[]}
 */
function pieces(element) {
  if (element.matches(drawnWhole)) return [{ element, name: element.textContent?.trim().slice(0, 20) || element.localName, frame: () => element.getBoundingClientRect() }];
  return [...element.childNodes].flatMap((node) => {
    if (node instanceof Element) return pieces(node);
    // A few letters at a time, since Japanese and Thai have no spaces to wrap at.
    return [...(node.textContent ?? "").matchAll(/\S{1,4}/gu)].map((word) => {
      const range = document.createRange();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      return { element, name: `${word[0]} of "${node.textContent?.trim().slice(0, 30)}"`, frame: () => range.getClientRects()[0] ?? new DOMRect() };
    });
  });
}

/**
 * @param {DOMRect} frame
 * @param {Element} view
 */
function within(frame, view) {
  const { left, top } = view.getBoundingClientRect();
  const [right, bottom] = [Math.min(left + view.clientWidth, innerWidth), Math.min(top + view.clientHeight, innerHeight)];
  const start = frame.height > bottom - top ? frame.bottom : frame.top; // of a bracket taller than the screen, its end will do
  return frame.left >= left - 2 && frame.right <= right + 2 && start >= top - 2 && frame.bottom <= bottom + 2;
}

/** @param {string} key */
function press(key) {
  const before = location.hash;
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  return location.hash !== before;
}

/** @param {Piece} piece */
const isShown = ({ element }) => element.checkVisibility({ visibilityProperty: true });

/**
 * Presses Page Down to the end and Page Up to the beginning.
 * @returns {{faults: string[], smallest: number, steps: number[]}} the size of the smallest text, and how many presses add to each slide's working
 */
export function walk() {
  /** @type {string[]} */
  const faults = [];
  /** @type {number[]} */
  const steps = [];
  let smallest = Infinity;
  press("Home");
  const trail = [location.hash];
  for (const slide of document.querySelectorAll("main > .problem")) {
    const view = /** @type {Element} */ (slide.querySelector(".view"));
    // The answered question repeats the asked one, apart from its blanks.
    let hidden = pieces(view).filter(({ element, frame }) => frame().width > 0 && (!element.closest(".answered") || element.closest(".blank, .entry")));
    for (const { element } of [...hidden, ...[...document.querySelectorAll(".convention")].flatMap(pieces)]) {
      if (!element.closest(scripts)) smallest = Math.min(smallest, parseFloat(getComputedStyle(element).fontSize));
    }
    /** @type {Piece[]} */
    let unread = [];
    let working = 0;
    const blame = (/** @type {Piece[]} */ list, /** @type {string} */ fault) => list.length > 0 && faults.push(`${trail.at(-1)}: ${list[0].name} ${fault}`);
    for (let moved = true; moved && slide.checkVisibility(); ) {
      const fresh = hidden.filter(isShown);
      if (fresh.length > 0) {
        blame(unread, "was never in view before the next step");
        [hidden, unread] = [hidden.filter((piece) => !isShown(piece)), fresh];
        if (fresh.some(({ element }) => element.closest(".steps"))) working++;
        const drawn = [...view.querySelectorAll(".answered .figure")].flatMap(pieces).filter(isShown); // an answer may be on a figure
        if (![...fresh, ...(fresh[0].element.closest(".answered") ? drawn : [])].some(({ frame }) => within(frame(), view))) blame(fresh, "is out of view when it appears");
      }
      unread = unread.filter(({ frame }) => !within(frame(), view));
      moved = press("PageDown");
      if (moved) trail.push(location.hash);
    }
    blame(unread, "was never in view");
    blame(hidden, "was never shown");
    if (!slide.matches(".reading, :has(> h2 > .title:empty)")) steps.push(working); // a sheet's own text or question has no working
  }
  const back = [location.hash];
  while (press("PageUp")) back.unshift(location.hash);
  if (back.join() !== trail.join()) faults.push(`the way back is ${back}, but the way there was ${trail}`);
  return { faults, smallest, steps };
}

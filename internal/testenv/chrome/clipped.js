// Finds what a reader cannot see, or can hardly read, on a page. clipped.go runs it in a tab.

/** @typedef {{left: number, right: number, top: number, bottom: number}} Box */
/** @typedef {{element: Element, box: Box, name: string, isText: boolean}} Piece */

/** Pixels by which rounding may put one edge past another. */
const slack = 1.5;

/** The narrowest column that is comfortable to read, in ems. */
const narrowestColumn = 15;

/** Elements that are drawn as one piece. A glyph of a maths font is far smaller than its line. */
const drawnWhole = "svg, img, canvas, video, iframe, input, select, textarea, mi, mn, mo, ms, mtext";

/**
 * Names an element as a selector would, after its parent.
 * @param {Element} element
 * @returns {string}
 */
function describe(element) {
  const names = [element.parentElement, element].map((e) => (e ? [e.localName, ...e.classList].join(".") : ""));
  return names.join(" > ");
}

/**
 * Yields each visible line of text, and each visible element that is drawn whole or has a border.
 * @param {Element} element
 * @returns {Generator<Piece>}
 */
function* pieces(element) {
  const style = getComputedStyle(element);
  const frame = element.getBoundingClientRect();
  const forScreenReaders = style.position === "absolute" && frame.width <= 1 && frame.height <= 1;
  if (style.display === "none" || forScreenReaders) return;
  const visible = style.display === "contents" || element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const whole = element.matches(drawnWhole);
  if (visible && frame.width > 0 && (whole || parseFloat(style.borderRightWidth) > 0)) {
    yield { element: element.parentElement ?? element, box: frame, name: describe(element), isText: false };
  }
  if (whole) return;
  for (const node of element.childNodes) {
    if (node instanceof Element) {
      yield* pieces(node);
    } else if (visible && node instanceof Text && node.data.trim()) {
      // Spaces at the end of a line may hang outside its box.
      const range = document.createRange();
      range.setStart(node, node.data.length - node.data.trimStart().length);
      range.setEnd(node, node.data.trimEnd().length);
      const name = `"${node.data.trim().slice(0, 40)}" in ${describe(element)}`;
      for (const line of range.getClientRects()) {
        // A font leaves room above and below its letters.
        const spare = line.height / 4;
        const box = { left: line.left, right: line.right, top: line.top + spare, bottom: line.bottom - spare };
        if (line.width > 0) yield { element, box, name, isText: true };
      }
    }
  }
}

/**
 * Returns the next element out whose overflow applies to this one.
 * @param {Element} element
 * @returns {Element | null}
 */
function container(element) {
  const positioned = ["absolute", "fixed"].includes(getComputedStyle(element).position);
  return positioned && element instanceof HTMLElement ? element.offsetParent : element.parentElement;
}

/**
 * Says how a piece is cut, or gives "" if the reader can see or scroll to all of it.
 * @param {Piece} piece
 * @param {number} width of the screen
 * @returns {string}
 */
function cut(piece, width) {
  let { left, right, top, bottom } = piece.box;
  const root = document.documentElement;
  // The overflow of the root is the screen's, and so is the body's if the root sets none.
  const screen = getComputedStyle(root).overflow === "visible" ? document.body : root;
  for (let e = /** @type {Element | null} */ (piece.element); e && e !== root && e !== screen; e = container(e)) {
    const style = getComputedStyle(e);
    if (style.overflow === "visible" || ["inline", "contents"].includes(style.display)) continue;
    const frame = e.getBoundingClientRect();
    if (["auto", "scroll"].includes(style.overflowX)) {
      if (left < frame.left - e.scrollLeft - slack) return `starts before ${describe(e)}, which cannot scroll back to it`;
      ({ left, right } = frame);
    } else if (style.overflowX !== "visible" && (left < frame.left - slack || right > frame.right + slack)) {
      return `is cut by the side of ${describe(e)}`;
    }
    if (["auto", "scroll"].includes(style.overflowY)) {
      if (top < frame.top - e.scrollTop - slack) return `starts above ${describe(e)}, which cannot scroll back to it`;
      ({ top, bottom } = frame);
    } else if (style.overflowY !== "visible" && (top < frame.top - slack || bottom > frame.bottom + slack)) {
      return `is cut by the top or bottom of ${describe(e)}`;
    }
  }
  if (left + scrollX < -slack || right + scrollX > width + slack) return "is cut by the edge of the screen";
  const scrollsDown = !["hidden", "clip"].includes(getComputedStyle(screen).overflowY);
  if (top + scrollY < -slack || (!scrollsDown && bottom > innerHeight + slack)) return "is cut by the top or bottom of the screen";
  return "";
}

/**
 * Says which text wraps in a narrow column beside a float, or gives "" if none does.
 * @param {Element} float
 * @param {Piece[]} lines
 * @returns {string}
 */
function squeezed(float, lines) {
  const parent = float.parentElement;
  if (!parent) return "";
  const [frame, outer] = [float.getBoundingClientRect(), parent.getBoundingClientRect()];
  const room = Math.max(frame.left - outer.left, outer.right - frame.right);
  if (room >= narrowestColumn * parseFloat(getComputedStyle(parent).fontSize)) return "";
  const beside = lines.filter(
    ({ element, box }) => box.top < frame.bottom && box.bottom > frame.top && !float.contains(element) && box.left < outer.right && box.right > outer.left,
  );
  const wraps = beside.some(({ box }) => box.top > beside[0].box.bottom);
  return wraps ? `${beside[0].name} is squeezed into ${Math.round(room)} px beside ${describe(float)}` : "";
}

/**
 * Lists the faults of the page, each once.
 * @param {number} width of the screen
 * @returns {string[]}
 */
export function findClipped(width) {
  /** @type {string[]} */
  const faults = [];
  const pageWidth = document.documentElement.scrollWidth;
  if (pageWidth > width + slack) faults.push(`the page is ${pageWidth} px wide, on a screen of ${width}`);
  const all = [...pieces(document.body)];
  for (const piece of all) {
    const how = cut(piece, width);
    if (how) faults.push(`${piece.name} ${how}`);
  }
  const lines = all.filter((piece) => piece.isText);
  for (const element of document.body.querySelectorAll("*")) {
    if (getComputedStyle(element).float !== "none" && element.checkVisibility()) faults.push(squeezed(element, lines));
  }
  return [...new Set(faults)].filter(Boolean);
}

/**
 * Lists the boxes that the reader has to scroll sideways.
 * @returns {string[]}
 */
export function findScrolling() {
  return [...document.body.querySelectorAll("*")]
    .filter((e) => e.scrollWidth > e.clientWidth + slack && ["auto", "scroll"].includes(getComputedStyle(e).overflowX))
    .map((e) => `"${e.textContent?.trim().replace(/\s+/g, " ").slice(0, 40)}" in ${describe(e)} is ${e.scrollWidth} px wide, in a box of ${e.clientWidth}`);
}

// Measures a paper's boxes and columns. layout_test.go runs it in a tab.

const pixelsPerMM = 96 / 25.4;

/** Millimetres by which rounding may put one edge past another. */
const slack = 0.2;

/**
 * Names an element by its class and its problem.
 * @param {Element} element
 */
function describe(element) {
  const place = element.closest(".problem, .solution, .answers-of, .sheet-text");
  return `${element.localName}.${element.getAttribute("class")} in "${place?.textContent?.trim().slice(0, 40)}"`;
}

/**
 * Lists the boxes that are too small to write √3/2 in, brackets and commas that have left their boxes, and whatever stands outside its column or frame.
 * @param {boolean} isKey nobody writes on a key
 * @returns {{boxes: number, faults: string[]}}
 */
export function measureBoxes(isKey) {
  /** @type {Set<string>} */
  const faults = new Set();
  const boxes = isKey ? [] : [...document.querySelectorAll(".cell, .line, td:has(> .entry)")];
  for (const box of boxes) {
    const frame = box.getBoundingClientRect();
    const [width, height] = [frame.width / pixelsPerMM, frame.height / pixelsPerMM];
    if (width < 11 - slack || height < (box.matches(".cell, .paper:not(.compact) td") ? 9 : 8) - slack) faults.add(`${describe(box)} is ${width.toFixed(1)} × ${height.toFixed(1)} mm`);
  }
  for (const tuple of document.querySelectorAll(".tuple")) {
    const lines = [...tuple.querySelectorAll(".line")].map((line) => line.getBoundingClientRect());
    const texts = document.createTreeWalker(tuple, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const range = document.createRange();
      range.selectNode(texts.currentNode);
      const { top, bottom } = range.getBoundingClientRect();
      const middle = (top + bottom) / 2;
      if (!lines.some((line) => line.top < middle && middle < line.bottom)) faults.add(`${describe(tuple)} has "${texts.currentNode.textContent}" alone on a line`);
    }
  }
  for (const place of document.querySelectorAll(".problem, .solution, .answers-of, .sheet-text")) {
    const columns = [...place.getClientRects()];
    for (const element of place.querySelectorAll("table, math, .grid, .line, .note, .option, .label, .figure > svg, img, pre")) {
      for (const { left, right, width } of element.getClientRects()) {
        const inside = columns.some((column) => left > column.left - slack * pixelsPerMM && right < column.right + slack * pixelsPerMM);
        if (width > 0 && !inside) faults.add(`${describe(element)} is outside its column`);
      }
    }
  }
  return { boxes: boxes.length, faults: [...faults] };
}

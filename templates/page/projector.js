"use strict";
const main = document.querySelector("main");
const buttons = [...document.querySelectorAll("button.go")];

// sentences wraps each sentence of a paragraph in an element, and returns those.
function sentences(paragraph) {
  const parts = [];
  let open = null;
  const put = (node, ends) => {
    if (!open) parts.push((open = document.createElement("span")));
    open.append(node);
    if (ends) open = null;
  };
  for (const node of [...paragraph.childNodes]) {
    if (node.nodeType === Node.TEXT_NODE) {
      const afterStop = /[.?]$/.test(open?.textContent ?? "") && /^\s/.test(node.data);
      if (afterStop) open = null;
      for (const text of node.data.split(/(?<=。|[.?]\s)/)) put(text, /(。|[.?]\s)$/.test(text));
      node.remove();
    } else if (node.matches("math[display=block]")) {
      open = null;
      put(node, true);
    } else {
      put(node, /。$/.test(node.textContent));
    }
  }
  paragraph.append(...parts);
  return parts;
}

// pieces returns the parts of a solution's block in reading order: its
// sentences, items and rows, and each link in a chain of equalities.
function pieces(block) {
  const within = (selector) => [...block.querySelectorAll(selector)];
  if (block.matches("p")) {
    return sentences(block).flatMap((s) => {
      const display = s.querySelector(":scope > math[display=block]");
      return display ? pieces(display) : s.textContent.trim() ? [s] : [];
    });
  }
  const parts = block.matches("ol, ul") ? within(":scope > li")
    : block.matches("table") ? within("tbody > tr")
    : block.matches("math.tx-wrap") ? within(":scope > mrow").slice(1) // the left-hand side is no step by itself
    : within(".tx-aligned > mtr, .tx-lines > mtr");
  return [block, ...parts.slice(1)];
}

// A slide's steps are its working, then its answers, then its likely slips.
const slides = [...main.children].map((problem) => {
  const working = [...problem.querySelectorAll(".steps > :not(h3)")].flatMap(pieces);
  const slips = [...problem.querySelectorAll(".hints li")];
  const steps = [...working, problem.querySelector(".answered"), ...slips].map((element) => [element]);
  steps[steps.length - slips.length]?.push(problem.querySelector(".hints"));
  if (working.length + slips.length > 0) steps[working.length > 0 ? 0 : 1].push(problem.querySelector(".solution"));
  return { problem, steps };
});
let at = 0, shown = 0;

// fit finds the largest size at which all of the slide, hidden steps too, is in view.
function fit() {
  const { problem } = slides[at];
  let fits = 1, tooLarge = Math.max(1, innerWidth / 520);
  for (let i = 0; i < 8; i++) {
    problem.style.zoom = (fits + tooLarge) / 2;
    const spills = main.scrollHeight > main.clientHeight || main.scrollWidth > main.clientWidth;
    [fits, tooLarge] = spills ? [fits, +problem.style.zoom] : [+problem.style.zoom, tooLarge];
  }
  problem.style.zoom = fits;
}

function show(slide, count) {
  if (!slides[slide]) return;
  const moved = !slides[slide].problem.classList.contains("current");
  const { steps } = slides[slide];
  [at, shown] = [slide, Math.min(count, steps.length)];
  slides.forEach(({ problem }, i) => {
    problem.classList.toggle("current", i === at);
    buttons[i].setAttribute("aria-current", i === at);
  });
  steps.forEach((step, i) => step.forEach((element) => element.classList.toggle("waiting", i >= shown)));
  if (moved) fit();
  (steps[shown - 1]?.[0] ?? slides[at].problem.firstElementChild).scrollIntoView({ block: "nearest" });
}

const next = () => (shown < slides[at].steps.length ? show(at, shown + 1) : show(at + 1, 0));
const back = () => (shown > 0 ? show(at, shown - 1) : show(at - 1, Infinity));
const keys = {
  ArrowRight: next, ArrowDown: next, PageDown: next, " ": next, Enter: next,
  ArrowLeft: back, ArrowUp: back, PageUp: back, Backspace: back,
  Home: () => show(at, 0), End: () => show(at, Infinity),
};
addEventListener("keydown", (event) => {
  const pressesButton = event.target.matches?.("button") && (event.key === " " || event.key === "Enter");
  if (!keys[event.key] || pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key]();
});
// A clicked button gives up the focus, so that Space goes on to the next step.
const onClick = (element, act) => element.addEventListener("click", (event) => {
  act();
  if (event.detail > 0) element.blur();
});
onClick(main, next);
onClick(document.getElementById("next"), next);
onClick(document.getElementById("back"), back);
buttons.forEach((button, i) => onClick(button, () => show(i, 0)));
addEventListener("resize", fit);
document.body.classList.add("live");
document.querySelector("nav").hidden = false;
show(0, 0);
document.fonts.ready.then(fit);

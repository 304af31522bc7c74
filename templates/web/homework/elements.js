// Finds the elements of page.html.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function typedElement(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return found;
}

/** @param {string} id */
export function element(id) {
  return typedElement(id, HTMLElement);
}

/**
 * Shows a message. The same one is not set again, since a screen reader would repeat it.
 * @param {string} id
 * @param {string} text
 */
export function say(id, text, fault = false) {
  const place = element(id);
  if (place.textContent !== text) place.textContent = text;
  place.classList.toggle("fault", fault);
}

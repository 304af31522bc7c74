// Runs on every page of the site.

import { remember } from "./language.js";

remember(document.documentElement.lang);

// Another language opens at the same place.
for (const link of document.querySelectorAll(".site-languages a")) {
  link.addEventListener("click", () => {
    Object.assign(link, { search: location.search, hash: location.hash });
  });
}

// Sends the reader from the site's address to their language.

import { choose, preferences } from "./language.js";

const offered = [...document.querySelectorAll("a")].map((link) => link.hreflang);
location.replace(`${choose(preferences(), offered)}/index.html`);

// The site's own script is published under this name, since a worker or JupyterLite has no import map to find it by.
export { unpack } from "../site/unpack.js";

// Shows the saved figures and players of a notebook that is not trusted, which Jupyter would hide,
// in ways that give their scripts no hold on the site.

/** @import {MimeModel, Modules, RenderMimeRegistry} from "./jupyter.js" */

const frameHead = `<!DOCTYPE html>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<style>html { overflow-y: hidden; background: #fff; color: #111; font: 14px sans-serif; } body { margin: 0; }</style>
<script>new ResizeObserver(() => parent.postMessage(document.documentElement.offsetHeight, "*")).observe(document.documentElement);</script>`;

/** @param {string} html */
function sandbox(html) {
  const frame = document.createElement("iframe");
  frame.className = "lite-sandbox";
  frame.sandbox.add("allow-scripts");
  frame.srcdoc = frameHead + html;
  return frame;
}

/** @param {MessageEvent} message from a sandbox, with its height */
function fitSandbox({ source, data }) {
  for (const frame of document.querySelectorAll("iframe")) {
    if (frame.className === "lite-sandbox" && frame.contentWindow === source) frame.style.height = `${Number(data)}px`;
  }
}

/**
 * @param {Modules["rendermime"]} rendermime
 * @param {RenderMimeRegistry} registry
 */
export function showUntrustedOutputs({ RenderedHTML, RenderedSVG }, registry) {
  class HTML extends RenderedHTML {
    /** @param {MimeModel} model */
    async render(model) {
      if (model.trusted) return super.render(model);
      this.node.replaceChildren(sandbox(String(model.data["text/html"])));
    }
  }
  class SVG extends RenderedSVG {
    /** @param {MimeModel} model which becomes an <img>, where no script runs */
    render({ data, metadata }) {
      return super.render({ data, metadata, trusted: true });
    }
  }
  // The ranks are those of the factories that these replace.
  registry.addFactory({ safe: true, mimeTypes: ["text/html"], defaultRank: 50, createRenderer: (options) => new HTML(options) });
  registry.addFactory({ safe: true, mimeTypes: ["image/svg+xml"], defaultRank: 80, createRenderer: (options) => new SVG(options) });
  addEventListener("message", fitSandbox);
}

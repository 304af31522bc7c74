// Defines the player's element, given its name. Comments must have lines of their own.
(tag => {
  if (customElements.get(tag)) return;

  const icons = {
    play: "M4 2l10 6-10 6z",
    pause: "M3 2h4v12H3zM9 2h4v12H9z",
    back: "M3 3h2v10H3zM13 3v10L6 8z",
    on: "M11 3h2v10h-2zM3 3v10l7-5z",
  };
  const buttons = ["play", "back", "on"];
  const button = name => `<button type="button" class="${name}"><svg viewBox="0 0 16 16" aria-hidden="true"><path/></svg></button>`;
  // The controls take the page's text colour, so they suit light and dark themes.
  const layout = `<style>
    :host{display:block}
    .stage>svg{display:block;width:100%;height:auto}
    .bar{display:flex;flex-wrap:wrap;align-items:center;gap:4px;padding:6px 2px;font:13px system-ui,sans-serif}
    button{width:32px;height:28px;padding:6px;color:inherit;background:#8882;border:1px solid #888;border-radius:4px;cursor:pointer}
    button:hover{background:#8884}
    button svg{display:block;width:100%;height:100%;fill:currentColor}
    input{flex:1;min-width:80px;margin:0 8px;accent-color:#2b8cc9}
    :focus-visible{outline:2px solid #2b8cc9;outline-offset:1px}
    .caption{text-align:right;white-space:nowrap;font-variant-numeric:tabular-nums}
    @media print{button,input{display:none}}
    </style><div class="stage"></div><div class="bar" role="group">
    ${buttons.map(button).join("")}
    <input type="range" min="0"><span class="caption" aria-hidden="true"></span></div>`;

  // See appendDelta for the format.
  const rebuild = (prev, delta) => {
    const parts = [];
    for (let i = 0, end = 0; i < delta.length; i++) {
      if (typeof delta[i] == "string") {
        parts.push(delta[i]);
      } else {
        const from = end + delta[i];
        end = from + delta[++i];
        parts.push(prev.slice(from, end));
      }
    }
    return parts.join("");
  };

  customElements.define(tag, class extends HTMLElement {
    connectedCallback() {
      if (this.shadowRoot) return;
      const still = this.previousElementSibling;
      const bytes = Uint8Array.from(atob(still.getAttribute("src").split(",")[1]), c => c.charCodeAt(0));
      let frame = new TextDecoder().decode(bytes);
      this.frames = JSON.parse(this.dataset.frames).map(delta => frame = rebuild(frame, delta));
      this.last = this.frames.length - 1;
      this.settings = JSON.parse(this.dataset.settings);

      this.attachShadow({mode: "open"}).innerHTML = layout;
      still.style.display = "none";
      for (const name of buttons) this.offer(name, name);
      const range = this.find("input");
      range.max = this.last;
      range.setAttribute("aria-label", this.settings.name);
      this.find(".bar").setAttribute("aria-label", still.alt);
      this.find(".caption").style.minWidth = Math.max(...this.settings.captions.map(c => c.length)) + "ch";

      range.oninput = () => this.seek(+range.value);
      this.find(".play").onclick = () => this.toggle();
      this.find(".back").onclick = () => this.seek(this.at - 1);
      this.find(".on").onclick = () => this.seek(this.at + 1);
      this.shadowRoot.addEventListener("keydown", e => this.key(e));
      this.show(this.settings.still);
    }

    disconnectedCallback() {
      if (this.shadowRoot) this.pause();
    }

    find(selector) {
      return this.shadowRoot.querySelector(selector);
    }

    key(e) {
      if (e.altKey || e.ctrlKey || e.metaKey) return;
      const to = {
        ArrowLeft: this.at - 1, ArrowDown: this.at - 1, ArrowRight: this.at + 1, ArrowUp: this.at + 1,
        PageDown: this.at - 10, PageUp: this.at + 10, Home: 0, End: this.last,
      }[e.key];
      if (to !== undefined) this.seek(to);
      else if (e.key != " " && e.key != "Enter") return;
      else if (e.target.matches("button")) e.target.click();
      else this.toggle();
      // The notebook around the player has its own uses for these keys.
      e.preventDefault();
      e.stopPropagation();
    }

    show(i) {
      this.at = i;
      const caption = this.settings.captions[i], range = this.find("input");
      this.find(".stage").innerHTML = this.frames[i];
      this.find(".caption").textContent = caption;
      range.value = i;
      range.setAttribute("aria-valuetext", caption);
    }

    seek(i) {
      this.pause();
      this.show(Math.max(0, Math.min(this.last, i)));
    }

    toggle() {
      if (this.request) return this.pause();
      const first = this.at == this.last ? 0 : this.at;
      let start;
      // Frames follow the clock, so a slow machine skips some and keeps the speed.
      const tick = now => {
        start ??= now;
        let i = first + Math.floor((now - start) * this.settings.rate / 1000);
        if (this.settings.loop) i %= this.frames.length;
        else if (i >= this.last) return this.seek(this.last);
        if (i != this.at) this.show(i);
        this.request = requestAnimationFrame(tick);
      };
      this.request = requestAnimationFrame(tick);
      this.offer("play", "pause");
    }

    pause() {
      cancelAnimationFrame(this.request);
      this.request = 0;
      this.offer("play", "play");
    }

    offer(name, action) {
      const control = this.find("." + name);
      control.title = this.settings.buttons[action];
      control.setAttribute("aria-label", control.title);
      control.querySelector("path").setAttribute("d", icons[action]);
    }
  });
})

package plots

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/dotcross/internal/testenv/chrome"
)

// The layout only estimates the width of text, so a browser checks it with real fonts.
func TestTextFitsInABrowser(t *testing.T) {
	t.Parallel()
	var page strings.Builder
	for seed := range uint64(6) {
		lang := [...]string{"en", "ja", "th"}[seed%3]
		for name, p := range randomScenes(t, seed, lang) {
			source, err := p.SVG()
			if err != nil {
				t.Fatal(err)
			}
			fmt.Fprintf(&page, `<div title="%s, %s, seed %d">%s</div>`, name, lang, seed, source)
		}
	}
	html, err := json.Marshal(page.String())
	if err != nil {
		t.Fatal(err)
	}
	script := `document.body.innerHTML = ` + string(html) + `;
		const faults = [];
		let measured = 0;
		for (const svg of document.querySelectorAll("svg")) {
			const boxes = [...svg.querySelectorAll("text")].map(t => {
				const b = t.getBBox(), y = +t.getAttribute("y");
				return {text: t.textContent, left: b.x, right: b.x + b.width, top: y - 0.72 * t.getAttribute("font-size"), bottom: y};
			});
			boxes.forEach((a, i) => {
				const report = what => faults.push(svg.parentNode.title + ": " + a.text + " " + what);
				if (a.right > a.left) measured++;
				if (a.left < 0 || a.right > svg.viewBox.baseVal.width) report("leaves the page");
				for (const b of boxes.slice(0, i)) {
					if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom) report("overlaps " + b.text);
				}
			});
		}
		({faults, measured})`
	type outcome struct {
		Faults   []string `json:"faults"`
		Measured int      `json:"measured"`
	}
	result, err := chromedp.Run(chrome.New(t), chromedp.Evaluate[outcome](script))
	if err != nil {
		t.Fatal(err)
	}
	if result.Measured < 1000 {
		t.Errorf("only %d texts were measured", result.Measured)
	}
	for _, fault := range result.Faults {
		t.Error(fault)
	}
}

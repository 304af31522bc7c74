package player_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/dotcross/internal/testenv/chrome"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/plots"
)

// awkward would end the player's markup or run, if it were not kept as text.
const awkward = `</script><img src=x onerror="window.ran=1"> 'a' & $b$ 𠮷ที่`

// counter returns the HTML of an animation whose frames say their numbers.
func counter(t *testing.T, frames int, name string, set func(*plots.Animation)) string {
	t.Helper()
	a := plots.Animate(frames, func(i int) *plots.Figure {
		return plots.Plane(plots.Text(mathkit.V2(float64(i), 0), fmt.Sprint(name, "#", i))).Size(600, 100).Bare()
	})
	set(a)
	html, err := a.HTML()
	if err != nil {
		t.Fatal(err)
	}
	return html
}

type tab struct {
	*testing.T
	ctx context.Context
}

func (t tab) do(steps ...chromedp.Action[chromedp.Void]) {
	t.Helper()
	if err := chromedp.Do(t.ctx, steps...); err != nil {
		t.Fatal(err)
	}
}

// until waits for a JavaScript condition to hold.
func (t tab) until(condition string, values ...any) {
	t.Helper()
	chrome.Until(t, t.ctx, fmt.Sprintf(condition, values...))
}

// spot returns the place on the screen that is some share of the way along a control.
func (t tab) spot(player int, selector string, share float64) (x, y float64) {
	t.Helper()
	at, err := chromedp.Run(t.ctx, chromedp.Evaluate[[2]float64](fmt.Sprintf(
		`(b => [b.x + %v*b.width, b.y + b.height/2])(part(%d, %q).getBoundingClientRect())`, share, player, selector)))
	if err != nil {
		t.Fatal(err)
	}
	return at[0], at[1]
}

func (t tab) click(player int, selector string) {
	t.Helper()
	t.do(chromedp.MouseClickXY(t.spot(player, selector, 0.5)))
}

const helpers = `<!DOCTYPE html><meta charset="utf-8"><link rel="icon" href="data:,"><script>
const part = (n, selector) => document.querySelectorAll("[data-frames]")[n].shadowRoot.querySelector(selector);
const shown = n => part(n, ".stage text").textContent;
const frame = n => +shown(n).split("#")[1];
const playing = n => ["Pause", "一時停止"].includes(part(n, ".play").getAttribute("aria-label"));
let escaped = 0;
addEventListener("keydown", () => escaped++);
addEventListener("error", () => window.failed = true);
</script>`

func TestTwoPlayersOnOnePage(test *testing.T) {
	test.Parallel()
	first := counter(test, 41, "a", func(a *plots.Animation) { a.Rate(100).Language("ja") })
	second := counter(test, 21, awkward, func(a *plots.Animation) {
		a.Still(3).Loop().Alt(awkward).Captions(func(i int) string { return fmt.Sprint("'<", i) })
	})
	var strays atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/no-scripts" {
			w.Header().Set("Content-Security-Policy", "script-src 'none'")
		} else if r.URL.Path != "/" {
			strays.Add(1)
		}
		fmt.Fprint(w, helpers, first, second)
	}))
	defer server.Close()
	t := tab{test, chrome.New(test)}
	t.do(chromedp.Navigate(server.URL))

	// Each opens on its own still frame, and text stays text.
	t.until(`shown(0) == "a#40" && shown(1) == %q && document.images[1].alt == %q`, awkward+"#3", awkward)
	t.until(`[...document.images].every(i => !i.checkVisibility())`)
	t.until(`part(0, ".play").title == "再生" && part(0, ".on").title == "1 コマ進む" && part(1, ".back").title == "Step back"`)

	// Step, then drag the first scrubber from its middle to its start.
	t.click(0, ".back")
	t.click(1, ".on")
	t.until(`frame(0) == 39 && frame(1) == 4 && part(1, "input").getAttribute("aria-valuetext") == "'<4"`)
	x, y := t.spot(0, "input", 0.5)
	t.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMousePressed, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	t.until(`frame(0) == 20`)
	x, y = t.spot(0, "input", 0)
	t.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y, chromedp.ButtonLeft))
	t.until(`frame(0) == 0 && frame(1) == 4`)
	t.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))

	// The first plays to its end and stops; the second goes round until it is paused.
	t.click(0, ".play")
	t.until(`frame(0) == 40 && !playing(0) && frame(1) == 4`)
	t.click(1, ".play")
	t.until(`frame(1) > 4 && playing(1)`)
	t.until(`frame(1) < 4 && playing(1) && frame(0) == 40`)
	t.click(1, ".play")
	t.until(`!playing(1)`)

	// The keys work from any control, and do not reach the page.
	t.click(1, "input")
	t.until(`frame(1) == 10`)
	for _, c := range []struct {
		key  string
		want int
	}{{kb.ArrowRight, 11}, {kb.Home, 0}, {kb.ArrowLeft, 0}, {kb.PageUp, 10}, {kb.End, 20}, {kb.ArrowLeft, 19}} {
		t.do(chromedp.KeyEvent(c.key))
		t.until(`frame(1) == %d && frame(0) == 40 && escaped == 0`, c.want)
	}
	t.do(chromedp.KeyEvent(" "))
	t.until(`playing(1)`)

	// A notebook takes outputs off the page as it scrolls, and renders them again from their text.
	t.until(`(window.taken = document.body.lastElementChild, taken.remove(), document.body.append(taken), true)`)
	t.until(`!playing(1)`)
	t.until(`(document.body.append(document.createRange().createContextualFragment(%q)), true)`, first)
	t.click(2, ".back")
	t.until(`frame(2) == 39 && frame(0) == 40 && !window.ran && !window.failed`)

	t.do(chromedp.Navigate(server.URL + "/no-scripts"))
	stills, err := chromedp.Run(t.ctx, chromedp.Evaluate[int](`[...document.images].filter(i => i.checkVisibility() && i.naturalWidth > 100).length`))
	if stills != 2 || err != nil {
		t.Errorf("without scripts, %d still frames show (%v); want 2", stills, err)
	}
	if n := strays.Load(); n > 0 {
		t.Errorf("the players made %d requests", n)
	}
}

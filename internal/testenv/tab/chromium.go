package tab

import (
	"context"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/dotcross/internal/testenv/chrome"
)

// Chromium returns a tab in a browser that closes when the test ends. It skips as [chrome.Need] does.
func Chromium(t testing.TB) *Tab {
	t.Helper()
	downloads := t.TempDir()
	c := chromium{chrome.New(t)}
	tab := &Tab{t, c, downloads}
	_, err := chromedp.Call(c.tab, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads})
	tab.must("allowing downloads", err)
	return tab
}

// Chromedp returns the context of a tab in Chromium, for what only that browser can do, and nil for Firefox.
func (tab *Tab) Chromedp() context.Context {
	c, _ := tab.driver.(chromium)
	return c.tab
}

type chromium struct{ tab context.Context }

func (c chromium) do(action chromedp.Action[chromedp.Void]) error {
	_, err := chromedp.Run(c.tab, action)
	return err
}

func (c chromium) open(address string) error { return c.do(chromedp.Navigate(address)) }
func (c chromium) reload() error             { return c.do(chromedp.Reload()) }
func (c chromium) click(x, y float64) error  { return c.do(chromedp.MouseClickXY(x, y)) }

func (c chromium) evaluate(expression string) (string, error) {
	return chromedp.Run(c.tab, chromedp.Evaluate[string](expression, chromedp.EvalAwaitPromise))
}

func (c chromium) typeText(text string) error {
	_, err := chromedp.Call(c.tab, input.InsertText, input.InsertTextParams{Text: text})
	return err
}

func (c chromium) press(key Key) error {
	return c.do(chromedp.KeyEvent([]string{Enter: kb.Enter, TabKey: kb.Tab, Backspace: kb.Backspace}[key]))
}

func (c chromium) resize(width, height int) error {
	return c.do(chrome.Screen{Width: int64(width), Height: int64(height), Mobile: width < 600}.Emulate())
}

func (c chromium) screenshot() ([]byte, error) {
	return chromedp.Run(c.tab, chromedp.CaptureScreenshot())
}

// Package chrome starts a headless browser for a test.
package chrome

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"example.com/dotcross/internal/browser"
	"example.com/dotcross/internal/testenv"
)

// patience is generous, because it only has to stop a test that would never end.
const patience = 15 * time.Minute

// Need returns the path of the browser. It skips the test under go test -short,
// and with no browser installed it calls [testenv.Missing].
func Need(t testing.TB) string {
	t.Helper()
	testenv.Slow(t, "needs a browser")
	program, err := browser.Find()
	if err != nil {
		testenv.Missing(t, "Chrome, Edge or Chromium")
	}
	return program
}

// New returns a chromedp context with one tab, in a browser that closes when
// the test ends. It skips as [Need] does.
func New(t testing.TB) context.Context {
	t.Helper()
	program := Need(t)
	// chromedp makes a fresh profile, and turns the sandbox off only for root.
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
		chromedp.ExecPath(program),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.WindowSize(1280, 1024),
		chromedp.WSURLReadTimeout(patience),
	)
	// Not t.Context, which ends before the clean-ups that close the browser in good order.
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	// Start it here: a browser lasts only as long as the context of its first action.
	if _, err := chromedp.Run(ctx, chromedp.Navigate("about:blank")); err != nil {
		t.Fatalf("starting %s: %v", program, err)
	}
	t.Cleanup(func() {
		if err := chromedp.Cancel(ctx); err != nil {
			t.Logf("closing %s: %v", program, err)
		}
	})
	return ctx
}

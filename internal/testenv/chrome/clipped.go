package chrome

import (
	"context"
	_ "embed"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

//go:embed clipped.js
var clippedModule string

// A Screen is a device that a tab emulates, with its size in CSS pixels.
type Screen struct {
	Width, Height int64
	// Mobile lays a page out as a phone does: 980 px wide, unless the page has a viewport tag.
	Mobile bool
}

// Phone is the narrow screen that every page must be readable on.
var Phone = Screen{Width: 390, Height: 844, Mobile: true}

// Emulate returns the action that gives a tab this screen, for the pages that it opens later too.
func (s Screen) Emulate() chromedp.Action[chromedp.Void] {
	if s.Mobile {
		return chromedp.EmulateViewport(s.Width, s.Height, chromedp.EmulateMobile)
	}
	return chromedp.EmulateViewport(s.Width, s.Height)
}

// Clipped gives the tab the screen, and lists what a reader cannot see or can hardly read on its page:
//
//   - a page that is wider than the screen;
//   - text, a picture or a border that is cut by the screen's edge or by hidden overflow;
//   - content that starts before its scrolling box does, as centred overflow does;
//   - text that wraps in a column under 15 em wide beside a float.
//
// What is not displayed is no fault, and nor is what a box of its own can scroll to.
func Clipped(t testing.TB, tab context.Context, screen Screen) []string {
	t.Helper()
	return inspect(t, tab, screen, fmt.Sprintf("findClipped(%d)", screen.Width))
}

// Scrolling gives the tab the screen, and lists the boxes of its page that have to be scrolled sideways.
func Scrolling(t testing.TB, tab context.Context, screen Screen) []string {
	t.Helper()
	return inspect(t, tab, screen, "findScrolling()")
}

func inspect(t testing.TB, tab context.Context, screen Screen, call string) []string {
	t.Helper()
	if err := chromedp.Do(tab, screen.Emulate()); err != nil {
		t.Fatal(err)
	}
	// A page hears of its new size only when it draws a frame.
	if _, err := chromedp.Run(tab, chromedp.Evaluate[int](`window.redrawn = false, requestAnimationFrame(() => { window.redrawn = true })`)); err != nil {
		t.Fatal(err)
	}
	Until(t, tab, `window.redrawn && document.readyState == "complete" && document.fonts.status == "loaded"`)
	// The module is run as a function's body, since a page's security policy may forbid importing it.
	body := strings.ReplaceAll(clippedModule, "\nexport ", "\n")
	found, err := chromedp.Run(tab, chromedp.Evaluate[[]string]("(() => {"+body+"\nreturn "+call+"})()"))
	if err != nil {
		t.Fatal(err)
	}
	return found
}

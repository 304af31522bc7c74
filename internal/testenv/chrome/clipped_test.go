package chrome

import (
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestClippedFindsPlantedFaultsAndNoOthers(t *testing.T) {
	t.Parallel()
	const (
		viewport = `<meta name="viewport" content="width=device-width, initial-scale=1">`
		wide     = `<div style="width: 600px; flex: none; border: 1px solid">wide</div>`
	)
	prose, word := strings.Repeat("some words ", 30), strings.Repeat("w", 80)
	tab := New(t)
	for _, c := range []struct {
		name, page, want string
		scrolls          bool
	}{
		{"prose", viewport + prose, "", false},
		{"no viewport tag", prose, "the page is 980 px wide", false},
		{"a wide box", viewport + wide, "body > div is cut by the edge of the screen", false},
		{"a long word", viewport + word, `" in html > body is cut by the edge of the screen`, false},
		{"off the left", viewport + `<p style="margin-left: -30px">left</p>`, "cut by the edge of the screen", false},
		{"a body that hides it", viewport + `<body style="overflow-x: hidden">` + word, "cut by the edge of the screen", false},
		{"a page that cannot scroll down", viewport + `<body style="overflow: hidden"><p style="margin-top: 900px">low`, "bottom of the screen", false},
		{"hidden overflow", viewport + `<div class="a" style="overflow: hidden">` + word, "cut by the side of body > div.a", false},
		{"a cut picture", viewport + `<div style="overflow: clip"><svg width="500" height="9"></svg>`, "div > svg is cut by the side", false},
		{"a cut formula", viewport + `<div style="overflow: hidden"><math><mn>` + word, "math > mn is cut by the side", false},
		{"a low box", viewport + `<div style="overflow: hidden; height: 2em">` + prose, "cut by the top or bottom of body > div", false},
		{"a box that scrolls", viewport + `<div style="overflow-x: auto">` + wide, "", true},
		{"a box that has scrolled", viewport + `<div id="a" style="overflow-x: auto">` + wide + `</div><script>a.scrollLeft = 99</script>`, "", true},
		{"a scrolling box that is too wide", viewport + `<div style="overflow-x: auto; width: 500px">` + wide, "cut by the edge of the screen", true},
		{"centred overflow", viewport + `<div style="overflow-x: auto; display: flex; justify-content: center">` + wide, "cannot scroll back", true},
		{"a wide float", viewport + `<svg style="float: right" width="280" height="200"></svg><p>` + prose, "is squeezed into 94 px beside body > svg", false},
		{"a small float", viewport + `<svg style="float: right" width="60" height="200"></svg><p>` + prose, "", false},
		{"a cleared float", viewport + `<svg style="float: left" width="280" height="200"></svg><p style="clear: both">` + prose, "", false},
		{"what is not shown", viewport + `<div hidden>` + wide + `</div><details><summary>more</summary>` + wide + `</details>`, "", false},
		{"a label for screen readers", viewport + `<p style="position: absolute; width: 1px; height: 1px; overflow: hidden">` + word, "", false},
	} {
		if err := chromedp.Do(tab, chromedp.Navigate("data:text/html,"+url.PathEscape("<!DOCTYPE html>"+c.page))); err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(Clipped(t, tab, Phone), "\n"); !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%s: the faults are %q, want %q", c.name, got, c.want)
		}
		if got := Scrolling(t, tab, Phone); (len(got) > 0) != c.scrolls {
			t.Errorf("%s: the boxes that scroll are %q", c.name, got)
		}
	}
}

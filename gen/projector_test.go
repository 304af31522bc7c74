package gen

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/dotcross/internal/browser"
	"example.com/dotcross/internal/testenv/chrome"
)

// Projectors of 720 lines, at 16:9 and at 4:3.
var (
	wideProjector   = chrome.Screen{Width: 1280, Height: 720}
	squareProjector = chrome.Screen{Width: 960, Height: 720}
)

// saveSlides returns the path of a sheet's projector page.
func saveSlides(t *testing.T, sheet *Sheet, language string) string {
	t.Helper()
	dir := t.TempDir()
	saveQuiz(t, drawQuiz(t, sheet, Options{Papers: 1, Seed: "1", Language: language}), dir, HTML)
	return filepath.Join(dir, "projector.html")
}

// readSlides clicks through the tab's slides on a screen. It reports text under the least size and whatever
// cannot be seen, and returns the number of steps in each slide's working.
func readSlides(t *testing.T, tab context.Context, name string, screen chrome.Screen, least float64) []int {
	t.Helper()
	module, err := os.ReadFile("testdata/walk-slides.js")
	if err != nil {
		t.Fatal(err)
	}
	faults := chrome.Clipped(t, tab, screen)
	walked := evaluate[struct {
		Faults   []string
		Smallest float64
		Steps    []int
	}](t, tab, "(() => {"+strings.ReplaceAll(string(module), "\nexport ", "\n")+"return walk()})()")
	if !(walked.Smallest >= least) {
		faults = append(faults, fmt.Sprintf("there is text of %.1f px, want %v or more", walked.Smallest, least))
	}
	for _, fault := range append(faults, walked.Faults...) {
		t.Errorf("%s at %d × %d: %s", name, screen.Width, screen.Height, fault)
	}
	return walked.Steps
}

func openSlides(t *testing.T, tab context.Context, path string) {
	t.Helper()
	if err := chromedp.Do(tab, chromedp.Navigate(browser.FileURL(path))); err != nil {
		t.Fatal(err)
	}
}

func TestEveryReadySheetCanBeReadOnAProjectorInLikeSteps(t *testing.T) {
	t.Parallel()
	tab := chrome.New(t)
	for _, name := range SheetNames() {
		sheet, err := LoadSheet(name)
		if err != nil {
			t.Fatal(err)
		}
		var first []int
		for _, language := range []string{"en", "ja", "th"} {
			openSlides(t, tab, saveSlides(t, sheet, language))
			for _, screen := range []chrome.Screen{wideProjector, squareProjector} {
				steps := readSlides(t, tab, name+" in "+language, screen, 26)
				if first == nil {
					first = steps
				}
				if !slices.Equal(steps, first) || slices.Min(steps) < 2 {
					t.Errorf("%s in %s has working of %v steps, want two or more each, and %v as in English", name, language, steps, first)
				}
			}
		}
	}
}

const slideScript = "```starlark\nn = pick(1, 50)\nanswer(\"a\", 7700 + n, mistakes={\"slip\": n})\n```\n"

func TestAClickerReachesAllOfALongAndWideProblem(t *testing.T) {
	t.Parallel()
	table := "|" + strings.Repeat(" heading |", 20) + "\n|" + strings.Repeat("---|", 20) + "\n" + strings.Repeat("|"+strings.Repeat(" 1234 |", 20)+"\n", 3)
	wide := `\begin{pmatrix}` + strings.Repeat("12345 & ", 24) + `1\end{pmatrix}`
	tall := `\begin{pmatrix}` + strings.Repeat(`1 \\ `, 30) + `1\end{pmatrix}`
	long := strings.Repeat("A guard walks along the wall and looks about. ", 60)
	sheet := ownSheet(t, "large", slideScript+"# en: Large\n@{n} "+long+"\n\n"+table+"\n@{blank(\"a\")}\n\n## Solution\n"+
		long+"\n\n$$"+wide+"$$\n\nWithin a line, $"+wide+"$.\n\n$$"+tall+"$$\n\n"+table+"\n```go\n"+strings.Repeat("x++\n", 40)+"```\n\n## Mistakes\n- slip: "+long+"\n")
	tab := chrome.New(t)
	openSlides(t, tab, saveSlides(t, sheet, "en"))
	for screen, least := range map[chrome.Screen]float64{wideProjector: 26, {Width: 1920, Height: 1080}: 38.9, chrome.Phone: 16} {
		if steps := readSlides(t, tab, "large", screen, least); !slices.Equal(steps, []int{8}) {
			t.Errorf("the working has %v steps, want 8", steps)
		}
	}

	const place = `location.hash + " at " + document.querySelector(".view").scrollTop`
	before := evaluate[string](t, tab, place, wideProjector.Emulate(), chromedp.KeyEvent(kb.Home), chromedp.KeyEvent(kb.PageDown))
	if err := chromedp.Do(tab, chromedp.Reload()); err != nil || !strings.HasPrefix(before, "#1.0.1 at ") || strings.HasSuffix(before, " 0") {
		t.Fatalf("the question's second page is %s: %v", before, err)
	}
	chrome.Until(t, tab, fmt.Sprintf("%s == %q", place, before))
}

func TestTheProjectorMovesByKeyMouseAndMenuAndKeepsItsPlace(t *testing.T) {
	t.Parallel()
	sheet := ownSheet(t,
		"one", slideScript+"# en: One\nASK @{n} @{blank(\"a\")}\n\n## Solution\nALPHA is $a = 1.5$. BETA is $b = 2$.\n\n- GAMMA\n- DELTA\n\n## Mistakes\n- slip: SLIP\n",
		"two", slideScript+"# en: Two\nNEXT @{n} @{blank(\"a\")}\n\n## Mistakes\n- slip: SLIP\n")
	tab := chrome.New(t)
	openSlides(t, tab, saveSlides(t, sheet, "en"))
	click := func(selector string) chromedp.Action[chromedp.Void] {
		box := evaluate[struct{ X, Y float64 }](t, tab, `document.querySelector("`+selector+`").getBoundingClientRect().toJSON()`)
		return chromedp.MouseClickXY(box.X+8, box.Y+8)
	}
	for i, c := range []struct {
		action chromedp.Action[chromedp.Void]
		want   string
	}{
		{chromedp.KeyEvent(kb.ArrowLeft), "ASK"},
		{chromedp.KeyEvent(kb.ArrowRight), "ASK ALPHA"},
		{chromedp.KeyEvent(" "), "ASK ALPHA BETA"},
		{chromedp.Reload(), "ASK ALPHA BETA"},
		{chromedp.MouseClickXY(300, 300), "ASK ALPHA BETA GAMMA"},
		{click("#next"), "ASK ALPHA BETA GAMMA DELTA"},
		{chromedp.KeyEvent(" "), "ASK ALPHA BETA GAMMA DELTA 77"},
		{chromedp.KeyEvent(kb.PageDown), "ASK ALPHA BETA GAMMA DELTA 77 SLIP"},
		{chromedp.KeyEvent(kb.Enter), "NEXT"},
		{chromedp.KeyEvent(kb.ArrowRight), "77 NEXT"},
		{chromedp.Reload(), "77 NEXT"},
		{chromedp.KeyEvent(kb.End), "77 SLIP NEXT"},
		{chromedp.KeyEvent(kb.ArrowRight), "77 SLIP NEXT"},
		{chromedp.KeyEvent(kb.Home), "NEXT"},
		{click("#back"), "ASK ALPHA BETA GAMMA DELTA 77 SLIP"},
		{chromedp.KeyEvent(kb.ArrowLeft), "ASK ALPHA BETA GAMMA DELTA 77"},
		{chromedp.SendKeys("#slide", kb.ArrowDown), "NEXT"},
		{chromedp.KeyEvent(" "), "77 NEXT"},
	} {
		text := evaluate[string](t, tab, visibleText, c.action)
		seen := slices.DeleteFunc(strings.Fields("ASK ALPHA BETA GAMMA DELTA 77 SLIP NEXT"), func(word string) bool { return !strings.Contains(text, word) })
		if got := strings.Join(seen, " "); got != c.want {
			t.Fatalf("step %d shows %q, want %q", i, got, c.want)
		}
	}
}

func TestTheProjectorStatesOnlyAConventionThatMatters(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]bool{"move-2d": true, "loot-table": false} {
		problem, err := LoadProblem(name)
		if err != nil {
			t.Fatal(err)
		}
		slides, err := os.ReadFile(saveSlides(t, problem.Sheet(), "en"))
		if got := strings.Contains(string(slides), "DirectX"); err != nil || got != want {
			t.Errorf("%s: naming the convention is %v, want %v (%v)", name, got, want, err)
		}
	}
}

package gen

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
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
	faults := chrome.Clipped(t, tab, screen)
	walked := evaluate[struct {
		Faults   []string
		Smallest float64
		Steps    []int
	}](t, tab, withModule(t, "walk-slides.js", "return walk()"))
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
	for i, name := range SheetNames() {
		sheet, err := LoadSheet(name)
		if err != nil {
			t.Fatal(err)
		}
		problems, err := sheet.Problems("any")
		if err != nil {
			t.Fatal(err)
		}
		worked := len(slices.DeleteFunc(problems, func(p *Problem) bool { return p.ID() == "ask" }))
		var first []int
		for j, language := range []string{"en", "ja", "th"} {
			// The screens take turns, so that each sheet and each language meets both.
			screen := []chrome.Screen{wideProjector, squareProjector}[(i+j)%2]
			openSlides(t, tab, saveSlides(t, sheet, language))
			steps := readSlides(t, tab, name+" in "+language, screen, 26)
			if first == nil {
				first = steps
			}
			if !slices.Equal(steps, first) || len(steps) != worked || slices.Min(steps) < 2 {
				t.Errorf("%s in %s has working of %v steps, want two or more for each of %d problems, and %v as in English", name, language, steps, worked, first)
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
		if steps := readSlides(t, tab, "large", screen, least); !slices.Equal(steps, []int{5 + 3*3}) {
			t.Errorf("the working has %v steps, want five, and three rows for each of the table's three parts", steps)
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

func TestTheProjectorStatesTheConventionOnlyUnderASlideThatDependsOnIt(t *testing.T) {
	t.Parallel()
	const plain, matrix = "# en: Plain\n@{n} @{blank(\"a\")}\n", "\n## Solution\n$@{translate(n, 2)}$\n"
	slides, err := os.ReadFile(saveSlides(t, ownSheet(t, "plain", slideScript+plain), "en"))
	if err != nil || strings.Contains(string(slides), "DirectX") {
		t.Errorf("it is named on a page with no use for it (%v)", err)
	}
	tab := chrome.New(t)
	openSlides(t, tab, saveSlides(t, ownSheet(t, "one", slideScript+plain, "two", slideScript+plain+matrix, "three", slideScript+plain), "en"))
	for i, want := range []bool{false, true, false} {
		if text := evaluate[string](t, tab, visibleText); strings.Contains(text, "DirectX") != want {
			t.Errorf("slide %d should name it: %v, but shows %q", i+1, want, text)
		}
		if err := chromedp.Do(tab, chromedp.KeyEvent(kb.End), chromedp.KeyEvent(kb.PageDown)); err != nil {
			t.Fatal(err)
		}
	}
}

func TestPicturesFitASlideAndAreStepsOfItsWorking(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for name, size := range map[string]image.Point{"tall.png": {300, 3000}, "wide.png": {4000, 300}, "square.png": {2000, 2000}} {
		var data bytes.Buffer
		if err := png.Encode(&data, image.NewGray(image.Rectangle{Max: size})); err != nil {
			t.Fatal(err)
		}
		writeText(t, filepath.Join(dir, name), data.String())
	}
	writeText(t, filepath.Join(dir, "map.md"), slideScript+"# en: Map\n![a map](square.png)\n\n@{n} @{blank(\"a\")}\n\n## Solution\n"+
		"![a tower](tall.png)\n\n![a road](wide.png)\n\n| ![a road](wide.png) | ![a map](square.png) |\n|---|---|\n| 1 | 2 |\n")
	problem, err := LoadProblem(filepath.Join(dir, "map.md"))
	if err != nil {
		t.Fatal(err)
	}
	tab := chrome.New(t)
	openSlides(t, tab, saveSlides(t, problem.Sheet(), "en"))
	const fitting = `[...document.querySelectorAll(".view img")].filter(img => {
		const view = img.closest(".view"), frame = img.getBoundingClientRect();
		return (img.src + getComputedStyle(img).backgroundImage).includes("data:image/png") && Math.min(frame.width, frame.height) > 20 &&
			frame.right <= view.getBoundingClientRect().right && frame.height <= view.clientHeight;
	}).length`
	for _, screen := range []chrome.Screen{wideProjector, squareProjector} {
		if steps := readSlides(t, tab, "pictures", screen, 26); !slices.Equal(steps, []int{3}) {
			t.Errorf("the working has %v steps, want 3", steps)
		}
		// The question is there twice: as asked, and as answered.
		if got := evaluate[int](t, tab, fitting); got != 6 {
			t.Errorf("%d of 6 pictures are drawn and fit %v", got, screen)
		}
	}
}

package gen

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/dotcross/internal/browser"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/testenv/chrome"
	"example.com/dotcross/mathkit"
)

// wholeBank returns the ready sheets, and one more of the problems that are on none of them.
func wholeBank(t *testing.T, seed string) (sheets []*Sheet) {
	t.Helper()
	rest, err := Bank()
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range SheetNames() {
		sheet := loadSheet(t, name)
		problems, err := sheet.Problems(seed)
		if err != nil {
			t.Fatal(err)
		}
		for _, p := range problems {
			rest = slices.DeleteFunc(rest, func(r *Problem) bool { return r.ID() == p.ID() })
		}
		sheets = append(sheets, sheet)
	}
	file, list := filepath.Join(t.TempDir(), "rest.yaml"), "title: The rest\nproblems:\n"
	for _, p := range rest {
		list += "  - " + p.ID() + "\n"
	}
	writeText(t, file, list)
	return append(sheets, loadSheet(t, file))
}

func loadSheet(t *testing.T, name string) *Sheet {
	t.Helper()
	sheet, err := LoadSheet(name)
	if err != nil {
		t.Fatal(err)
	}
	return sheet
}

// screenPages saves a quiz, and returns the files of its paper, its key, its table of answers, and both sides in a notebook.
func screenPages(t *testing.T, q *Quiz) []string {
	t.Helper()
	dir := t.TempDir()
	saveQuiz(t, q, dir, HTML)
	cells := `<!DOCTYPE html><meta charset="utf-8"><meta name="viewport" content="width=device-width"><body style="margin: 16px">`
	for _, side := range []func(int) (Page, error){q.Paper, q.Key} {
		page, err := side(1)
		if err != nil {
			t.Fatal(err)
		}
		fragment, err := page.HTML()
		if err != nil {
			t.Fatal(err)
		}
		cells += fragment
	}
	writeText(t, filepath.Join(dir, "notebook.html"), cells)
	var files []string
	for _, name := range []string{"papers", "keys", "key-table", "notebook"} {
		files = append(files, filepath.Join(dir, name+".html"))
	}
	return files
}

func openPage(t *testing.T, tab context.Context, file string) {
	t.Helper()
	if err := chromedp.Do(tab, chrome.Phone.Emulate(), chromedp.Navigate(browser.FileURL(file))); err != nil {
		t.Fatal(err)
	}
}

func TestTheWholeBankFitsAPhoneInEveryLanguage(t *testing.T) {
	t.Parallel()
	tab := chrome.New(t)
	const seed = "7"
	for _, sheet := range wholeBank(t, seed) {
		for i, language := range courselang.All() {
			convention := mathkit.Conventions()[i%len(mathkit.Conventions())]
			for _, file := range screenPages(t, drawQuiz(t, sheet, Options{Seed: seed, Papers: 1, Language: language, Convention: convention})) {
				openPage(t, tab, file)
				faults := chrome.Clipped(t, tab, chrome.Phone)
				if filepath.Base(file) != "notebook.html" { // whose margins leave less room
					faults = append(faults, chrome.Scrolling(t, tab, chrome.Phone)...)
				}
				if len(faults) > 0 {
					t.Errorf("%s of %s in %s:\n%s", filepath.Base(file), sheet.Name(), language, strings.Join(faults, "\n"))
				}
			}
		}
	}
}

func TestWideContentIsWholeOnEveryScreen(t *testing.T) {
	t.Parallel()
	tab := chrome.New(t)
	for _, file := range screenPages(t, wideQuiz(t, A4)) {
		openPage(t, tab, file)
		for _, screen := range []chrome.Screen{chrome.Phone, {Width: 320, Height: 600, Mobile: true}, {Width: 600, Height: 900}, {Width: 768, Height: 1024}, {Width: 1024, Height: 768}} {
			if faults := chrome.Clipped(t, tab, screen); len(faults) > 0 {
				t.Errorf("%s at %d px:\n%s", filepath.Base(file), screen.Width, strings.Join(faults, "\n"))
			}
		}
	}
}

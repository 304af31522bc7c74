package gen

import (
	"context"
	"encoding/xml"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"example.com/dotcross/internal/browser"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/testenv/chrome"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit"
)

// savedFile saves a quiz in a format, and returns the text of one of its files.
func savedFile(t *testing.T, q *Quiz, format Format, name string) string {
	t.Helper()
	dir := t.TempDir()
	saveQuiz(t, q, dir, format)
	data, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// printTogether prints pages that have one style as one PDF, and returns its path.
func printTogether(t *testing.T, pages ...string) string {
	t.Helper()
	all, _, _ := strings.Cut(pages[0], "</body>")
	for _, page := range pages[1:] {
		all += page[strings.Index(page, "<article"):strings.Index(page, "</body>")]
	}
	printed, err := browser.PrintPDF(t.Context(), []byte(all))
	if err != nil {
		t.Fatal(err)
	}
	file := filepath.Join(t.TempDir(), "printed.pdf")
	writeText(t, file, string(printed))
	return file
}

func sheetFrom(t *testing.T, yaml string, files ...string) *Sheet {
	t.Helper()
	dir := t.TempDir()
	for i := 0; i < len(files); i += 2 {
		writeText(t, filepath.Join(dir, files[i]), files[i+1])
	}
	writeText(t, filepath.Join(dir, "sheet.yaml"), yaml)
	return loadSheet(t, filepath.Join(dir, "sheet.yaml"))
}

// paperLengths returns the number of pages of each paper, whose first page alone has the given text.
func paperLengths(pages []string, first string) (lengths []int) {
	for _, page := range pages {
		if strings.Contains(page, squeeze(first)) || len(lengths) == 0 {
			lengths = append(lengths, 0)
		}
		lengths[len(lengths)-1]++
	}
	return lengths
}

func TestCompactAffineTakesTwoPagesAndThreeProblemsOne(t *testing.T) {
	t.Parallel()
	needPrinting(t)
	affine, three := loadSheet(t, "affine"), sheetFrom(t, "problems: [move-2d, rotate-2d, scale-then-move-2d]\n")
	for _, language := range courselang.All() {
		var pages []string
		var want []int
		for _, convention := range mathkit.Conventions() {
			o := Options{Seed: fmt.Sprint(language, convention), Papers: 1, Language: language, Convention: convention, Layout: Compact}
			pages = append(pages, savedFile(t, drawQuiz(t, affine, o), HTML, "papers.html"), savedFile(t, drawQuiz(t, three, o), HTML, "papers.html"))
			want = append(want, 2, 1)
		}
		if got := paperLengths(pdfPages(t, printTogether(t, pages...)), words.Get(language, "page.score")+"/"); !slices.Equal(got, want) {
			t.Errorf("in %s the papers have %v pages, want %v", language, got, want)
		}
	}
}

func TestReadySheetsKeepTheirLength(t *testing.T) {
	t.Parallel()
	needPrinting(t)
	for _, c := range []struct {
		sheet  string
		layout Layout
		pages  int
	}{{"world", Standard, 4}, {"affine-handout", Compact, 3}, {"vision-handout", Compact, 1}} {
		q := drawQuiz(t, loadSheet(t, c.sheet), Options{Seed: "7", Papers: 1, Language: "ja", Layout: c.layout})
		if got := len(pdfPages(t, printTogether(t, savedFile(t, q, HTML, "papers.html")))); got != c.pages {
			t.Errorf("%s in %s has %d pages, want %d", c.sheet, c.layout, got, c.pages)
		}
	}
}

func TestAffinesBlanksFitOnePageOfTheirOwn(t *testing.T) {
	t.Parallel()
	needPrinting(t)
	for _, language := range []string{"en", "ja"} { // whose points take the most room
		q := drawQuiz(t, loadSheet(t, "affine"), Options{Seed: "7", Students: []Student{{ID: "007", Name: "Student 7"}}, Language: language, Layout: AnswerSheet})
		pages := pdfPages(t, printTogether(t, savedFile(t, q, HTML, "papers.html")))
		last := pages[len(pages)-1]
		for _, want := range []string{words.Get(language, "layout.answer-page"), "Student 7", q.quiz.Papers[0].Code, "/ 40", "1a", "10e"} {
			if !strings.Contains(last, squeeze(want)) {
				t.Errorf("in %s the last of %d pages lacks %q", language, len(pages), want)
			}
		}
		if len(pages) > 3 {
			t.Errorf("in %s there are %d pages, want at most two of questions and one of blanks", language, len(pages))
		}
	}
}

func TestTablesAndDrawingsLeaveRoomOnTheAnswerPage(t *testing.T) {
	t.Parallel()
	needPrinting(t)
	lastBlank := map[string]string{"lines": "5c", "probability": "10d", "world": "8b"}
	for name, tag := range lastBlank {
		q := drawQuiz(t, loadSheet(t, name), Options{Seed: "7", Papers: 1, Layout: AnswerSheet})
		pages := pdfPages(t, printTogether(t, savedFile(t, q, HTML, "papers.html")))
		if last := pages[len(pages)-1]; !strings.Contains(last, squeeze("Score/")) || !strings.Contains(last, tag) {
			t.Errorf("the blanks of %s take more than a page", name)
		}
	}
}

func TestTheWholeBankKeepsItsBoxesAndColumnsInEveryLayout(t *testing.T) {
	t.Parallel()
	tab := chrome.New(t)
	bank, err := Bank()
	if err != nil {
		t.Fatal(err)
	}
	list := "problems:\n"
	for _, p := range bank {
		list += "  - " + p.ID() + "\n"
	}
	sheet := sheetFrom(t, list)
	for _, c := range []struct {
		Options
		textWidth float64 // in millimetres
	}{
		{Options{Layout: Standard, PageSize: Letter, Language: "en"}, 215.9 - 28},
		{Options{Layout: Compact, PageSize: B5, Language: "ja", Convention: mathkit.Unity}, 182 - 20},
		{Options{Layout: AnswerSheet, PageSize: B5, Language: "th", Convention: mathkit.OpenGL}, 182 - 20},
	} {
		c.Seed, c.Papers = "7", 1
		dir := t.TempDir()
		saveQuiz(t, drawQuiz(t, sheet, c.Options), dir, HTML)
		for _, name := range []string{"papers.html", "keys.html"} {
			if name == "keys.html" && c.Layout != AnswerSheet { // that key has a compact one within it
				continue
			}
			page := chrome.Screen{Width: int64(math.Ceil(c.textWidth * 96 / 25.4)), Height: 1000}
			emulateMedia(t, tab, "print")
			script := withModule(t, "measure-boxes.js", fmt.Sprintf("return measureBoxes(%t)", name == "keys.html"))
			measured := evaluate[struct {
				Boxes  int
				Faults []string
			}](t, tab, script, page.Emulate(), chromedp.Navigate(browser.FileURL(filepath.Join(dir, name))))
			faults := measured.Faults
			if c.Layout == AnswerSheet && name == "papers.html" { // on a phone the rest are standard papers, which have a test of their own
				emulateMedia(t, tab, "screen")
				faults = slices.Concat(faults, chrome.Clipped(t, tab, chrome.Phone), chrome.Scrolling(t, tab, chrome.Phone))
			}
			if name == "papers.html" && measured.Boxes < len(bank) {
				t.Errorf("only %d boxes were measured", measured.Boxes)
			}
			if len(faults) > 0 {
				t.Errorf("%s, %s on %s in %s:\n%s", name, c.Layout, c.PageSize, c.Language, strings.Join(faults, "\n"))
			}
		}
	}
}

func TestNoBracketWrapsAloneAtAnyWidth(t *testing.T) {
	t.Parallel()
	tab, dir := chrome.New(t), t.TempDir()
	saveQuiz(t, drawQuiz(t, loadSheet(t, "formulas"), Options{Seed: "7", Papers: 1, Layout: Compact}), dir, HTML)
	emulateMedia(t, tab, "print")
	script := withModule(t, "measure-boxes.js", `
		for (let mm = 160; mm <= 210; mm++) {
			document.body.style.width = mm + "mm";
			const alone = measureBoxes(false).faults.find((fault) => fault.endsWith("alone on a line"));
			if (alone) return mm + " mm: " + alone;
		}
		return "";`)
	if fault := evaluate[string](t, tab, script, chromedp.Navigate(browser.FileURL(filepath.Join(dir, "papers.html")))); fault != "" {
		t.Error(fault)
	}
}

func emulateMedia(t *testing.T, tab context.Context, media string) {
	t.Helper()
	if _, err := chromedp.Call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: media}); err != nil {
		t.Fatal(err)
	}
}

func TestWideContentGoesAcrossTheColumnsAndShrinksNothingElse(t *testing.T) {
	t.Parallel()
	needPrinting(t)
	plain := ownSheet(t, "plain", "```starlark\nanswer('a', pick(1, 50))\n```\n# en: Plain\nRolls @{blank('a')}\n")
	want := heightOf(t, printedWords(t, printTogether(t, savedFile(t, drawQuiz(t, plain, Options{Papers: 1, Layout: Compact}), HTML, "papers.html")), 10), "Rolls")
	// The key of an answer sheet has the blanks both ways: in columns, and on their own page.
	q := drawQuiz(t, loadSheet(t, "testdata/wide/sheet.yaml"), Options{Seed: "7", Papers: 1, PageSize: B5, Layout: AnswerSheet})
	file := printTogether(t, savedFile(t, q, HTML, "papers.html"), savedFile(t, q, HTML, "keys.html"))
	if got := heightOf(t, printedWords(t, file, 10), "Rolls"); !(math.Abs(got/want-1) < 0.002) {
		t.Errorf("the text is %.2f points high, want %.2f", got, want)
	}
}

func TestAKeyFillsItsPages(t *testing.T) {
	t.Parallel()
	needPrinting(t)
	file := printTogether(t, savedFile(t, drawQuiz(t, loadSheet(t, "chase"), Options{Seed: "7", Papers: 1}), HTML, "keys.html"))
	var doc struct {
		Pages []struct {
			Words []printedWord `xml:"word"`
		} `xml:"body>doc>page"`
	}
	if err := xml.Unmarshal([]byte(poppler(t, "pdftotext", "-bbox", "-enc", "UTF-8", file, "-")), &doc); err != nil || len(doc.Pages) < 3 {
		t.Fatal(len(doc.Pages), err)
	}
	const top, bottom = 15 * 72 / 25.4, (297 - 14) * 72 / 25.4
	for i, page := range doc.Pages[:len(doc.Pages)-1] {
		lowest := 0.0
		for _, w := range page.Words {
			if w.Top < bottom {
				lowest = max(lowest, w.Bottom)
			}
		}
		if empty := (bottom - lowest) / (bottom - top); empty > 1.0/3 {
			t.Errorf("page %d is %.0f%% empty", i+1, 100*empty)
		}
	}
}

package gen

import (
	"encoding/xml"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/internal/browser"
)

// wideQuiz has every kind of wide thing in every place, for a student with the longest name.
func wideQuiz(t *testing.T, size PageSize) *Quiz {
	t.Helper()
	student := Student{Class: strings.Repeat("Class", 8), ID: strings.Repeat("0123456789", 4), Name: "Student " + strings.Repeat("One", 64)}
	return drawQuiz(t, loadSheet(t, "testdata/wide/sheet.yaml"), Options{Seed: "7", Students: []Student{student}, PageSize: size})
}

// A printedWord has its place in points.
type printedWord struct {
	Text   string  `xml:",chardata"`
	Left   float64 `xml:"xMin,attr"`
	Right  float64 `xml:"xMax,attr"`
	Top    float64 `xml:"yMin,attr"`
	Bottom float64 `xml:"yMax,attr"`
}

// printedWords returns the words of a PDF, and fails if one is in the margin at either side.
func printedWords(t *testing.T, file string, marginMM float64) (words []printedWord) {
	t.Helper()
	var doc struct {
		Pages []struct {
			Width float64       `xml:"width,attr"`
			Words []printedWord `xml:"word"`
		} `xml:"body>doc>page"`
	}
	if err := xml.Unmarshal([]byte(poppler(t, "pdftotext", "-bbox", "-enc", "UTF-8", file, "-")), &doc); err != nil {
		t.Fatal(err)
	}
	margin := marginMM*72/25.4 - 1.5
	for i, page := range doc.Pages {
		for _, w := range page.Words {
			if w.Left < margin || w.Right > page.Width-margin {
				t.Errorf("%s: on page %d, %.30q runs from %.0f to %.0f of %.0f points", filepath.Base(file), i+1, w.Text, w.Left, w.Right, page.Width)
			}
		}
		words = append(words, page.Words...)
	}
	return words
}

func heightOf(t *testing.T, words []printedWord, text string) float64 {
	t.Helper()
	i := slices.IndexFunc(words, func(w printedWord) bool { return w.Text == text })
	if i < 0 {
		t.Fatalf("%q is not printed", text)
	}
	return words[i].Bottom - words[i].Top
}

// series returns count numbers from first on, each after the prefix.
func series(prefix string, first, count int) (texts []string) {
	for i := range count {
		texts = append(texts, fmt.Sprint(prefix, first+i))
	}
	return texts
}

func TestWideContentNeitherShrinksThePageNorFallsOffIt(t *testing.T) {
	t.Parallel()
	needPrinting(t)
	plain := t.TempDir()
	saveQuiz(t, drawQuiz(t, ownSheet(t, "plain", "```starlark\nanswer('a', pick(1, 50))\n```\n# en: Plain\nRolls @{blank('a')}\n"), Options{Papers: 1}), plain, PDF)
	textHeight := heightOf(t, printedWords(t, filepath.Join(plain, "papers.pdf"), 14), "Rolls")
	tableHeight := heightOf(t, printedWords(t, filepath.Join(plain, "key-table.pdf"), 10), "Paper")

	asked := slices.Concat(series("roll", 0, 22), series("", 1000, 22), series("", 100, 34), series("", 200, 34), series("step", 0, 13),
		series("", 11000, 12), series("", 12100, 12), series("", 14100, 24), series("", 15100, 24), series("", 23000, 20), series("", 25000, 24),
		series("", 32000, 15), series("", 33100, 24), series("", 34000, 16), series("", 36100, 24), series("", 38000, 24),
		[]string{"987654", "876543", "lastword=TAILEND;", strings.Repeat("Sheet", 20), strings.Repeat("Title", 30), strings.Repeat("Unbroken", 22),
			strings.Repeat("address", 22), strings.Repeat("name_", 30), strings.Repeat("cell", 40), strings.Repeat("One", 64)})
	answers := slices.Concat(series("", 21000, 19), series("", 1300000, 16), []string{"1" + strings.Repeat("0", 148)})
	papers := slices.Concat(asked, series("", 51000, 17), series("", 52100, 24))
	keys := slices.Concat(asked, answers, series("", 41000, 30), series("", 42000, 40), series("", 43000, 24), []string{strings.Repeat("Model", 36)})

	for _, size := range []PageSize{A4, B5, Letter} {
		dir := t.TempDir()
		saveQuiz(t, wideQuiz(t, size), dir, HTML, PDF)
		html, err := os.ReadFile(filepath.Join(dir, "keys.html"))
		if err != nil {
			t.Fatal(err)
		}
		printed, err := browser.PrintPDF(t.Context(), html)
		if err != nil {
			t.Fatal(err)
		}
		writeText(t, filepath.Join(dir, "keys.html.pdf"), string(printed))
		for _, c := range []struct {
			file, word     string
			height, margin float64
			want           []string
		}{
			{"papers.pdf", "Rolls", textHeight, 14, papers},
			{"keys.pdf", "Rolls", textHeight, 14, keys},
			{"keys.html.pdf", "Rolls", textHeight, 14, keys},
			{"key-table.pdf", "Paper", tableHeight, 10, answers},
		} {
			file := filepath.Join(dir, c.file)
			if got := heightOf(t, printedWords(t, file, c.margin), c.word); !(math.Abs(got/c.height-1) < 0.002) {
				t.Errorf("%s on %s: the text is %.2f points high, want %.2f", c.file, size, got, c.height)
			}
			text := strings.Join(pdfPages(t, file), "")
			if lost := slices.DeleteFunc(slices.Clone(c.want), func(w string) bool { return strings.Contains(text, w) }); len(lost) > 0 {
				t.Errorf("%s on %s lacks %.30q", c.file, size, lost)
			}
		}
	}
}

func TestCheckWarnsOfEachWideThingAtItsLine(t *testing.T) {
	t.Parallel()
	sheet := loadSheet(t, "testdata/wide/sheet.yaml")
	warnings := sheet.Warnings()
	problems, err := sheet.Problems("7")
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range problems {
		report, err := p.Check(t.Context(), 3)
		if err != nil || len(report.Faults) > 0 {
			t.Fatal(report, err)
		}
		warnings = append(warnings, report.Warnings...)
	}
	var got []string
	for _, w := range warnings {
		what, _, _ := strings.Cut(strings.TrimPrefix(filepath.ToSlash(w), "testdata/wide/"), " is about ")
		got = append(got, strings.Replace(what, ": this", "", 1))
	}
	want := []string{
		"sheet.yaml:5 table", "sheet.yaml:9 formula",
		"wide.md:9 table", "wide.md:13 formula", "wide.md:15 formula", "wide.md:18 line of code",
		"matrices.md:17 formula", "matrices.md:19 formula", "matrices.md:21 blank", "matrices.md:23 blank", "matrices.md:25 blank",
		"blanks.md:15 table", "blanks.md:17 table", "blanks.md:19 blank", "blanks.md:23 blank",
		"places.md:9 word or address", "places.md:11 word or address", "places.md:13 table", "places.md:19 formula", "places.md:23 table",
		"places.md:27 line of code", "places.md:29 formula", "places.md:31 table", "places.md:33 formula", "places.md:33 word or address",
		"places.md:36 formula", "places.md:38 table", "places.md:43 formula",
		"scripts.md:14 table", "scripts.md:18 table", "scripts.md:22 table", "scripts.md:27 formula", "scripts.md:29 formula", "scripts.md:31 word or address",
	}
	if !slices.Equal(got, want) {
		t.Errorf("the warnings are of\n%q\nwant\n%q", got, want)
	}
}

func TestNoReadySheetHasAWidePreamble(t *testing.T) {
	t.Parallel()
	for _, name := range SheetNames() {
		if warnings := loadSheet(t, name).Warnings(); len(warnings) > 0 {
			t.Errorf("%s: %q", name, warnings)
		}
	}
}

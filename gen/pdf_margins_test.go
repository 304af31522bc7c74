package gen

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/dotcross/internal/browser"
)

func TestAnAnswerPageHasASheetToItselfInDuplex(t *testing.T) {
	t.Parallel()
	needPrinting(t)
	_, problems := listings(2, 20, 60)
	// More papers than have their margins printed together.
	q, dir := drawQuiz(t, ownSheet(t, problems...), Options{Seed: "7", Papers: 53, Duplex: true, Layout: AnswerSheet}), t.TempDir()
	saveQuiz(t, q, dir, PDF)
	pages, shapes := pdfPages(t, filepath.Join(dir, "papers.pdf")), map[string]int{}
	for _, paper := range q.quiz.Papers {
		length := 0
		for length < len(pages) && strings.Contains(pages[length], "Code"+paper.Code) {
			length++
		}
		shape := ""
		for n, text := range pages[:length] {
			switch {
			case strings.Contains(text, "noproblems"):
				shape += "-"
			case strings.Contains(text, "Score"):
				shape += "A"
			default:
				shape += "Q"
			}
			if foot := fmt.Sprintf("%d/%d", n+1, length); !strings.Contains(text, foot) {
				t.Errorf("page %d of paper %d lacks %q: %.150q", n+1, paper.Number, foot, text)
			}
		}
		shapes[shape]++
		pages = pages[length:]
	}
	if len(pages) > 0 || len(shapes) != 2 || shapes["Q-A-"] == 0 || shapes["QQA-"] == 0 {
		t.Errorf("the papers are %v, and %d pages are no one's; want some Q-A- and the rest QQA-", shapes, len(pages))
	}
}

func TestAPDFLooksLikeItsHTMLPrinted(t *testing.T) {
	t.Parallel()
	needPrinting(t)
	sheet, err := LoadSheet("affine")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	saveQuiz(t, drawQuiz(t, sheet, Options{Seed: "7", Papers: 2, Language: "ja", Layout: Compact}), dir, HTML, PDF)
	html, err := os.ReadFile(filepath.Join(dir, "keys.html"))
	if err != nil {
		t.Fatal(err)
	}
	plain, err := browser.PrintPDF(t.Context(), html)
	if err != nil {
		t.Fatal(err)
	}
	writeText(t, filepath.Join(dir, "plain.pdf"), string(plain))
	count := len(pdfPages(t, filepath.Join(dir, "keys.pdf")))
	if want := len(pdfPages(t, filepath.Join(dir, "plain.pdf"))); count != want {
		t.Fatalf("the keys have %d pages, want %d", count, want)
	}
	const dpi, foot = 50, 22 // the foot, in pixels, says "2" in one and "2 / 4" in the other
	look := func(name string, page int) image.Image {
		n := fmt.Sprint(page)
		picture, err := png.Decode(bytes.NewBufferString(poppler(t, "pdftoppm", "-png", "-r", fmt.Sprint(dpi), "-f", n, "-l", n, filepath.Join(dir, name))))
		if err != nil {
			t.Fatal(err)
		}
		return picture
	}
	for _, page := range []int{1, count} {
		ours, theirs := look("keys.pdf", page), look("plain.pdf", page)
		var above, below int
		for y := range theirs.Bounds().Dy() {
			for x := range theirs.Bounds().Dx() {
				switch {
				case ours.At(x, y) == theirs.At(x, y):
				case y < theirs.Bounds().Dy()-foot:
					above++
				default:
					below++
				}
			}
		}
		if above > 0 || below == 0 {
			t.Errorf("on page %d, %d pixels differ above the foot and %d in it; want only some in it", page, above, below)
		}
	}
}

package gen

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image"
	"image/color"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/printed"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/gen/internal/render/pdf"
	"example.com/dotcross/gen/internal/render/qr"
	"example.com/dotcross/internal/browser"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/words"
)

// A proof is a page as Poppler draws and reads it.
type proof struct {
	*image.Gray
	words []printedWord
}

const proofScale = 8 // pixels to the millimetre, which is a copier's 200 dots to the inch

// proofs returns each page of a PDF.
func proofs(t *testing.T, file string) (pages []proof) {
	t.Helper()
	var doc struct {
		Pages []struct {
			Words []printedWord `xml:"word"`
		} `xml:"body>doc>page"`
	}
	if err := xml.Unmarshal([]byte(poppler(t, "pdftotext", "-bbox", "-enc", "UTF-8", file, "-")), &doc); err != nil {
		t.Fatal(err)
	}
	pictures := bytes.NewBufferString(poppler(t, "pdftoppm", "-gray", "-r", fmt.Sprint(proofScale*25.4), file))
	for _, p := range doc.Pages {
		var w, h int
		if _, err := fmt.Fscanf(pictures, "P5\n%d %d\n255\n", &w, &h); err != nil {
			t.Fatal(err)
		}
		pages = append(pages, proof{&image.Gray{Pix: pictures.Next(w * h), Stride: w, Rect: image.Rect(0, 0, w, h)}, p.Words})
	}
	return pages
}

func grown(r printed.Rect, by float64) printed.Rect {
	return printed.Rect{X: r.X - by, Y: r.Y - by, W: r.W + 2*by, H: r.H + 2*by}
}

func (p proof) pixels(r printed.Rect) image.Rectangle {
	at := func(mm float64) int { return int(math.Round(mm * proofScale)) }
	return image.Rect(at(r.X), at(r.Y), at(r.X+r.W), at(r.Y+r.H)).Intersect(p.Rect)
}

// ink returns the pixels of an area that a scan in black and white keeps, and the rectangle round them.
func (p proof) ink(r printed.Rect) (count int, bounds image.Rectangle) {
	area := p.pixels(r)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if p.GrayAt(x, y).Y < 100 {
				count, bounds = count+1, bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return count, bounds
}

func (p proof) isClear(r printed.Rect) bool {
	count, _ := p.ink(r)
	return count == 0
}

// isRuled reports whether an unbroken line runs within 0.4 mm of the foot of an area, for all of its width.
func (p proof) isRuled(r printed.Rect) bool {
	for x := r.X + 0.4; x < r.X+r.W-0.6; x += 0.25 {
		if p.isClear(printed.Rect{X: x, Y: r.Y + r.H - 0.4, W: 0.25, H: 0.8}) {
			return false
		}
	}
	return true
}

// text returns the words whose middles are in an area.
func (p proof) text(r printed.Rect) (text string) {
	for _, w := range p.words {
		if x, y := (w.Left+w.Right)/2*25.4/72, (w.Top+w.Bottom)/2*25.4/72; x > r.X && x < r.X+r.W && y > r.Y && y < r.Y+r.H {
			text += w.Text
		}
	}
	return text
}

// checkMarks fails unless a page has its discs and its tag, with white round them and nothing where a printer cannot print.
func checkMarks(t *testing.T, p proof, f printed.Frame, want printed.Tag) {
	t.Helper()
	for _, centre := range f.Marks {
		disc := grown(printed.Rect{X: centre.X, Y: centre.Y}, f.MarkRadius)
		count, bounds := p.ink(grown(disc, 0.9))
		area, square := math.Pi*f.MarkRadius*f.MarkRadius*proofScale*proofScale, p.pixels(disc)
		if math.Abs(float64(count)/area-1) > 0.07 || !bounds.In(square.Inset(-1)) || !square.Inset(1).In(bounds) {
			t.Errorf("%v: the disc at %v has %d pixels in %v, want %.0f in %v", want, centre, count, bounds, area, square)
		}
	}
	if _, bounds := p.ink(grown(f.Code, 1.2)); !bounds.In(p.pixels(f.Code).Inset(-1)) {
		t.Errorf("%v: something is printed beside the code, in %v", want, bounds)
	}
	if _, bounds := p.ink(printed.Rect{W: f.Width, H: f.Height}); !bounds.In(p.pixels(grown(printed.Rect{W: f.Width, H: f.Height}, -4.2))) {
		t.Errorf("%v: the ink reaches %v, which is within a sixth of an inch of the edge", want, bounds)
	}
	area := p.pixels(grown(f.Code, 1.2))
	code := image.NewGray(area.Sub(area.Min))
	for y := range area.Dy() {
		for x := range area.Dx() {
			code.SetGray(x, y, color.Gray{Y: p.GrayAt(area.Min.X+x, area.Min.Y+y).Y & 0x80})
		}
	}
	bitmap, _ := gozxing.NewBinaryBitmapFromImage(code)
	read, err := qrcode.NewQRCodeReader().Decode(bitmap, map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_PURE_BARCODE: true})
	if err != nil {
		t.Fatalf("%v: %v", want, err)
	}
	if got, ok := printed.ParseTag(read.GetText()); !ok || got != want {
		t.Errorf("the code reads %q, want %v", read.GetText(), want)
	}
}

// checkBox fails unless what is printed in and round a box is what its blank should have.
func checkBox(t *testing.T, p proof, b *question.Blank, box printed.Box) {
	t.Helper()
	r, sound := box.Rect, true
	switch b.Input() {
	case question.Choice:
		for i := range b.Options {
			sound = sound && strings.Contains(p.text(r), answer.OptionLetter(i))
		}
	case question.Drawing:
		sound = r.W > 20 && r.H > 10 && !p.isClear(r)
	case question.Written, question.Cells:
		sound = p.isRuled(r) && p.text(r) == "" && p.isClear(printed.Rect{X: r.X + 0.5, Y: r.Y + 0.5, W: r.W - 1, H: 5})
	default:
		sound = p.isRuled(r) && p.isClear(grown(r, -0.6))
		if b.Input() == question.Matrix { // its sides tell it from a box that is further along the row
			sound = sound && !p.isClear(printed.Rect{X: r.X - 0.3, Y: r.Y + r.H/2, W: 0.7, H: 1}) && !p.isClear(printed.Rect{X: r.X + r.W - 0.4, Y: r.Y + r.H/2, W: 0.7, H: 1})
		}
	}
	if !sound {
		t.Errorf("box %d of %s, a %s, is not printed at %v, which reads %q", box.First, b.ID, b.Input(), r, p.text(r))
	}
}

// checkCover fails unless the boxes hold each of a blank's texts once, in the order of reading.
func checkCover(t *testing.T, b *question.Blank, boxes []printed.Box) {
	t.Helper()
	if b.Input() == question.Drawing {
		if len(boxes) == 0 || slices.ContainsFunc(boxes, func(box printed.Box) bool { return box.Count != 0 }) {
			t.Errorf("the drawing %s has the boxes %v", b.ID, boxes)
		}
		return
	}
	slices.SortFunc(boxes, func(a, b printed.Box) int { return a.First - b.First })
	next := 0
	for i, box := range boxes {
		if box.First != next || box.Count < 1 {
			t.Errorf("%s has the boxes %v", b.ID, boxes)
			return
		}
		if next += box.Count; i == 0 || b.Input() == question.Table { // which may be cut into parts
			continue
		}
		before, r := boxes[i-1].Rect, box.Rect
		beside, below := math.Abs(r.Y-before.Y) < 1 && r.X > before.X+before.W-1, r.Y > before.Y+before.H-1
		if b.Input() == question.Matrix && beside != (b.Fields[i].Path[1] > 0) || !beside && !below {
			t.Errorf("box %d of %s is at %v, after one at %v", i, b.ID, r, before)
		}
	}
	if next != mark.Boxes(b) {
		t.Errorf("the boxes of %s hold %d texts, want %d", b.ID, next, mark.Boxes(b))
	}
}

// storedBlanks returns a paper's blanks as marking reads them from the record.
func storedBlanks(t *testing.T, paper quiz.Paper) map[string]*question.Blank {
	t.Helper()
	blanks := map[string]*question.Blank{}
	for _, e := range paper.Problems {
		for _, stored := range e.Answers {
			b, err := stored.Blank(e.ID)
			if err != nil {
				t.Fatal(err)
			}
			blanks[b.ID] = &b
		}
	}
	return blanks
}

// checkPrinting compares the description of a quiz's one paper with its PDF, and returns the inputs that it has.
func checkPrinting(t *testing.T, printer *browser.Printer, q *Quiz) (inputs []question.Input) {
	t.Helper()
	var papers bytes.Buffer
	job := page.Job{Quiz: &q.quiz.Record, Texts: q.quiz, Papers: q.quiz.Printed(q.quiz.Papers), Language: q.quiz.Language, QR: qr.SVG}
	result, err := pdf.Write(t.Context(), printer, job, &papers, nil, func(int) {})
	if err != nil || len(result.Unplaced) > 0 || bytes.Contains(papers.Bytes(), []byte(browser.AreaScheme)) {
		t.Fatalf("%v; unplaced: %v; or the PDF has kept its links", err, result.Unplaced)
	}
	file := filepath.Join(t.TempDir(), "papers.pdf")
	if err := os.WriteFile(file, papers.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	pages, paper := proofs(t, file), result.Printing.Papers[0]
	if len(pages) != len(paper.Pages) {
		t.Fatalf("%d pages are described, and %d printed", len(paper.Pages), len(pages))
	}
	blanks, boxes := storedBlanks(t, job.Papers[0]), map[string][]printed.Box{}
	for n, described := range paper.Pages {
		p := pages[described.InPDF]
		checkMarks(t, p, result.Printing.Frame, printed.Tag{Printing: result.Printing.ID, Paper: paper.Number, Page: n + 1})
		if label := squeeze(words.Get(q.quiz.Language, "page.name")); described.Name != nil && (!p.isRuled(*described.Name) || !strings.Contains(p.text(*described.Name), label)) {
			t.Errorf("page %d has no line for a name at %v, which reads %q", n+1, *described.Name, p.text(*described.Name))
		} else if described.Name == nil && paper.Shared && !described.Filler && len(blanks) > 0 {
			t.Errorf("page %d could be anybody's", n+1)
		}
		for _, box := range described.Boxes {
			if blanks[box.Blank] == nil {
				t.Fatalf("the record has no blank %s", box.Blank)
			}
			checkBox(t, p, blanks[box.Blank], box)
			boxes[box.Blank] = append(boxes[box.Blank], box)
		}
	}
	for id, b := range blanks {
		checkCover(t, b, boxes[id])
		inputs = append(inputs, b.Input())
	}
	return inputs
}

func TestEveryBoxOfEveryReadySheetIsWhereItsPrintingSays(t *testing.T) {
	t.Parallel()
	needPrinting(t)
	printer := browser.NewPrinter(t.Context())
	defer printer.Close()
	layouts, sizes, languages := []Layout{Compact, AnswerSheet, Standard}, []PageSize{A4, B5, Letter}, courselang.All()
	var inputs []question.Input
	for i, name := range SheetNames() {
		o := Options{Seed: "7", Layout: layouts[i%3], PageSize: sizes[i/3%3], Language: languages[(i+i/3)%len(languages)], Duplex: i%4 == 0, Papers: i % 2, Versions: 1 - i%2}
		t.Run(fmt.Sprint(name, " ", o.Layout, " ", o.PageSize, " ", o.Language), func(t *testing.T) {
			inputs = append(inputs, checkPrinting(t, printer, drawQuiz(t, loadSheet(t, name), o))...)
		})
	}
	t.Run("wide things", func(t *testing.T) { checkPrinting(t, printer, wideQuiz(t, B5)) })
	if slices.Sort(inputs); !slices.Equal(slices.Compact(inputs), question.Inputs()) {
		t.Errorf("only these inputs were tried: %v", slices.Compact(inputs))
	}
}

func TestAwkwardBlanksAreFound(t *testing.T) {
	t.Parallel()
	needPrinting(t)
	problem := func(script, text string) string {
		return "```starlark\nn = pick(1, 9)\n" + script + "\n```\n# en: Awkward\n@{n} " + text + "\n"
	}
	sheet := sheetFrom(t, "problems: [sketch.md, リンク と 100%.md, {id: move-2d, count: 2}]\n",
		"sketch.md", problem(`answer("one", drawing())`+"\n"+`answer("two", drawing())`, `Draw it twice. @{blank("one")} @{blank("two")}`),
		"リンク と 100%.md", problem(`answer("which", "b", options=["a", "b", "c"])`, "@{blank(\"which\")}\n\n## Words\n- a: [this](https://example.org/)\n- b: that\n- c: neither"))
	printer := browser.NewPrinter(t.Context())
	defer printer.Close()
	for _, layout := range []Layout{Standard, AnswerSheet} {
		checkPrinting(t, printer, drawQuiz(t, sheet, Options{Seed: "7", Papers: 1, Layout: layout}))
	}
}

func TestAnAreaThatAPageBreakCutsIsABoxOnEachPage(t *testing.T) {
	t.Parallel()
	needPrinting(t)
	const lines, lineHeight = 30, 7.5
	essay := "```starlark\nanswer(\"why\", written(\"x\"))\n```\n# en: Essay\n" + strings.Repeat("Think.\n\n", 12) + fmt.Sprintf("@{blank(\"why\", lines=%d)}\n\n## Words\n- x: Because.\n", lines)
	dir := t.TempDir()
	saveQuiz(t, drawQuiz(t, ownSheet(t, "essay", essay), Options{Papers: 1, PageSize: B5}), dir, PDF)
	pages, height, pieces := proofs(t, filepath.Join(dir, "papers.pdf")), 0.0, 0
	for _, described := range onePrinting(t, dir).Papers[0].Pages {
		for _, box := range described.Boxes {
			// All the ruled lines of the page are in it, and it does not reach the page's number.
			p, r := pages[described.InPDF], box.Rect
			if _, ruled := p.ink(printed.Rect{X: r.X + r.W - 20, Y: max(r.Y-3, printed.HeadMargin), W: 5, H: 300}); !ruled.In(p.pixels(grown(r, 0.4))) || ruled.Empty() || p.text(r) != "" {
				t.Errorf("page %d has lines in %v, and its box is %v", described.InPDF+1, ruled, p.pixels(r))
			}
			height, pieces = height+r.H, pieces+1
		}
	}
	if pieces != 2 || math.Abs(height-lines*lineHeight) > lineHeight {
		t.Errorf("it has %d pieces, %g mm high in all; want 2, and %g mm", pieces, height, lines*lineHeight)
	}
}

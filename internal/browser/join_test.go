package browser

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"testing"

	"example.com/dotcross/internal/testenv"
)

// drawing returns a PDF laid out as a browser's is, with a page for each word.
func drawing(words ...string) []byte {
	objects := []string{"<</Pages 2 0 R>>", "", "<</Type /Font /Subtype /Type1 /BaseFont /Helvetica>>"}
	var kids []int
	for i, word := range words {
		text := fmt.Sprintf("BT /F 9 Tf 5 %d Td (%s) Tj ET", 20*len(word)+i, word)
		kids = append(kids, len(objects)+1)
		objects = append(objects,
			fmt.Sprintf("<</Type /Page\n/Resources <</Font <</F 3 0 R>>>>\n/MediaBox [0 0 200 200]\n/Contents %d 0 R\n/Parent 2 0 R>>", len(objects)+2),
			fmt.Sprintf("<</Length %d>> stream\n%s\nendstream", len(text), text))
	}
	objects[1] = fmt.Sprintf("<</Type /Pages /Kids [%s]>>", references(kids))
	pdf, table := "%PDF-1.4\n", fmt.Sprintf("xref\n0 %d\n0000000000 65535 f \n", len(objects)+1)
	for i, object := range objects {
		table += fmt.Sprintf("%010d 00000 n \n", len(pdf))
		pdf += fmt.Sprintf("%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	return fmt.Appendf(nil, "%s%strailer\n<</Root 1 0 R>>\nstartxref\n%d\n%%%%EOF", pdf, table, len(pdf))
}

func TestHeldPagesAreLaidOverOthers(t *testing.T) {
	t.Parallel()
	var out bytes.Buffer
	j := NewJoiner(&out)
	held, _, err := j.Hold(drawing("first", "second"))
	if err != nil {
		t.Fatal(err)
	}
	if err := j.AddOver(drawing("a", "b"), []*Page{&held[0]}); err == nil {
		t.Error("one page was laid over two")
	}
	many := strings.Fields(strings.Repeat("x ", branchPages))
	if err := errors.Join(j.AddOver(drawing("a", "b", "c"), []*Page{&held[1], nil, &held[0]}), j.Add(drawing(many...)), j.Close("")); err != nil {
		t.Fatal(err)
	}
	// Poppler shares no code with ours.
	var complaints bytes.Buffer
	cmd := exec.Command(testenv.Program(t, "pdftotext"), "-raw", "-", "-")
	cmd.Stdin, cmd.Stderr = &out, &complaints
	text, err := cmd.Output()
	got := strings.Join(strings.Fields(strings.ReplaceAll(string(text), "\f", " | ")), " ")
	if want := "a second | b | c first |" + strings.Repeat(" x |", branchPages); got != want || err != nil || complaints.Len() > 0 {
		t.Errorf("the pages read %q, want %q: %v %s", got, want, err, &complaints)
	}
}

func TestAHeldPageIsNeverLostSilently(t *testing.T) {
	t.Parallel()
	j := NewJoiner(io.Discard)
	if _, _, err := j.Hold(drawing("first")); err != nil || j.Close("") == nil {
		t.Errorf("the file closed without its page: %v", err)
	}
}

func FuzzJoinPDF(f *testing.F) {
	f.Add(drawing("first"), drawing("a", "b"))
	f.Fuzz(func(t *testing.T, over, under []byte) {
		j := NewJoiner(io.Discard)
		held, _, err := j.Hold(over)
		if err == nil && j.AddOver(under, []*Page{nil, &held[0]}) == nil && len(j.pages) != 2 {
			t.Errorf("the file has %d pages, want 2", len(j.pages))
		}
	})
}

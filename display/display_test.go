package display

import (
	"encoding/gob"
	"errors"
	"image"
	"image/png"
	"io"
	"maps"
	"math"
	"os"
	"strings"
	"testing"

	"gonum.org/v1/gonum/mat"

	"example.com/dotcross/internal/kernel/frame"
)

type figure struct{ err error }

func (f figure) SVG() (string, error) { return "<svg/>", f.err }
func (figure) Markdown() string       { return "*a chase*" }
func (figure) Description() string    { return "a chase" }

type player struct{ figure }

func (player) HTML() (string, error) { return "<p>", nil }

type norm struct{}

func (norm) TeX() string { return `\|v\| = |x|` }

func TestBundle(t *testing.T) {
	type forms = map[string]string
	failed := errors.New("no axis")
	for _, c := range []struct {
		value any
		want  forms
	}{
		{player{}, forms{"text/html": "<p>", "image/svg+xml": "<svg/>", "text/markdown": "*a chase*", "text/plain": "a chase"}},
		{player{figure{failed}}, forms{"text/html": "<p>", "text/markdown": "*a chase*", "text/plain": "a chase"}},
		{figure{}, forms{"image/svg+xml": "<svg/>", "text/plain": "a chase"}},
		{Markdown("# a"), forms{"text/markdown": "# a", "text/plain": "# a"}},
		{norm{}, forms{"text/latex": `$$\|v\| = |x|$$`, "text/plain": `\|v\| = |x|`}},
		{mat.NewDense(2, 2, []float64{1, -0.5, 1e-20, math.Inf(1)}), forms{
			"text/latex": `$$\begin{pmatrix} 1 & -0.5 \\ \text{1e-20} & \text{+Inf} \end{pmatrix}$$`, "text/plain": "[1  -0.5]\n[1e-20  +Inf]"}},
		{"<b>", forms{"text/plain": "<b>"}},
		{nil, forms{"text/plain": "<nil>"}},
		{(*figure)(nil), forms{"text/plain": "(*display.figure)(nil)"}},
		{figure{failed}, nil},
		{failed, nil},
	} {
		if got, err := bundle(c.value); !maps.Equal(got, c.want) || errors.Is(err, failed) != (c.want == nil) {
			t.Errorf("%#v: got %q, %v; want %q", c.value, got, err, c.want)
		}
	}

	if data, _ := bundle(mat.NewDense(500, 1, nil)); data["text/plain"] != strings.Repeat("[0]\n", 12)+"(a corner of 500 × 1)" {
		t.Errorf("a tall matrix is shown as %q", data)
	}
	data, _ := bundle(image.NewGray(image.Rect(0, 0, 3, 2)))
	if config, err := png.DecodeConfig(strings.NewReader(data["image/png"])); err != nil || config.Width != 3 {
		t.Errorf("the picture reads back as %+v, %v", config, err)
	}
}

func TestTable(t *testing.T) {
	table := Table{Header: []string{"a|b", "p"}}
	table.Add("$5 *or*\n<b>", 2.0/3)
	table.Add(Markdown("**x**"), math.Copysign(0, -1), norm{})
	table.Add("$1|$2", 12345678.9)
	want := `| a\|b | p | |
| :-- | --: | :-- |
| \$5 \*or\* \<b\> | 0.666667 | |
| **x** | 0 | $\Vert v\Vert  = \vert x\vert $ |
` + "| ` $1\\|$2 ` | 12345679 | |\n"
	if got := table.Markdown(); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestOutsideAKernelAFigureIsSaved(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("TMPDIR", dir)
	t.Setenv("TMP", dir)
	Show(figure{})
	var slot Slot
	slot.Show(HTML("first"))
	slot.Show(HTML("second"))

	saved := ""
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		content, _ := os.ReadFile(dir + "/" + entry.Name())
		saved += string(content)
	}
	if len(entries) != 2 || !strings.Contains(saved, "<svg/>") || !strings.Contains(saved, "second") {
		t.Errorf("%d files hold %q", len(entries), saved)
	}
}

// TestGoNBAcknowledgement plays GoNB's part on a pair of pipes.
func TestGoNBAcknowledgement(t *testing.T) {
	gob.RegisterName(gonbValueName, gonbValue{})
	fromCell, out := io.Pipe()
	back, toCell := io.Pipe()
	link := gonbLink{out: gob.NewEncoder(out), back: gob.NewDecoder(back)}
	done := make(chan error, 1)
	go func() {
		done <- link.send(frame.Frame{Kind: frame.Update, ID: "slot", Data: map[string]string{frame.PNG: "png", frame.SVG: "svg"}})
		_ = back.Close()
	}()

	var shown, sync struct {
		Data, Metadata map[string]any
		DisplayID      string
	}
	decoder := gob.NewDecoder(fromCell)
	if err := errors.Join(decoder.Decode(&shown), decoder.Decode(&sync)); err != nil {
		t.Fatal(err)
	}
	if picture, _ := shown.Data["image/png"].([]byte); string(picture) != "png" || shown.Data["image/svg+xml"] != "svg" || shown.DisplayID != "slot" {
		t.Errorf("GoNB got %+v", shown)
	}
	request, _ := sync.Data["gonb/comm_value"].(gonbValue)
	if request.Address != "#gonbui/sync" {
		t.Fatalf("GoNB then got %+v", sync)
	}
	// Each write fails if the cell has stopped listening too soon.
	encoder := gob.NewEncoder(toCell)
	for _, reply := range []gonbValue{{Address: "#gonbui/sync_ack", Value: -1}, {Address: "#other", Value: request.Value}, {Address: "#gonbui/sync_ack", Value: request.Value}} {
		if err := encoder.Encode(reply); err != nil {
			t.Fatal(err)
		}
	}
	if err := <-done; err != nil {
		t.Error(err)
	}
}

func TestOnlyWideFiguresGetAnHTMLForm(t *testing.T) {
	for svg, wide := range map[string]bool{
		`<svg width="660pt">`:                      true,
		`<?xml version="1.0"?><svg width="800px">`: true,
		`<svg width="420pt">`:                      false,
		`<svg stroke-width="900">`:                 false,
		`<svg width="100%"><rect width="900"/>`:    false,
	} {
		var got string
		send := fitting(func(f frame.Frame) error { got = f.Data[frame.HTML]; return nil })
		err := send(frame.Frame{Data: map[string]string{frame.SVG: svg, frame.Plain: `"a" < b`}})
		if err != nil || strings.Contains(got, `alt="&quot;a&quot; &lt; b" style="max-width:100%`) != wide {
			t.Errorf("%s: got %q, %v", svg, got, err)
		}
	}
}

func TestHugeValuesAreCutShort(t *testing.T) {
	var tall Table
	for i := range 50_000 {
		tall.Add(i)
	}
	for _, c := range []struct {
		value any
		end   string
	}{
		{make([]int, 1_000_000), "0 0 … (len 1,000,000)]"},
		{&tall, "| 99 |\n\n… (len 50,000)\n"},
		{Table{Rows: [][]any{{strings.Repeat("x", 1_000_000)}}}, "xx… (len 1,000,000) |\n"},
	} {
		data, err := bundle(c.value)
		if text := data["text/plain"]; err != nil || len(text) > 2000 || !strings.HasSuffix(text, c.end) {
			t.Errorf("%T: got %.3000q, %v", c.value, text, err)
		}
	}
}

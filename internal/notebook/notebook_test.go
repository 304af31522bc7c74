package notebook

import (
	"bytes"
	"context"
	"os"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"example.com/dotcross/internal/kernel"
)

// reference returns a notebook as Jupyter's own nbformat library wrote it.
func reference(t testing.TB) []byte {
	data, err := os.ReadFile("testdata/nbformat.ipynb")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestWritesWhatJupyterWrote(t *testing.T) {
	t.Parallel()
	want := reference(t)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(want)
	for name, data := range map[string][]byte{
		"plain":   want,
		"Windows": append([]byte("\ufeff"), bytes.ReplaceAll(want, []byte("\n"), []byte("\r\n"))...),
		"UTF-16":  utf16,
	} {
		nb, err := Parse(name, data)
		if err != nil {
			t.Fatal(err)
		}
		if got := nb.Bytes(); !bytes.Equal(got, want) {
			t.Errorf("%s is written back as\n%s", name, got)
		}
		if nb.Cells[0].Source != "# 行 <&>\nสวัสดี" || !nb.Cells[1].HasTag("mine") || nb.Cells[0].Attachment("a.png")["image/png"] != "AAAA" {
			t.Errorf("%s is read as %+v", name, nb.Cells)
		}
	}
}

func TestSetKernelKeepsOtherMetadata(t *testing.T) {
	t.Parallel()
	nb, err := Parse("a.ipynb", []byte(`{"nbformat":4,"metadata":{"kernelspec":{"name":"GoNB"},"dotcross":{"lang":"th"}}}`))
	if err != nil {
		t.Fatal(err)
	}
	if got := nb.KernelName(); got != "gonb" {
		t.Errorf("the kernel is %q", got)
	}
	nb.SetKernel("other", "Other")
	if nb.KernelName() != "other" || nb.KernelLanguage() != "go" || nb.Lang() != "th" {
		t.Errorf("the notebook is now\n%s", nb.Bytes())
	}
}

func TestFaults(t *testing.T) {
	t.Parallel()
	for src, want := range map[string]string{
		"":                         "a.ipynb:1: this is not a whole",
		"{\n\n<<<<<<< HEAD":        "a.ipynb:3: ",
		"[]":                       "not a notebook",
		`{"nbformat":3}`:           "format 3",
		"{\"a\":\"\x82\xa0\"}":     "UTF-8",
		`{"nbformat":4,"cells":1}`: `"cells" holds the wrong kind`,
		`{"nbformat":4,"cells":[{"cell_type":"raw"},null]}`:        "cell 2: its type",
		`{"nbformat":4,"cells":[{"cell_type":"code","source":1}]}`: `cell 1: "source"`,
		"[" + strings.Repeat("{},", maxValues+1):                   "lines and fields",
		strings.Repeat("[", 20_000):                                "depth",
	} {
		if _, err := Parse("a.ipynb", []byte(src)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%.60q) fails with %v, want %q", src, err, want)
		}
	}
}

// A script is an engine that emits fixed outputs for each code, and fails on "fail".
type script map[string][]kernel.Output

func (s script) Execute(_ context.Context, cell kernel.Cell, emit func(kernel.Output)) error {
	for _, o := range s[cell.Code] {
		emit(o)
	}
	if cell.Code == "fail" {
		return &kernel.Error{Name: "Panic", Value: "no", Traceback: []string{"line 1: no"}}
	}
	return nil
}

func TestRun(t *testing.T) {
	t.Parallel()
	nb, err := Parse("a", []byte(`{"nbformat":4,"cells":[
		{"cell_type":"code","source":"show","outputs":[{"output_type":"stream","name":"stdout","text":"stale"}]},
		{"cell_type":"code","source":"fail","metadata":{"tags":["skip-execution"]}},
		{"cell_type":"code","source":" "},
		{"cell_type":"code","source":"update"},
		{"cell_type":"code","source":"fail","metadata":{"tags":["raises-exception"]}},
		{"cell_type":"code","source":"fail","id":"last"}]}`))
	if err != nil {
		t.Fatal(err)
	}
	plain := func(s string) map[string]string { return map[string]string{"text/plain": s} }
	err = nb.Run(t.Context(), script{
		"show":   {{Kind: kernel.Stdout, Text: "a"}, {Kind: kernel.Stdout, Text: "b"}, {Kind: kernel.Display, Data: plain("old"), DisplayID: "x"}},
		"update": {{Kind: kernel.Stdout, Text: "gone"}, {Kind: kernel.Clear}, {Kind: kernel.Update, Data: plain("new"), DisplayID: "x"}},
		"fail":   {{Kind: kernel.Stderr, Text: "why\n"}},
	})
	if want := "cell 6 (id last), In[4], failed:\nwhy\nline 1: no"; err == nil || err.Error() != want {
		t.Errorf("Run fails with %q, want %q", err, want)
	}
	for i, want := range [][]Output{
		{{Type: Stream, Name: "stdout", Text: "ab"}, {Type: Display, Data: plain("new"), displayID: "x"}}, nil, nil, nil,
		{{Type: Stream, Name: "stderr", Text: "why\n"}, {Type: Failure, Name: "Panic", Text: "no", Traceback: []string{"line 1: no"}}},
	} {
		if got := nb.Cells[i].Outputs; !reflect.DeepEqual(got, want) {
			t.Errorf("cell %d has %+v, want %+v", i+1, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(reference(f))
	f.Add([]byte(`{"nbformat":4,"metadata":null,"cells":[{"cell_type":"code","outputs":[null,{"output_type":"execute_result"}]}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		nb, err := Parse("a", data)
		if err != nil {
			return
		}
		nb.SetLang("ja")
		again, err := Parse("a", nb.Bytes())
		if err != nil || !bytes.Equal(again.Bytes(), nb.Bytes()) || again.Lang() != "ja" {
			t.Fatalf("%s does not come back the same: %v", nb.Bytes(), err)
		}
	})
}

package deal

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/mathkit"
)

// sample returns a quiz of a problem whose answer is always (3, 4), with a spare and a retake noted.
func sample(t testing.TB, students ...quiz.Student) *Quiz {
	t.Helper()
	p, err := problem.Parse("step.md", "```starlark\nn = pick(1, 3000)\nanswer(\"v\", vec(3, 4))\n```\n# en: Step\n@{n} @{blank(\"v\")}\n")
	if err != nil {
		t.Fatal(err)
	}
	q, err := New(sheet.Of(p), "7", "en", mathkit.DirectX)
	if err == nil {
		err = q.AddPapers(t.Context(), students)
	}
	if err == nil {
		err = q.AddSpare(t.Context())
	}
	if err == nil {
		_, err = q.NewRetake(t.Context(), q, []quiz.Missed{{Paper: q.Papers[0], Problems: []string{"step"}}}, "../again", "../first")
	}
	if err != nil {
		t.Fatal(err)
	}
	return q
}

func sampleRecord(t testing.TB) []byte {
	t.Helper()
	data, err := sample(t, quiz.Student{ID: "007", Name: `{"number":`}, quiz.Student{}).Bytes()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestARecordSurvivesAnEditor(t *testing.T) {
	data := sampleRecord(t)
	var indented bytes.Buffer
	if err := json.Indent(&indented, data, "", "\t"); err != nil {
		t.Fatal(err)
	}
	q, err := Parse(t.Context(), "quiz.json", []byte("\ufeff"+strings.ReplaceAll(indented.String(), "\n", "\r\n")))
	if err != nil {
		t.Fatal(err)
	}
	if again, _ := q.Bytes(); !bytes.Equal(again, data) {
		t.Errorf("it became %s", again)
	}
}

func TestFaultsInARecordNameTheirCause(t *testing.T) {
	data := string(sampleRecord(t))
	for _, c := range [][3]string{
		{`"format":1`, `"format":2,"papers":"other"`, "format 2, and this dotcross reads up to format 1; install a newer"},
		{`{"number":2`, `{"number":1`, "paper 1 is out of order"},
		{`{"number":2`, `{"number":"2"`, `quiz.json:4: the record is damaged`},
		{`"code":"`, `"code":"../`, "lacks its code"},
		{`"variant":0`, `"variant":-1`, "cannot give"},
		{`"last":3`, `"last":99999999`, "cannot give"},
		{`"language":"en"`, `"language":""`, "lacks its format, language"},
		{`"language":"en"`, `"language":"xx"`, `the language "xx", which this dotcross does not know; install a newer`},
		{`"directx"`, `"other"`, `the convention "other", which this dotcross does not know; install a newer`},
		{`"points":1`, `"points":-1`, "lacks a name of its own or its points"},
		{`"answers":[`, `"answers":[{"name":"v"},`, "lacks a name of its own"},
		{`"retakes":`, `"amendments":[{"problem":"other"}],"retakes":`, "fits none of its problems"},
		{"}}}]}", "}}}]} {}", "the record is damaged"},
		{`"sheet"`, `"pageSize":"a0","sheet"`, `the page size "a0", which this dotcross does not know`},
		{`"spares":[`, `"spares":[` + strings.Repeat("{},", quiz.MaxPapers), "more than 10000 papers"},
		{`"spares":`, `"spares"`, "quiz.json:4: the record is damaged"},
	} {
		_, err := Parse(t.Context(), "quiz.json", []byte(strings.Replace(data, c[0], c[1], 1)))
		if !strings.Contains(fmt.Sprint(err), c[2]) {
			t.Errorf("with %s the error is %v, want %q", c[1], err, c[2])
		}
	}
}

func TestAnAnswerThatDoesNotReplayIsDoubtedAlone(t *testing.T) {
	t.Parallel()
	data := string(sampleRecord(t))
	for _, c := range []struct {
		old, edited, doubt string
		papers             int // that are doubted, of two
	}{
		{`["3","4"]`, `["3","5"]`, `the record has v = (3, 5), but the problem's script now gives (3, 4)`, 1},
		{`vec(3, 4)`, `vec(4, 3)`, `the record has v = (3, 4), but the problem's script now gives (4, 3)`, 2},
		{`"points":1`, `"points":9`, "v = (3, 4) (points: 9), but the problem's script now gives (3, 4) (points: 1)", 1},
		{`"marking":{}`, `"marking":{"tolerance":"9"}`, "(tolerance: 9)", 1},
		{`"choices":[`, `"choices":[0,`, "the recorded draw does not fit", 1},
		{`vec(3, 4))`, `vec(3, 4), check=vec(3, 7))`, "the script has (3, 4) and check= has (3, 7)", 2},
		{`vec(3, 4))`, `vec(3, 4))\nanswer(\"w\", 1)`, "the record has the answers [v], but the problem's script now gives [v w]", 2},
		{`vec(3, 4))`, `vec(3, 4))\nwhile True: pass`, "did not finish", 2},
	} {
		q, err := Parse(t.Context(), "quiz.json", []byte(strings.Replace(data, c.old, c.edited, 1)))
		if err != nil {
			t.Fatalf("with %s the record does not open: %v", c.edited, err)
		}
		first, second := q.Papers[0].Problems[0].Answers[0].Doubt, q.Papers[1].Problems[0].Answers[0].Doubt
		if notices := strings.Join(q.Notices("en"), "\n"); !strings.Contains(first, c.doubt) || (second != "") != (c.papers == 2) || !strings.Contains(notices, c.doubt) {
			t.Errorf("with %s the doubts are %q and %q, and the notices %q; want %q on %d papers", c.edited, first, second, notices, c.doubt, c.papers)
		}
	}
}

func TestNoRecordIsWrittenThatCouldNotBeOpened(t *testing.T) {
	q := sample(t, quiz.Student{})
	q.Papers[0].Problems[0].Choices = make([]int, quiz.MaxRecordValues)
	if _, err := q.Bytes(); !strings.Contains(fmt.Sprint(err), "too large") {
		t.Errorf("writing gave %v", err)
	}
	if _, err := Parse(t.Context(), "quiz.json", []byte(`{"papers":[`+strings.Repeat("{},", quiz.MaxRecordValues+1))); !strings.Contains(fmt.Sprint(err), "larger than") {
		t.Errorf("reading gave %v", err)
	}
	q.Problems = make([]quiz.Source, 200)
	if err := q.AddPapers(t.Context(), make([]quiz.Student, 1000)); !strings.Contains(fmt.Sprint(err), "problems in all") {
		t.Errorf("dealing gave %v", err)
	}
}

func TestFind(t *testing.T) {
	q := sample(t, quiz.Student{ID: "007", Name: "生徒　一"}, quiz.Student{ID: "3", Name: "Student One"}, quiz.Student{ID: "a9", Name: "Student One More"})
	code := q.Papers[2].Code
	for who, want := range map[string]string{
		"1": "1 <nil>", "007": "1 <nil>", "００７": "1 <nil>", "生徒一": "1 <nil>", "student one": "2 <nil>", "more": "3 <nil>", "A9": "3 <nil>",
		strings.ToLower(code): "3 <nil>", strings.ReplaceAll(code, "-", ""): "3 <nil>",
		"3": "fits 2 papers", "Student": "fits 2 papers", "7": "no paper", " ": "no paper",
	} {
		if p, err := q.Find(who); !strings.Contains(fmt.Sprint(p.Number, " ", err), want) {
			t.Errorf("%q finds paper %d, %v; want %s", who, p.Number, err, want)
		}
	}
}

func TestNoTwoPapersShareACode(t *testing.T) {
	// By chance alone, 2,500 papers would have about six pairs alike.
	if codes := sample(t, make([]quiz.Student, 2500)...).codes(); len(codes) != 2501 {
		t.Errorf("2,500 papers and a spare have %d codes", len(codes))
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sampleRecord(f))
	f.Add([]byte(`{"format":1,"language":"en","retakeOf":{"retake":1},"problems":[{}],"papers":[{"number":1,"problems":[null]}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		q, err := Parse(t.Context(), "quiz.json", data)
		if err != nil {
			if !strings.Contains(err.Error(), "quiz.json") {
				t.Fatalf("the error does not name the file: %v", err)
			}
			return
		}
		written, err := q.Bytes()
		if err != nil {
			t.Fatal(err)
		}
		again, err := Parse(t.Context(), "quiz.json", written)
		if err != nil {
			t.Fatalf("what was read cannot be written and read again: %v", err)
		}
		again.Notices("en")
		for _, p := range again.Papers {
			for _, e := range p.Problems {
				for _, a := range e.Answers {
					if b, err := a.Blank(e.ID); err == nil {
						mark.Text(&b, "(1, 2)")
					}
				}
			}
		}
		if loss, err := again.Continue(t.Context(), q, true); loss != "" || err != nil {
			t.Fatalf("writing it lost %q: %v", loss, err)
		}
		q.Notes(&again.Record)
	})
}

package deal

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/gen/internal/quiz"
)

// repeated returns a quiz whose papers each have count of a problem's variants.
func repeated(t *testing.T, variants, count, papers int) *Quiz {
	t.Helper()
	dir := t.TempDir()
	text := fmt.Sprintf("```starlark\na = pick(range(%d))\nanswer(\"x\", a)\n```\n# en: T\nCopy @{a}.\n", variants)
	if err := os.WriteFile(filepath.Join(dir, "p.md"), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	s, err := sheet.Parse(filepath.Join(dir, "s.yaml"), fmt.Sprintf("problems:\n- {id: p.md, room: 7}\n- text: Between.\n- {id: p.md, count: %d, points: 3}", count-1))
	if err != nil {
		t.Fatal(err)
	}
	q, err := Plan{Seed: fmt.Sprint(variants, count), Papers: papers}.Deal(t.Context(), s)
	if err != nil {
		t.Fatal(err)
	}
	return q
}

func numbersOn(papers ...quiz.Paper) map[string]bool {
	numbers := map[string]bool{}
	for _, p := range papers {
		for _, e := range p.Problems {
			numbers[string(e.Answers[0].Value)] = true
		}
	}
	return numbers
}

func TestNoPaperHasAVariantTwice(t *testing.T) {
	t.Parallel()
	for count := 2; count <= 4; count++ {
		for _, variants := range []int{count, count + 1, 2*count + 1, 200} {
			q := repeated(t, variants, count, 5)
			if err := q.AddLate(t.Context(), quiz.Student{Name: "Late"}); err != nil {
				t.Fatal(err)
			}
			var missed []quiz.Missed
			for _, p := range q.Papers {
				missed = append(missed, quiz.Missed{Paper: p, Problems: p.ProblemIDs()})
			}
			retake, err := q.NewRetake(t.Context(), q, missed, "retake", "..")
			if err != nil || !q.Notes(&retake.Record) {
				t.Fatalf("the retake is not noted: %v", err)
			}
			all := append(append(q.Papers, q.Spares...), retake.Papers...)
			for _, p := range all {
				if len(numbersOn(p)) != count || p.Points() != 1+3*(count-1) {
					t.Errorf("%d of %d: paper %s has the numbers %v and %d points", count, variants, p.Code, numbersOn(p), p.Points())
				}
			}
			if got, want := len(numbersOn(all...)), min(variants, count*len(all)); got != want {
				t.Errorf("%d of %d: the class has %d variants, want %d", count, variants, got, want)
			}
			for i, p := range retake.Papers {
				if variants >= 2*count && len(numbersOn(p, q.Papers[i])) != 2*count {
					t.Errorf("%d of %d: the retake of paper %d has its numbers again", count, variants, p.Number)
				}
			}
			if warned := strings.Contains(fmt.Sprint(q.Warnings), "papers share some"); warned != (variants < 200) {
				t.Errorf("%d of %d: the warnings are %q", count, variants, q.Warnings)
			}
		}
	}
}

func TestARecordReplaysWithTheSheetsPointsAndRoom(t *testing.T) {
	t.Parallel()
	data, err := repeated(t, 9, 2, 1).Bytes()
	if err != nil {
		t.Fatal(err)
	}
	q, err := Parse(t.Context(), "quiz.json", data)
	if err != nil || len(q.Doubts()) > 0 {
		t.Fatalf("the record does not replay: %v", err)
	}
	for i, want := range [][2]int{{1, 7}, {3, 20}} {
		asked, err := q.Question(q.Papers[0].Problems[i], "en")
		if err != nil || [2]int{asked.Points(), asked.Room} != want {
			t.Errorf("problem %d is %+v, %v; want the points and room %v", i+1, asked, err, want)
		}
	}
	for was, is := range map[string]string{`"before":1`: `"before":3`, `"room":7`: `"room":-7`} {
		if _, err := Parse(t.Context(), "quiz.json", []byte(strings.Replace(string(data), was, is, 1))); !strings.Contains(fmt.Sprint(err), "damaged") {
			t.Errorf("a record with %s gives %v", is, err)
		}
	}
}

package sitting_test

import (
	"math"
	"testing"

	"example.com/dotcross/gen"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/scantest/sitting"
)

// A plan is made without marking, so marking is a second opinion of what it says of each response.
func TestACarelessPlanIsAsWrongAsItSays(t *testing.T) {
	record := affineRecord(t)
	plan, err := sitting.Careless(record, 0.1, 1)
	if err != nil {
		t.Fatal(err)
	}
	verdicts := map[sitting.Kind]mark.Verdict{sitting.KindRight: mark.Right, sitting.KindMistake: mark.Wrong, sitting.KindWrong: mark.Wrong, sitting.KindEmpty: mark.Empty}
	boxes, wrong, kinds := 0, 0, map[sitting.Kind]bool{}
	for _, paper := range record.Papers {
		blanks, err := sitting.Blanks(paper)
		if err != nil {
			t.Fatal(err)
		}
		for _, b := range blanks {
			if b.ByHand() {
				continue
			}
			r := plan(paper.Number, b)
			if got := mark.Fields(b, r.Texts); got.Verdict != verdicts[r.Kind] || got.Mistake != r.Mistake {
				t.Errorf("%s: %+v is marked %v, %q", b.ID, r, got.Verdict, got.Mistake)
			}
			kinds[r.Kind] = true
			for i, text := range sitting.Right(b).Texts {
				if boxes++; r.Texts[i] != text {
					wrong++
				}
			}
		}
	}
	if wrong != int(math.Round(float64(boxes)/10)) || len(kinds) != len(verdicts) {
		t.Errorf("%d of %d boxes are wrong, and the responses are %v", wrong, boxes, kinds)
	}
}

func affineRecord(t *testing.T) *quiz.Record {
	t.Helper()
	check := func(err error) {
		if t.Helper(); err != nil {
			t.Fatal(err)
		}
	}
	dir := t.TempDir()
	sheet, err := gen.LoadSheet("affine")
	check(err)
	q, err := gen.NewQuiz(t.Context(), sheet, gen.Options{Seed: "7", Papers: 40})
	check(err)
	_, err = q.Save(t.Context(), dir, gen.SaveOptions{Formats: []gen.Format{gen.Markdown}})
	check(err)
	data, err := quiz.Read(dir)
	check(err)
	record, err := quiz.Parse(quiz.RecordName, data)
	check(err)
	return record
}

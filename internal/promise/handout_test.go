package promise

import (
	"reflect"
	"regexp"
	"testing"

	"example.com/dotcross/gen"
)

const handout = "testdata/handout/"

func TestAHandoutsRecordKeepsItsTextsPinsAndMarks(t *testing.T) {
	t.Parallel()
	q := must(gen.LoadQuiz(t.Context(), handout+"stored"))(t)
	page := must(q.Paper(1))(t).Markdown()
	want := regexp.MustCompile(`(?s)Week 3.*image/png.*Games department.*2027-04-20.*K6F-ZW.*Tripling.*A red bar\]\(data:.*Triple 100,.*Triple 26,.*Triple 36,.*Why triple\?`)
	if !want.MatchString(page) || len(q.Notices()) > 0 {
		t.Errorf("paper 1 is\n%s\nwith the notices %q", page, q.Notices())
	}
	// The first student has all of 10 + 3 + 3 + 2. The second has 3 of 10, 3, 2 of 3, and 1.
	var marks []float64
	for _, score := range must(gen.Grade(t.Context(), handout+"stored", ""))(t).Scores() {
		marks = append(marks, score.Earned)
	}
	if want := []float64{18, 9}; !reflect.DeepEqual(marks, want) {
		t.Errorf("the marks are %v, want %v", marks, want)
	}
}

func TestAHandoutDrawsTheSamePapers(t *testing.T) {
	t.Parallel()
	dir, sheet := t.TempDir(), must(gen.LoadSheet(handout+"sheet.yaml"))(t)
	must(must(gen.NewQuiz(t.Context(), sheet, gen.Options{Seed: "7", Papers: 2}))(t).Save(t.Context(), dir, gen.SaveOptions{}))(t)
	if got, want := papers(t, dir), papers(t, handout+"stored"); !reflect.DeepEqual(got, want) {
		t.Errorf("seed 7 draws\n%v\nand it drew\n%v", got, want)
	}
}

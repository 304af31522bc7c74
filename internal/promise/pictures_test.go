package promise

import (
	"encoding/base64"
	"os"
	"reflect"
	"strings"
	"testing"

	"example.com/dotcross/gen"
)

const pictures = "testdata/pictures/"

func TestRecordsThatNamePicturesKeepThemAndTheirCodesAndMarks(t *testing.T) {
	t.Parallel()
	data := func(name string) string {
		return base64.StdEncoding.EncodeToString(must(os.ReadFile(pictures + name))(t))
	}
	// The marks are counted from the sheets: the first student is right, and the second has one answer wrong.
	for name, want := range map[string]struct {
		page    []string
		notices int
		marks   []float64
	}{
		"never-stored": {[]string{"Q6Z-5M", "[A red bar]", "51"}, 1, []float64{1, 0}},
		"stored":       {[]string{"K5Q-3Y", "data:image/svg+xml;base64,", data("red.png"), data("art/2.jpg")}, 0, []float64{2, 1}},
	} {
		q := must(gen.LoadQuiz(t.Context(), pictures+name))(t)
		page := must(must(q.Paper(1))(t).HTML())(t)
		for _, text := range want.page {
			if !strings.Contains(page, text) {
				t.Errorf("%s: paper 1 lacks %.40s", name, text)
			}
		}
		var marks []float64
		for _, score := range must(gen.Grade(t.Context(), pictures+name, ""))(t).Scores() {
			marks = append(marks, score.Earned)
		}
		if !reflect.DeepEqual(marks, want.marks) || len(q.Notices()) != want.notices {
			t.Errorf("%s: the marks are %v, want %v; the notices are %q", name, marks, want.marks, q.Notices())
		}
	}
}

func TestASheetWithPicturesDrawsTheSamePapers(t *testing.T) {
	t.Parallel()
	dir, sheet := t.TempDir(), must(gen.LoadSheet(pictures+"sheet.yaml"))(t)
	must(must(gen.NewQuiz(t.Context(), sheet, gen.Options{Seed: "7", Papers: 2}))(t).Save(t.Context(), dir, gen.SaveOptions{}))(t)
	if got, want := papers(t, dir), papers(t, pictures+"stored"); !reflect.DeepEqual(got, want) {
		t.Errorf("seed 7 draws\n%v\nand it drew\n%v", got, want)
	}
}

package quiz

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/dotcross/gen/internal/question"
)

func TestSharePoints(t *testing.T) {
	t.Parallel()
	// The shares are worked by hand.
	for _, c := range []struct {
		total          int
		declared, want []int
		ok             bool
	}{
		{10, []int{1, 1}, []int{5, 5}, true},
		{5, []int{1, 1}, []int{3, 2}, true},
		{10, []int{1, 2}, []int{3, 7}, true},
		{3, []int{100, 1, 1}, []int{1, 1, 1}, true},
		{4, []int{0, 1}, []int{0, 4}, true},
		{4, []int{0, 0}, []int{2, 2}, true},
		{0, []int{1, 2}, []int{0, 0}, true},
		{1, []int{1, 1}, []int{1, 0}, false},
		{1, nil, nil, false},
	} {
		if got, ok := (Setting{Points: &c.total}).SharePoints(c.declared); !slices.Equal(got, c.want) || ok != c.ok {
			t.Errorf("%d among %v gives %v, %v; want %v, %v", c.total, c.declared, got, ok, c.want, c.ok)
		}
	}
}

func TestAMultipleOfThePointsScalesEach(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		times, total := 1+random.IntN(9), 0
		var declared, want []int
		for range 1 + random.IntN(6) {
			points := 1 + random.IntN(5)
			declared, want, total = append(declared, points), append(want, times*points), total+times*points
		}
		if got, ok := (Setting{Points: &total}).SharePoints(declared); !ok || !slices.Equal(got, want) {
			t.Fatalf("%d among %v gives %v, want %v", total, declared, got, want)
		}
	}
}

func TestARetakePaperHasTheTextsThatLeadToItsProblems(t *testing.T) {
	t.Parallel()
	// The sheet is: text, a, break, b, text, text, c, text.
	r := Record{Origin: &Origin{}, Problems: []Source{{ID: "a"}, {ID: "b"}, {ID: "c"}}}
	var inserts []question.Insert
	for i, before := range []int{0, 1, 2, 2, 3} {
		stored, shown := Insert{Before: before}, question.Insert{Before: before}
		if i != 1 {
			stored.Text, shown.Text = Translated{AnyLanguage: "text"}, &question.Passage{}
		}
		r.Sheet.Inserts, inserts = append(r.Sheet.Inserts, stored), append(inserts, shown)
	}
	for ids, want := range map[string][]question.Insert{
		"b":  {{Before: 0, Text: inserts[0].Text}},
		"c":  {{Before: 0, Text: inserts[2].Text}, {Before: 0, Text: inserts[3].Text}},
		"ac": {{Before: 0, Text: inserts[0].Text}, {Before: 1, Text: inserts[2].Text}, {Before: 1, Text: inserts[3].Text}},
	} {
		var p Paper
		for _, id := range ids {
			p.Problems = append(p.Problems, Entry{ID: string(id)})
		}
		if got := r.InsertsOn(p, inserts); !slices.Equal(got, want) {
			t.Errorf("a paper of %s has %v, want %v", ids, got, want)
		}
	}
}

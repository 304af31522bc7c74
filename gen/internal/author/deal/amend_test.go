package deal

import (
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/testenv"
	"example.com/dotcross/mathkit"
)

func TestEveryBankProblemTakesACorrectionThatChangesNothing(t *testing.T) {
	t.Parallel()
	for _, id := range testenv.Sample(problem.BankIDs(), 10) {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			s, err := sheet.Load(id)
			if err != nil {
				t.Fatal(err)
			}
			q, err := Plan{Seed: "amend", Papers: 2, Convention: mathkit.OpenGL, Layout: quiz.Layout{Language: "th"}}.Deal(t.Context(), s)
			if err != nil {
				t.Fatal(err)
			}
			p, err := problem.Parse("copy.md", strings.Replace(q.Problems[0].Text, "```starlark\n", "```starlark\n# checked\n", 1))
			if err != nil {
				t.Fatal(err)
			}
			c, err := q.Correct(t.Context(), id, p, nil, true)
			if err != nil {
				t.Fatal(err)
			}
			if len(c.Keys)+len(c.Notices) > 0 || c.Rescore || c.Quiz.Problems[0].Text != p.Source || c.Quiz.Amendments[0].Source != q.Problems[0].Text {
				t.Errorf("it changes %v, with the notices %q, or does not keep both texts", c.Keys, c.Notices)
			}
		})
	}
}

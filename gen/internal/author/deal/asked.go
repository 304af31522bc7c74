package deal

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/picture"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
)

// Wordings returns the texts of a problem that the quiz has had with the same answers as now: its own, and any from before a rewording.
func (q *Quiz) Wordings(id string) (wordings []*problem.Problem) {
	if p := q.problems[id]; p != nil {
		wordings = append(wordings, p)
	}
	for _, a := range q.Amendments {
		if a.Problem == id && a.Reworded {
			if p, err := q.parseEarlier(a); err == nil {
				wordings = append(wordings, p)
			}
		}
	}
	return wordings
}

// A wordingError says that two versions of a problem ask different things.
type wordingError struct{ language, was, is string }

func (e *wordingError) Error() string { return fmt.Sprintf("\n  was: %s\n  now: %s", e.was, e.is) }

// checkAsked fails unless the corrected problem asks what an entry of q does, or else what it would in one of the wordings.
func (c *Change) checkAsked(q *Quiz, e quiz.Entry, wordings []*problem.Problem) error {
	corrected := c.Quiz.problems[e.ID]
	err := q.compareAsked(e, q.problems[e.ID], corrected)
	changed, ok := errors.AsType[*wordingError](err)
	if !ok {
		return err
	}
	if !slices.ContainsFunc(wordings, func(p *problem.Problem) bool { return q.compareAsked(e, p, corrected) == nil }) {
		return fmt.Errorf("%s changes what students were asked in %s, so their answers could not be marked by it. Change only the answers, mistakes and solution; if the question itself was at fault, void it with --void %s%w",
			corrected.File, changed.language, e.ID, changed)
	}
	if !c.reworded {
		c.Notices = append(c.Notices, fmt.Sprintf("%q has been printed in more than one wording, and the correction has another than %s; check that the key fits both%v", e.ID, q.problems[e.ID].File, changed))
	}
	c.reworded = true
	return nil
}

// compareAsked returns a *wordingError if two versions ask different things with an entry's numbers, in
// the language that it was printed in or in any other that both have, since a reprint may be in any.
func (q *Quiz) compareAsked(e quiz.Entry, before, after *problem.Problem) error {
	before = withPicturesOf(before, after)
	printed := before.LanguageFor(q.Language)
	languages := slices.DeleteFunc(before.Languages(), func(l string) bool { return l == printed || !slices.Contains(after.Languages(), l) })
	for _, language := range append([]string{printed}, languages...) {
		was, err := q.asked(e, before, language)
		if err != nil {
			return fmt.Errorf("the record's version no longer runs on this paper's numbers, so nothing shows what was asked; mark it yourself, or void the problem with --void %s\n%w", e.ID, err)
		}
		is, err := q.asked(e, after, language)
		if err != nil {
			return err
		}
		if inWas, inIs, differ := firstDifference(was, is); differ {
			return &wordingError{language, inWas, inIs}
		}
	}
	return nil
}

// asked returns the words of all that p shows a student with an entry's numbers, less its points and its room to write.
func (q *Quiz) asked(e quiz.Entry, p *problem.Problem, language string) ([]string, error) {
	asked, err := q.build(e, p, language, withGivenFigures)
	if err != nil {
		return nil, err
	}
	text, err := asked.Text.Expand(asked.Text.Markdown, func(s question.Slot) (string, error) {
		if s.Figure != nil {
			return fmt.Sprintf(" %s%x ", figureMark, sha256.Sum256([]byte(s.Figure.Paper.SVG))), nil
		}
		return blankAsAsked(asked, s), nil
	})
	text = asked.Pictures.Link(asked.Title.Markdown+": "+text, func(p *picture.Picture) string { return " " + pictureMark + p.ID + " " })
	return strings.Fields(text), err
}

// These start the words that stand for a figure and for a picture. No text can hold them.
const (
	figureMark  = question.PlaceholderStart
	pictureMark = figureMark + "picture"
)

// withGivenFigures returns a view's wording, with figures that show what is given and
// nothing of the key, not even the room that a frame leaves for it.
func withGivenFigures(v *problem.View) (*question.Question, error) {
	text, err := v.Text()
	if err != nil {
		return nil, err
	}
	for figure, plot := range text.Plots {
		if figure.Paper.SVG, err = plot.Given.SVG(); err != nil {
			return nil, err
		}
	}
	return v.Wording()
}

func blankAsAsked(q *question.Question, s question.Slot) string {
	if s.Cell != nil {
		return "[" + shape(q.Value(s)) + "]"
	}
	b := q.Blank(s.Answer)
	parts := []string{s.Label, "[" + b.Name + ":"}
	switch {
	case b.IsChoice():
		for i, option := range b.Options {
			parts = append(parts, "("+answer.OptionLetter(i)+")", q.Markdown(option))
		}
	case b.Places != answer.Exact:
		parts = append(parts, shape(b.Value), fmt.Sprintf("to %d places", b.Places))
	default:
		parts = append(parts, shape(b.Value))
	}
	return strings.Join(parts, " ") + "]" + b.Unit
}

// shape says what boxes a value is given on paper.
func shape(v answer.Value) string {
	switch v := v.(type) {
	case answer.Vector:
		return fmt.Sprintf("vector of %d", len(v.V))
	case answer.Formula:
		return strings.TrimSpace(fmt.Sprintf("%d × %d formula %s", len(v.Rows), len(v.Rows[0]), v.Demand))
	case answer.Matrix:
		return fmt.Sprintf("%d × %d matrix", len(v.M), len(v.M[0]))
	}
	return string(v.Kind())
}

// firstDifference returns the words round the first place where two texts differ.
func firstDifference(a, b []string) (inA, inB string, differ bool) {
	const around = 8
	i := 0
	for i < min(len(a), len(b)) && a[i] == b[i] {
		i++
	}
	excerpt := func(words []string, adjective string) string {
		from, to := max(0, i-around), min(len(words), i+around)
		shown := slices.Clone(words[from:to])
		for j, word := range shown {
			noun := "figure"
			if strings.HasPrefix(word, pictureMark) {
				noun = "picture"
			}
			if strings.HasPrefix(word, figureMark) && from+j == i {
				shown[j] = "[" + adjective + noun + "]"
			} else if strings.HasPrefix(word, figureMark) {
				shown[j] = "[" + noun + "]"
			}
		}
		return strings.Repeat("… ", min(from, 1)) + strings.Join(shown, " ") + strings.Repeat(" …", min(len(words)-to, 1))
	}
	return excerpt(a, ""), excerpt(b, "another "), i < max(len(a), len(b))
}

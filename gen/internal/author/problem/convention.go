package problem

import (
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/script"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/mathkit"
)

// A showing is what one side of a view puts before its reader.
type showing struct {
	texts  []string // Markdown
	matrix bool     // there is one to fill in
}

// AlikeIn reports whether every text that has been filled in one of the conventions seen, and every answer, is the same in c.
func (v *Variant) AlikeIn(c mathkit.Convention, seen []mathkit.Convention) bool {
	return slices.ContainsFunc(seen, func(other mathkit.Convention) bool { return v.run.Alike(c, other) })
}

var asksAboutConvention = regexp.MustCompile(`convention|\bby_[a-z]+\b|\buses\b`)

// conventionUse says which sides of q, the view's question, need the convention stated. A side needs it if it has a
// matrix, even one that is its own transpose; if it is otherwise in another convention, code apart; or if the script turned
// something in space. The solution may be nil.
func (v *View) conventionUse(q *question.Question, solution *script.Text) question.ConventionUse {
	run, both := v.variant.run, question.ConventionUse{Paper: true, Key: true}
	// A cross product has one formula, but the side that it points to depends on the hand.
	asksForSide := run.CrossedInSpace && slices.ContainsFunc(v.Answers, func(a answer.Answer) bool { return a.Words() != nil || a.ByHand() })
	paper, key := v.showings(q, solution)
	if v.Problem.StatesConvention || run.TurnedInSpace || asksForSide || paper.hasMatrix() {
		return both
	}
	use := question.ConventionUse{Key: key.hasMatrix()}
	seen := []mathkit.Convention{v.Convention}
	for _, c := range mathkit.Conventions() {
		if v.variant.AlikeIn(c, seen) {
			continue
		}
		seen = append(seen, c)
		other := v.variant.View(v.Language, c)
		other.codeOf = &v.Convention
		asked, err := other.Wording()
		if err != nil { // it was written for some conventions alone
			return both
		}
		otherSolution, err := other.Solution()
		otherPaper, otherKey := other.showings(asked, otherSolution)
		if !reflect.DeepEqual(paper, otherPaper) {
			return both
		}
		use.Key = use.Key || err != nil || !reflect.DeepEqual(key, otherKey)
	}
	return use
}

// showings returns what the paper shows or asks for, and what the key adds.
func (v *View) showings(q *question.Question, solution *script.Text) (paper, key showing) {
	paper.texts = []string{q.Title.Markdown}
	paper.add(v.Problem, v.text)
	for _, b := range q.Blanks {
		paper.matrix = paper.matrix || answer.ShapeOf(b.Value) == answer.KindMatrix
		paper.texts = append(paper.texts, answer.JSON(b.Value))
		for _, option := range b.Options {
			paper.texts = append(paper.texts, q.Markdown(option))
		}
		key.texts = append(key.texts, q.Markdown(b.Value))
		for _, m := range b.Mistakes {
			key.texts = append(key.texts, answer.JSON(m.Value))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(q.Mistakes)) {
		key.texts = append(key.texts, q.Mistakes[name])
	}
	if solution != nil {
		key.add(v.Problem, solution)
	}
	return paper, key
}

func (s *showing) add(p *Problem, text *script.Text) {
	s.texts = append(s.texts, text.Markdown)
	for _, slot := range text.Slots {
		if slot.Label != "" {
			s.texts = append(s.texts, "$"+slot.Label+"$")
		}
		// Drawing is slow, and a figure can differ only if the file asks about the convention.
		if slot.Figure != nil && asksAboutConvention.MatchString(p.Source) {
			svg, _ := text.Plots[slot.Figure].Key.SVG() // a fault shows when the figure is drawn for its page
			s.texts = append(s.texts, svg)
		}
	}
}

func (s showing) hasMatrix() bool { return s.matrix || slices.ContainsFunc(s.texts, ShowsMatrix) }

// matrixForm matches a matrix in TeX, or an array within brackets, and captures its rows.
var matrixForm = regexp.MustCompile(`(?s)(?:\\begin\{(?:[pbB]|small)matrix\*?\}|[(\[]\s*\\begin\{(?:array|matrix)\})(.*?)\\end\{`)

// ShowsMatrix reports whether filled Markdown typesets a matrix, which is more than one row or column.
func ShowsMatrix(text string) bool {
	return strings.Contains(text, `\begin`) && slices.ContainsFunc(markdown.Spans(text), func(span markdown.Span) bool {
		return span.Kind != markdown.Code && slices.ContainsFunc(matrixForm.FindAllStringSubmatch(text[span.Start:span.End], -1), func(m []string) bool {
			return strings.Contains(m[1], "&") && strings.Contains(strings.TrimRight(m[1], " \n\\"), `\\`)
		})
	})
}

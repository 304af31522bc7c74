package quiz

import (
	"reflect"
	"slices"

	"example.com/dotcross/gen/internal/question"
)

// An Insert is a text or a page break that stands among the problems.
type Insert struct {
	Before int        `json:"before"`         // the index of the problem that follows it, or their number if none does
	Text   Translated `json:"text,omitempty"` // Markdown with holes; none in a page break
	// Pictures has the id of each of the text's pictures, by language and then by the name that the text gives it.
	Pictures map[string]map[string]string `json:"pictures,omitempty"`
}

// InsertsOn returns those of the record's inserts that a paper shows, with Before counting the paper's own problems.
// A retake's paper has the texts that lead up to its problems, and no page breaks.
func (r *Record) InsertsOn(p Paper, inserts []question.Insert) []question.Insert {
	if !r.Individual() {
		return inserts
	}
	var shown []question.Insert
	for _, in := range inserts {
		if before, ok := r.leadsTo(in.Before, p.ProblemIDs()); ok && in.Text != nil {
			shown = append(shown, question.Insert{Before: before, Text: in.Text})
		}
	}
	return shown
}

// InsertsFor returns the inserts of a quiz that has only some of r's problems.
func (r *Record) InsertsFor(ids []string) (kept []Insert) {
	for _, in := range r.Sheet.Inserts {
		if before, ok := r.leadsTo(in.Before, ids); ok && len(in.Text) > 0 {
			in.Before = before
			kept = append(kept, in)
		}
	}
	return kept
}

// leadsTo returns the place among ids of the first problem that a text leads up to: one of those between it and the next text.
func (r *Record) leadsTo(before int, ids []string) (place int, ok bool) {
	for i := before; i < len(r.Problems); i++ {
		if i > before && slices.ContainsFunc(r.Sheet.Inserts, func(in Insert) bool { return in.Before == i && len(in.Text) > 0 }) {
			break
		}
		if place = slices.Index(ids, r.Problems[i].ID); place >= 0 {
			return place, true
		}
	}
	return 0, false
}

func (r *Record) soundInserts() bool {
	last := 0
	for _, in := range r.Sheet.Inserts {
		if in.Before < last || in.Before > len(r.Problems) {
			return false
		}
		last = in.Before
	}
	return len(r.Sheet.Inserts) <= MaxInserts
}

// SameTexts reports whether two sheets have the same texts in the same places. Page breaks do not count.
func (h Heading) SameTexts(other Heading) bool {
	texts := func(inserts []Insert) []Insert {
		return slices.DeleteFunc(slices.Clone(inserts), func(in Insert) bool { return len(in.Text) == 0 })
	}
	return slices.EqualFunc(texts(h.Inserts), texts(other.Inserts), func(a, b Insert) bool { return reflect.DeepEqual(a, b) })
}

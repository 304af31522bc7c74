package desk

import (
	"slices"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/marking/journal"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/marking/scanned"
	"example.com/dotcross/gen/internal/question"
)

const mostSuggestions = 6

// mistakenBoxes returns what is in a blank's boxes after each of its named mistakes, after a transpose, and with every sign flipped.
func mistakenBoxes(key *question.Blank) (all [][]string) {
	var values []answer.Value
	for _, m := range key.Mistakes {
		values = append(values, m.Value)
	}
	if m, ok := key.Value.(answer.Matrix); ok {
		values = append(values, answer.Matrix{M: m.M.Transpose()})
	}
	if !key.IsChoice() {
		values = append(values, answer.Map(key.Value, func(n answer.Number) answer.Number { return answer.Number{N: n.N.Neg(), Form: n.Form} }))
	}
	for _, v := range values {
		if texts, ok := mark.ModelBoxes(key, v); ok {
			all = append(all, texts)
		}
	}
	return all
}

// A suggester says what else each box may hold.
type suggester struct {
	readings map[journal.Box]journal.Reading
	suits    map[suiting]bool
}

// A suiting is a text for the boxes of one kind in one of the quiz's blanks, on any paper.
type suiting struct {
	blank string
	kind  answer.Kind
	text  string
}

func newSuggester(readings map[journal.Box]journal.Reading) suggester {
	return suggester{readings, map[suiting]bool{}}
}

// suggest puts first a mistake that the student has been seen to make in the answer's other boxes. Then come the
// value that the writing most resembles, what both the writing and a mistake suggest, the other mistakes, and the rest.
func (s suggester) suggest(b *box) (texts []string) {
	var begun, mistaken []string
	for _, mistake := range b.blank.mistakes {
		if mistaken = append(mistaken, b.area.Model(mistake)); s.begun(b, mistake) {
			begun = append(begun, b.area.Model(mistake))
		}
	}
	resembled := slices.DeleteFunc(slices.Clone(b.opinion.Suggest), func(text string) bool { return text == b.expected || !s.suitable(b, text) })
	both := slices.DeleteFunc(slices.Clone(resembled), func(text string) bool { return !slices.Contains(mistaken, text) })
	if b.empty { // it may be right, and faint
		texts = []string{b.expected}
	}
	for _, text := range slices.Concat(begun, resembled[:min(1, len(resembled))], both, mistaken, resembled, b.options()) {
		if text != "" && text != b.expected && !slices.Contains(texts, text) && len(texts) < mostSuggestions {
			texts = append(texts, text)
		}
	}
	return texts
}

// begun reports whether all that has been read beside a box agrees with a mistake, and some of it is wrong.
func (s suggester) begun(b *box, mistake []string) (wrong bool) {
	for _, other := range b.siblings {
		if r, ok := s.readings[other.at]; ok && other != b {
			if r.Unreadable || other.labelOf(r.Text) != other.area.Model(mistake) {
				return false
			}
			wrong = wrong || other.area.Model(mistake) != other.expected
		}
	}
	return wrong
}

// suitable reports whether a text that was written elsewhere could be read in the box.
func (s suggester) suitable(b *box, text string) bool {
	if options := b.options(); options != nil {
		return slices.Contains(options, text)
	}
	reads := func() bool {
		_, value, err := b.area.Read(text)
		return err == nil && value != nil && text != scanned.Unreadable
	}
	kind := b.area.Key().Kind()
	if kind != answer.KindNumber { // a formula's letters differ from paper to paper
		return reads()
	}
	key := suiting{b.blank.key.ID, kind, text}
	if _, known := s.suits[key]; !known {
		s.suits[key] = reads()
	}
	return s.suits[key]
}

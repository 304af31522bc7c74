package quiz

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/formula"
)

// SameValue reports whether two answers have the same value, letter and points.
func (a Answer) SameValue(b Answer) bool {
	return a.Name == b.Name && a.Kind == b.Kind && a.Points == b.Points && a.Option == b.Option && sameJSON(a.Value, b.Value)
}

// SameMarks reports whether any response earns the same under both answers, as far as they say.
func (a Answer) SameMarks(b Answer) bool {
	if !a.SameValue(b) {
		return false
	}
	if len(a.Marking) == 0 || len(b.Marking) == 0 || bytes.Equal(a.Marking, b.Marking) {
		return true
	}
	m, errA := a.marking()
	n, errB := b.marking()
	return errA == nil && errB == nil && m.Tolerance == n.Tolerance && m.Unit == n.Unit && m.Ordered == n.Ordered && m.PartMarks == n.PartMarks && a.SameOptions(b) && m.reassigned(n) == ""
}

// reassigned lists the spellings that stand for another word in n. Typing one would be marked otherwise.
func (m marking) reassigned(n marking) string {
	var moved []string
	for word, spellings := range m.Spellings {
		for other, others := range n.Spellings {
			for _, spelling := range spellings {
				if other != word && slices.Contains(others, spelling) && !slices.Contains(n.Spellings[word], spelling) {
					moved = append(moved, fmt.Sprintf("%q is %s", spelling, word))
				}
			}
		}
	}
	slices.Sort(moved)
	return strings.Join(moved, ", ")
}

// SameOptions reports whether two answers store the same options in the same order.
func (a Answer) SameOptions(b Answer) bool {
	m, _ := a.marking()
	n, _ := b.marking()
	return slices.EqualFunc(m.Options, n.Options, func(p, q option) bool { return p.Kind == q.Kind && sameJSON(p.Value, q.Value) })
}

func sameJSON(a, b []byte) bool { return bytes.Equal(a, b) || compact(a) == compact(b) }

func compact(data []byte) string {
	var out bytes.Buffer
	if json.Compact(&out, data) != nil {
		return "nothing"
	}
	return out.String()
}

// Contrast writes two answers for a teacher: each one's value, and whatever else differs.
func Contrast(a, b Answer) (textA, textB string) { return a.beside(b), b.beside(a) }

func (a Answer) beside(other Answer) string {
	m, err := a.marking()
	n, otherErr := other.marking()
	if err != nil {
		m = n
	} else if otherErr != nil {
		n = m
	}
	var words []answer.Word
	for _, o := range m.Options {
		if o.Kind == answer.KindWord {
			words = append(words, answer.Word(strings.Trim(string(o.Value), `"`)))
		}
	}
	write := func(kind answer.Kind, data []byte) string {
		if v, err := m.decode(kind, data, words); err == nil {
			return answer.Plain(v)
		}
		return compact(data)
	}
	list := func(options []option) string {
		texts := make([]string, len(options))
		for i, o := range options {
			texts[i] = write(o.Kind, o.Value)
		}
		return strings.Join(texts, " | ")
	}
	// A formula's form and ranges are stored with it, and are not in its text.
	var demands, ranges [2]string
	for i, stored := range []Answer{a, other} {
		v, _ := m.decode(stored.Kind, stored.Value, words)
		if f, ok := v.(answer.Formula); ok && a.Kind == other.Kind {
			demands[i], ranges[i] = cmp.Or(string(f.Demand), "any"), formula.Ranges(f.Symbols)
		}
	}
	var notes []string
	if a.Option != "" {
		notes = append(notes, "option "+a.Option)
	}
	for _, pair := range [][3]string{
		{"kind", string(a.Kind), string(other.Kind)},
		{"points", fmt.Sprint(a.Points), fmt.Sprint(other.Points)},
		{"tolerance", cmp.Or(m.Tolerance, "0"), cmp.Or(n.Tolerance, "0")},
		{"form", demands[0], demands[1]},
		{"symbols", ranges[0], ranges[1]},
		{"ordered", fmt.Sprint(m.Ordered), fmt.Sprint(n.Ordered)},
		{"part marks", cmp.Or(string(m.PartMarks), "none"), cmp.Or(string(n.PartMarks), "none")},
		{"words", m.reassigned(n), n.reassigned(m)},
		{"options", list(m.Options), list(n.Options)},
	} {
		if pair[1] != pair[2] {
			notes = append(notes, pair[0]+": "+pair[1])
		}
	}
	if len(notes) == 0 {
		return write(a.Kind, a.Value) + m.Unit
	}
	return write(a.Kind, a.Value) + m.Unit + " (" + strings.Join(notes, ", ") + ")"
}

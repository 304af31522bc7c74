package answer

import (
	"slices"

	"example.com/dotcross/mathkit/exact"
)

// Exact is the Places of an answer that is not rounded.
const Exact = -1

// An Answer is one thing that a problem asks for, in one convention.
type Answer struct {
	Name      string
	Line      int // of the script line that declares it
	Value     Value
	Points    int
	Places    int          // decimal places that Value is rounded to, or Exact
	Tolerance exact.Number // how far each number of a right answer may be from Value's
	Unit      string       // printed after the blank, such as % or °
	Options   []Value      // what a choice, or each word of a table, is picked from
	Shuffled  bool         // Options are the value and its mistakes, in a drawn order
	Mistakes  []Mistake
	Checked   bool // Value was confirmed by a second route
}

// A Mistake is the value that a named wrong method gives.
type Mistake struct {
	Name  string
	Value Value
}

// IsChoice reports whether the student picks one of the Options.
func (a Answer) IsChoice() bool { return len(a.Options) > 0 && a.Value.Kind() != KindTable }

// ByHand reports whether only a teacher can mark the answer.
func (a Answer) ByHand() bool { return a.Value.Kind().ByHand() }

// Entries takes v, which is the answer's value or a mistake's, apart into what goes in each box.
func (a Answer) Entries(v Value) []Entry {
	if a.IsChoice() {
		return []Entry{{Value: v}}
	}
	return v.entries(a.Value)
}

// Words returns the options that are words.
func (a Answer) Words() (words []Word) {
	for _, option := range a.Options {
		if w, ok := option.(Word); ok {
			words = append(words, w)
		}
	}
	return words
}

// Letter returns the letter of the option that equals v, or "" if none does.
func (a Answer) Letter(v Value) string {
	if i := slices.IndexFunc(a.Options, func(o Value) bool { return Equal(o, v) }); i >= 0 {
		return OptionLetter(i)
	}
	return ""
}

// OptionLetter returns the letter printed beside option i: A, B, C and so on.
func OptionLetter(i int) string { return string(rune('A' + i)) }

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
	PartMarks PartMarks
	Places    int          // decimal places that Value is rounded to, or Exact
	Tolerance exact.Number // how far each number of a right answer may be from Value's
	Unit      string       // printed after the blank, such as % or °
	// MeasuredIn is a unit that the text names, so that it is not printed again: one, or one for each column of a table.
	MeasuredIn []string
	Axes       string // the letters of a vector's components, if they are not x, y, z and w
	Image      Image
	Ordered    bool    // the order of its Cells counts
	Options    []Value // what a choice, or each word of a table, is picked from
	Shuffled   bool    // Options are the value and its mistakes, in a drawn order
	Mistakes   []Mistake
	Checked    bool // Value was confirmed by a second route
}

// A Mistake is the value that a named wrong method gives.
type Mistake struct {
	Name  string
	Value Value
}

// Transposed names the mistake of swapping a matrix's rows with its columns. Marking finds it in any problem.
const Transposed = "transposed"

// An Image says what a transform was applied to, if the answer's vectors came from one.
// Such a vector may be written with its homogeneous coordinate.
type Image string

// The images.
const (
	OfPoint     Image = "point"
	OfDirection Image = "direction"
)

// W returns the image's homogeneous coordinate, if it has one.
func (i Image) W() (w exact.Number, ok bool) {
	if i == OfPoint {
		return exact.Int(1), true
	}
	return exact.Int(0), i == OfDirection
}

// UnitOf returns the unit that may be typed in a column of a table, or for any other answer in column 0.
func (a Answer) UnitOf(column int) string {
	if len(a.MeasuredIn) == 0 {
		return a.Unit
	}
	return a.MeasuredIn[min(column, len(a.MeasuredIn)-1)]
}

// AxesOf returns the letters of the components of one of the answer's vectors, or "" if they have none.
func (a Answer) AxesOf(components int) string {
	for _, axes := range []string{a.Axes, "xyzw"[:min(components, 4)]} {
		if len(axes) == components {
			return axes
		}
	}
	return ""
}

// Matches is Within, but holds tiles to their order if the answer does.
func (a Answer) Matches(v, other Value, tolerance exact.Number) bool {
	if path, ok := v.(Cells); ok && a.Ordered {
		otherPath, _ := other.(Cells)
		return slices.Equal(path, otherPath)
	}
	return Within(v, other, tolerance)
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
	if path, ok := v.(Cells); ok && a.Ordered {
		return path.entriesAsListed()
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

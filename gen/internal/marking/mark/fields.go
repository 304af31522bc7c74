package mark

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/marking/typed"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/mathkit/exact"
)

// Boxes returns how many boxes a page shows for a blank: one for each of its fields, but
// one for a choice, a written answer and a set of tiles, so as not to tell how many, and none for a drawing.
func Boxes(b *question.Blank) int {
	switch {
	case b.Input() == question.Drawing:
		return 0
	case inParts(b):
		return len(b.Fields)
	}
	return 1
}

// inParts reports whether a blank has a box for each number or word.
func inParts(b *question.Blank) bool {
	input := b.Input()
	return input == question.Vector || input == question.Matrix || input == question.Table
}

// Fields judges what is in a blank's boxes. Each is read on its own, and the value that they
// make is judged as Text judges it. With some empty or one unreadable, the answer is Unclear,
// unless it has part marks and no share hangs on those boxes.
func Fields(b *question.Blank, texts []string) Result {
	if b.PartMarks != answer.AllOrNothing {
		return fieldsInParts(b, texts)
	}
	return wholeFields(b, texts)
}

func wholeFields(b *question.Blank, texts []string) Result {
	switch boxes := Boxes(b); {
	case len(texts) != boxes:
		return Result{Verdict: Unclear, Cause: Unreadable, Err: fmt.Errorf("it has %d boxes, and the blank has %d", len(texts), boxes)}
	case boxes == 0:
		return Result{Verdict: ByHand}
	case !inParts(b):
		result := Text(b, texts[0])
		if result.Cause == Unreadable {
			result.UnreadBoxes = []int{0}
		}
		return result
	}
	values := make([]answer.Value, len(texts))
	unclear := Result{Verdict: Unclear, Cause: Unreadable}
	for i, text := range texts {
		var err error
		if values[i], err = ReadBox(b, i, text); errors.Is(err, typed.ErrEmpty) {
			unclear.EmptyBoxes = append(unclear.EmptyBoxes, i)
		} else if err != nil {
			if unclear.UnreadBoxes = append(unclear.UnreadBoxes, i); unclear.Err == nil {
				unclear.Err = fmt.Errorf("box %d: %w", i+1, err)
			}
		}
	}
	switch empty := len(unclear.EmptyBoxes); {
	case empty == len(texts):
		return Result{Verdict: Empty}
	case unclear.Err != nil:
		return unclear
	case empty > 0:
		unclear.Cause, unclear.Err = Incomplete, fmt.Errorf("%q leaves %d of its %d boxes empty; decide whether that earns the mark", Joined(b, texts), empty, len(texts))
		return unclear
	}
	return newReader(b).judge(assemble(b.Value, &values), Joined(b, texts))
}

// ReadBox returns what Fields takes one box to hold: a number, a word, an option or a set of tiles.
// The error for an empty box is [typed.ErrEmpty]. A written answer is not read, and gives [answer.Written].
func ReadBox(b *question.Blank, box int, text string) (answer.Value, error) {
	r := newReader(b)
	switch {
	case box < 0 || box >= Boxes(b):
		return nil, fmt.Errorf("%s has no box %d", b.ID, box+1)
	case strings.TrimSpace(text) == "":
		return nil, typed.ErrEmpty
	case b.ByHand():
		return b.Value, nil
	case !inParts(b):
		return r.read(text)
	}
	whole, path := b.Value, b.Fields[box].Path
	if table, ok := whole.(answer.Table); ok {
		if r, whole = r.column(path[1]), table[path[0]][path[1]]; whole.Kind() != answer.KindVector {
			return r.like(whole, text)
		}
	}
	if f, ok := whole.(answer.Formula); ok {
		return r.formulaInBox(f, path, text)
	}
	n, err := r.numbers(whole).Component(text, path[len(path)-1])
	return answer.Number{N: n}, err
}

// assemble makes a value like the model of the first of the values, and takes those off the list.
func assemble(model answer.Value, values *[]answer.Value) answer.Value {
	switch model := model.(type) {
	case answer.Vector:
		v := make(exact.Vec, len(model.V))
		for i := range v {
			v[i] = assemble(model.At(i), values).(answer.Number).N
		}
		return answer.Vector{V: v}
	case answer.Matrix:
		m := make(exact.Matrix, len(model.M))
		for i := range m {
			m[i] = assemble(model.Row(i), values).(answer.Vector).V
		}
		return answer.Matrix{M: m}
	case answer.Formula:
		return assembleFormula(model, *values)
	case answer.Table:
		t := make(answer.Table, len(model))
		for i, row := range model {
			for _, cell := range row {
				t[i] = append(t[i], assemble(cell, values))
			}
		}
		return t
	}
	first := (*values)[0]
	*values = (*values)[1:]
	return first
}

// Joined writes what is in a blank's boxes on one line, for people: (7, □) or [“1,5”, 0; 0, 1].
// An empty box is □, and one that could pass for several is in quotes.
func Joined(b *question.Blank, texts []string) string {
	if !inParts(b) || len(texts) != len(b.Fields) {
		return strings.TrimSpace(strings.Join(texts, " "))
	}
	if !slices.ContainsFunc(texts, func(text string) bool { return strings.TrimSpace(text) != "" }) {
		return ""
	}
	var line strings.Builder
	for i, f := range b.Fields {
		text := strings.TrimSpace(texts[i])
		if text == "" {
			text = "□"
		} else if strings.ContainsAny(text, ",;、，；\n") {
			text = "“" + text + "”"
		}
		if i > 0 && len(f.Path) > 1 && f.Path[0] != b.Fields[i-1].Path[0] {
			line.WriteString("; ")
		} else if i > 0 {
			line.WriteString(", ")
		}
		if len(f.Path) == 3 && f.Path[2] == 0 { // a vector in a table
			text = "(" + text
		}
		if len(f.Path) == 3 && (i+1 == len(texts) || !slices.Equal(f.Path[:2], b.Fields[i+1].Path[:2])) {
			text += ")"
		}
		line.WriteString(text)
	}
	switch b.Input() {
	case question.Vector:
		return "(" + line.String() + ")"
	case question.Matrix:
		return "[" + line.String() + "]"
	}
	return line.String()
}

// ModelBoxes returns what a student would put in the boxes for v, which is the blank's value or a mistake's.
// It is false if v has another shape than the boxes, or only a teacher can mark the blank.
func ModelBoxes(b *question.Blank, v answer.Value) (texts []string, ok bool) {
	if !inParts(b) {
		return []string{Model(b.Answer, v)}, !b.ByHand()
	}
	entries := b.Entries(v)
	for _, e := range entries {
		texts = append(texts, answer.Plain(e.Value))
	}
	return texts, slices.EqualFunc(entries, b.Fields, func(e answer.Entry, f question.Field) bool {
		return slices.Equal(e.Path, f.Path) && e.Value.Kind() == f.Value.Kind()
	})
}

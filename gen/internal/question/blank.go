package question

import (
	"slices"
	"strconv"

	"example.com/dotcross/gen/internal/answer"
)

// A Blank is one answer that a student gives, with all that is needed to mark it.
type Blank struct {
	// ID is the problem's id and the answer's name, as in move-2d/Q. It is the
	// same in every variant, language and convention.
	ID string
	answer.Answer
	Fields []Field
	// Spellings has each option that is a word, in all of the problem's languages.
	Spellings map[answer.Word][]string
}

// A Field is one box of a blank, and what is right in it. Paper has one area
// for the fields of a table's cell, and one for those of a set of tiles.
type Field struct {
	// ID is the blank's and then the path counted from 1, as in move-2d/M/3/1.
	ID string
	answer.Entry
}

// NewBlank returns the blank for one of a problem's answers.
func NewBlank(problem string, a answer.Answer, spellings map[answer.Word][]string) Blank {
	entries := a.Entries(a.Value)
	b := Blank{ID: problem + "/" + a.Name, Answer: a, Fields: make([]Field, len(entries)), Spellings: spellings}
	id := []byte(b.ID)
	for i, e := range entries {
		id = id[:len(b.ID)]
		for _, step := range e.Path {
			id = strconv.AppendInt(append(id, '/'), int64(step+1), 10)
		}
		b.Fields[i] = Field{string(id), e}
	}
	return b
}

// An Input is how a blank is filled in: by a choice, or as a value of some kind.
// Each renderer, and marking, has a table with a row for every Input.
type Input string

// The inputs.
const (
	Choice  Input = "choice"
	Number        = Input(answer.KindNumber)
	Vector        = Input(answer.KindVector)
	Matrix        = Input(answer.KindMatrix)
	Table         = Input(answer.KindTable)
	Cells         = Input(answer.KindCells)
	Formula       = Input(answer.KindFormula) // one; a vector or matrix of them is a Vector or Matrix
	Written       = Input(answer.KindWritten)
	Drawing       = Input(answer.KindDrawing)
)

// Inputs returns every Input, sorted. A word is always picked from options.
func Inputs() []Input {
	inputs := []Input{Choice}
	for _, kind := range answer.Kinds() {
		if kind != answer.KindWord {
			inputs = append(inputs, Input(kind))
		}
	}
	slices.Sort(inputs)
	return inputs
}

// Input returns how the blank is filled in.
func (b *Blank) Input() Input {
	if b.IsChoice() || b.Value.Kind() == answer.KindWord {
		return Choice
	}
	return Input(answer.ShapeOf(b.Value))
}

// Rows returns the fields of a matrix or a table by row, and those of a set of tiles by tile.
func (b *Blank) Rows() [][]Field { return Group(b.Fields, 0) }

// Group parts fields where the given step of their paths changes.
func Group(fields []Field, step int) (groups [][]Field) {
	start := 0
	for i := range fields {
		if i+1 == len(fields) || fields[i+1].Path[step] != fields[i].Path[step] {
			groups, start = append(groups, fields[start:i+1]), i+1
		}
	}
	return groups
}

// Cell returns the fields in one cell of a table: one, or one for each component of a vector.
func (b *Blank) Cell(row, column int) []Field { return Group(b.Rows()[row], 1)[column] }

package question

import (
	"slices"

	"example.com/dotcross/gen/internal/answer"
)

// Shares returns the fields of each part that earns an equal share of the blank's points.
// Without part marks, they are all one part.
func (b *Blank) Shares() [][]Field {
	switch b.PartMarks {
	case answer.ByRow:
		return b.Rows()
	case answer.ByCell:
		return b.Cells()
	}
	return [][]Field{b.Fields}
}

// Cells returns the fields of a vector, a matrix or a table by cell, row after row.
func (b *Blank) Cells() (cells [][]Field) {
	if b.Input() == Vector {
		return slices.Collect(slices.Chunk(b.Fields, 1))
	}
	for _, row := range b.Rows() {
		cells = append(cells, Group(row, 1)...)
	}
	return cells
}

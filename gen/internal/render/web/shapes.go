package web

import (
	"fmt"
	"slices"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/question"
)

// tableShapes finds the tables whose boxes tell something of the key. Paper has the same space in every
// cell, but a page has a menu for a word, and a box for each component of a vector.
type tableShapes struct {
	seen    map[tableCell]cellShape
	telling []string // ids of blanks
}

type tableCell struct {
	blank       string
	row, column int
}

type cellShape struct {
	kind       answer.Kind
	components int
}

// add notes each table that has a cell of another shape than on an earlier paper.
func (s *tableShapes) add(questions []*question.Question) {
	for _, q := range questions {
		for _, b := range q.Blanks {
			table, _ := b.Value.(answer.Table)
			for i, row := range table {
				for j, value := range row {
					cell, shape := tableCell{b.ID, i, j}, cellShape{value.Kind(), len(answer.Parts(value))}
					if earlier, ok := s.seen[cell]; ok && earlier != shape && !slices.Contains(s.telling, b.ID) {
						s.telling = append(s.telling, b.ID)
					}
					s.seen[cell] = shape
				}
			}
		}
	}
}

func (s *tableShapes) warnings() (warnings []string) {
	for _, id := range s.telling {
		warnings = append(warnings, fmt.Sprintf("a cell of the table %q is a number, a vector or a word depending on the paper, and a page's boxes show which; if that gives the answer away, ask for each kind in a column of its own", id))
	}
	return warnings
}

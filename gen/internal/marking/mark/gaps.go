package mark

import (
	"errors"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/marking/typed"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/internal/fold"
)

// isGap reports whether text stands for something left empty: nothing, □, or a line.
// A line that is also one of the table's words is that word.
func isGap(b *question.Blank, text string) bool {
	if strings.Trim(strings.Map(fold.Narrow, text), " \t\r\n□☐_-−–—ー") != "" {
		return false
	}
	_, err := reader{blank: b}.option(text)
	return err != nil || strings.TrimSpace(text) == ""
}

func withoutGap(b *question.Blank, text string) string {
	if isGap(b, text) {
		return ""
	}
	return text
}

// cellTexts returns what was typed for each cell, row after row, if the text shows that beyond doubt.
func (r reader) cellTexts(text string) (texts []string, ok bool) {
	b := r.blank
	rows, count := 1, len(b.Cells())
	if b.Input() != question.Vector {
		rows = len(b.Rows())
	}
	columns := count / rows
	grid, err := typed.Grid(text, b.Input() != question.Table)
	if err != nil {
		return nil, false
	}
	// A semicolon may close the last row.
	if last := len(grid) - 1; last == rows && slices.Equal(grid[last], []string{""}) {
		grid = grid[:last]
	}
	if flat := slices.Concat(grid...); len(flat) == count && (len(grid) == 1 || rows == 1 || columns == 1) {
		return flat, true
	}
	if len(grid) != rows {
		return nil, false
	}
	for i, row := range grid {
		if len(row) == columns+1 && row[columns] == "" {
			row = row[:columns]
		}
		if table, isTable := b.Value.(answer.Table); len(row) == 1 && isGap(b, row[0]) {
			row = make([]string, columns)
		} else if len(row) == 1 && columns > 1 && isTable {
			row = r.spacedCells(table[i:i+1], row[0])
		} else if len(row) == 1 && columns > 1 {
			row = strings.Fields(row[0])
		}
		if len(row) != columns {
			return nil, false
		}
		texts = append(texts, row...)
	}
	return texts, true
}

// typedCell reads what was typed for the cell at a path. The cell has yet to be judged.
func (r reader) typedCell(path []int, text string) Cell {
	b := r.blank
	var value answer.Value
	var err error
	table, isTable := b.Value.(answer.Table)
	switch {
	case isGap(b, text), isTable && hasGap(b, table[path[0]][path[1]], text):
		err = typed.ErrEmpty
	case isTable:
		value, err = r.column(path[1]).like(table[path[0]][path[1]], text)
	default:
		value, err = ReadBox(b, slices.IndexFunc(b.Fields, func(f question.Field) bool { return slices.Equal(f.Path, path) }), text)
	}
	switch {
	case errors.Is(err, typed.ErrEmpty):
		return Cell{Text: text}
	case err != nil:
		return Cell{text, Result{Verdict: Unclear, Cause: Unreadable, Err: err}}
	}
	return Cell{text, Result{Read: value}}
}

// hasGap reports whether text is a vector like the model, with some component left empty.
func hasGap(b *question.Blank, model answer.Value, text string) bool {
	grid, err := typed.Grid(text, true)
	components := slices.Concat(grid...)
	return err == nil && model.Kind() == answer.KindVector && len(components) == len(answer.Parts(model)) &&
		slices.ContainsFunc(components, func(text string) bool { return isGap(b, text) })
}

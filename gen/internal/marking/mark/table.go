package mark

import (
	"fmt"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/marking/typed"
)

// table reads the cells of a table, row by row. Commas part them best, but spaces will do if the shape leaves one reading.
func (r reader) table(like answer.Value, text string) (answer.Value, error) {
	model := like.(answer.Table)
	rows, columns := len(model), len(model[0])
	items, err := typed.List(text)
	if err != nil {
		return nil, err
	}
	if lines := typed.Rows(text); rows != columns && min(rows, columns) > 1 && len(lines) == columns && len(items) == rows*columns {
		return nil, fmt.Errorf("%q has %d rows, and the table has %d; type it row by row, with ; between rows", text, len(lines), rows)
	}
	if len(items) != rows*columns {
		if items = r.spacedCells(model, text); items == nil {
			gaps := ""
			if r.blank.PartMarks != answer.AllOrNothing {
				gaps = ", and type _ for each cell or row that was left empty"
			}
			return nil, fmt.Errorf("%q does not have the table's %d cells; put commas between cells and ; between rows%s", text, rows*columns, gaps)
		}
	}
	table := make(answer.Table, rows)
	for i, item := range items {
		cell, err := r.column(i%columns).like(model[i/columns][i%columns], item)
		if err != nil {
			// Not wrapped: one empty cell does not make the whole answer empty.
			return nil, fmt.Errorf("row %d, cell %d: %s", i/columns+1, i%columns+1, err.Error())
		}
		table[i/columns] = append(table[i/columns], cell)
	}
	return table, nil
}

func (r reader) column(j int) reader { return reader{blank: r.blank, unit: r.blank.UnitOf(j)} }

// spacedCells returns the text of each cell of a table such as "-1 (3,4); 5 (4,5)", or nil if it has another shape.
func (r reader) spacedCells(model answer.Table, text string) (cells []string) {
	lines := typed.Rows(text)
	if len(lines) != len(model) {
		if len(lines) != 1 && len(model) != 1 {
			return nil
		}
		lines, model = []string{strings.Join(lines, ";")}, answer.Table{slices.Concat(model...)}
	}
	for i, line := range lines {
		items, _ := typed.Items(line)
		for _, like := range model[i] {
			n := r.itemsOfCell(like, items)
			if n == 0 {
				return nil
			}
			separator := " "
			if like.Kind() == answer.KindVector {
				separator = ", "
			}
			cells, items = append(cells, strings.Join(items[:n], separator)), items[n:]
		}
		if len(items) > 0 {
			return nil
		}
	}
	return cells
}

// itemsOfCell returns how many of the first items make a cell like the model, or 0 if none do.
func (r reader) itemsOfCell(model answer.Value, items []string) int {
	const longestOption = 6 // words
	if len(items) == 0 {
		return 0
	}
	switch model := model.(type) {
	case answer.Vector:
		if _, err := typed.Number(items[0]); err == nil && len(items) >= len(model.V) { // it has no brackets
			return len(model.V)
		}
	case answer.Word:
		for n := min(len(items), longestOption); n > 1; n-- {
			if _, err := r.option(strings.Join(items[:n], " ")); err == nil {
				return n
			}
		}
	}
	return 1
}

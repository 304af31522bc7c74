package typed

import (
	"strings"

	"example.com/dotcross/internal/fold"
)

// Grid splits s into rows at each semicolon and line break, and those into items at each comma,
// outside brackets. Rows and items that are left empty keep their places.
// If bracketed, brackets may go round the whole, and round each row.
func Grid(s string, bracketed bool) ([][]string, error) {
	return read(s, "a table", func(string) (grid [][]string, _ error) {
		text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.Map(fold.Narrow, s))
		text = strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(text), "'"))
		var rows []string
		if bracketed {
			text = unwrap(text)
			rows = groups(text)
		}
		if rows == nil {
			lines := split(text, "\n")
			for i, line := range lines {
				if i < len(lines)-1 {
					line = strings.TrimSuffix(line, ";")
				}
				rows = append(rows, split(line, ";")...)
			}
		}
		for _, row := range rows {
			grid = append(grid, split(row, ","))
		}
		return grid, nil
	})
}

package roster

import (
	"regexp"
	"slices"
	"strings"

	"example.com/dotcross/internal/spreadsheet"
)

var (
	oneSpace = regexp.MustCompile(`[ \x{3000}]+`)
	// separators are those that a spreadsheet does not write, in the order that they are tried.
	separators = []*regexp.Regexp{
		regexp.MustCompile(`[:：]`), regexp.MustCompile(`[,，、､]`), regexp.MustCompile(`[;；]`), regexp.MustCompile(`[|｜│]`), regexp.MustCompile(`\t`),
		regexp.MustCompile(`[/／]`), regexp.MustCompile(`[~^]`), regexp.MustCompile(`[ \x{3000}]{2,}`), oneSpace,
	}
)

// splitLines parts the lines of a sheet that has one column, if a separator makes a header of one of them.
func splitLines(rows []spreadsheet.Row) []spreadsheet.Row {
	const searched = 30
	lone := func(row spreadsheet.Row) bool { return len(filled(row)) == 1 }
	for i, row := range rows[:min(len(rows), searched)] {
		if !lone(row) {
			if len(rolesIn(rows, i)) > 1 {
				break
			}
			continue
		}
		line := strings.TrimSpace(filled(row)[0])
		if _, whole := columnsByKey[headingKey(plain(line))]; whole && !separators[0].MatchString(line) || len(line) > 10*maxRunes {
			continue
		}
		for _, separator := range separators {
			h := headerOf(spreadsheet.TextRow(separator.Split(line, -1)...))
			if !splitsIntoHeader(h, separator) || !most(rows[i:], func(row spreadsheet.Row) bool { return lone(row) && separator.MatchString(filled(row)[0]) }) {
				continue
			}
			split := slices.Clone(rows)
			for k := i; k < len(rows); k++ {
				if lone(rows[k]) {
					split[k].Cells = splitLine(strings.TrimSpace(filled(rows[k])[0]), separator, h)
				}
			}
			return split
		}
	}
	return rows
}

// splitsIntoHeader reports whether a split line has a name's heading and another. Spaces
// and slashes are also found inside a heading, so those must part an id from a name.
func splitsIntoHeader(h header, separator *regexp.Regexp) bool {
	named := h.find(role.namesStudent)
	if named < 0 {
		return false
	}
	if separator.MatchString("  ") || separator.MatchString("/") {
		return h.find(role.isKey) >= 0 && (separator != oneSpace || all(h.columns, func(c column) bool { return c.role != unknown || c.reading }))
	}
	return h.find(func(r role) bool { return r != unknown && r != h.columns[named].role }) >= 0
}

// splitLine parts one line. With single spaces, the words that are left over belong to the whole name.
func splitLine(line string, separator *regexp.Regexp, h header) []spreadsheet.Cell {
	const mostCells = 200
	texts := separator.Split(line, mostCells)
	if commentedOut.MatchString(line) && !isHeading(texts[0]) || len(texts) > 0 && (isNote(texts[0]) || isClassName(line)) && !isCode(texts[0]) || separator == oneSpace && !slices.ContainsFunc(texts, isCode) && !all(texts, isHeading) {
		return spreadsheet.TextRow(line).Cells
	}
	at, extra := h.find(func(r role) bool { return r == name }), len(texts)-len(h.columns)
	if separator == oneSpace && at >= 0 && extra > 0 && count(h.columns, func(c column) bool { return c.role.namesStudent() || c.reading }) == 1 {
		texts = slices.Replace(texts, at, at+extra+1, strings.Join(texts[at:at+extra+1], " "))
	}
	return spreadsheet.TextRow(texts...).Cells
}

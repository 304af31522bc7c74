package roster

import (
	"regexp"
	"slices"
	"strings"

	"example.com/dotcross/internal/spreadsheet"
)

// A header is one to three rows of headings.
type header struct {
	line    int
	columns []column
}

// find returns the first column whose role passes a test, or -1.
func (h header) find(test func(role) bool) int {
	return slices.IndexFunc(h.columns, func(c column) bool { return test(c.role) })
}

// findHeading returns the first column whose heading matches, or -1.
func (h header) findHeading(pattern *regexp.Regexp) int {
	return slices.IndexFunc(h.columns, func(c column) bool { return pattern.MatchString(c.heading) })
}

// findHeader returns the index of the row near the top with the most known
// headings, among them a name or an id. If there is none, it returns -1.
func findHeader(rows []spreadsheet.Row) int {
	const searched = 30
	best, highest := -1, 0
	for i := range rows[:min(len(rows), searched)] {
		found := rolesIn(rows, i)
		names := slices.ContainsFunc(found, func(r role) bool { return r == id || r == login || r.namesStudent() }) ||
			slices.Contains(found, number) && count(filled(rows[i]), isClassName) > 1
		// Of two equal rows the first is the header, unless it is a title such as "Students" just above it.
		under := len(found) == highest && best == i-1 && len(filled(rows[max(best, 0)])) == 1
		if (names || len(found) > 1) && (len(found) > highest || under) {
			best, highest = i, len(found)
			if len(found) > 1 && startsStudents(rows, i) {
				break // a later header, however full, is another block's
			}
		}
	}
	return best
}

// rolesIn returns the roles that rows[i] has as a header, without those that only support the others.
func rolesIn(rows []spreadsheet.Row, i int) (found []role) {
	if commentedOut.MatchString(rows[i].Cell(0).Text) && !isHeading(rows[i].Cell(0).Text) {
		return nil
	}
	mark := endMark(rows[i])
	for j, cell := range rows[i].Cells {
		if r := columnOf(cell.Text).role; j != mark && r != unknown && r != email && r != duty && !slices.Contains(found, r) && !repeats(rows, i, j) && !isLabel(rows[i], j) {
			found = append(found, r)
		}
	}
	return found
}

// startsStudents reports whether the row under rows[i] has an id and a name where that row says.
func startsStudents(rows []spreadsheet.Row, i int) bool {
	h := headerOf(rows[i])
	return i+1 < len(rows) && isCode(rows[i+1].Cell(h.find(role.isKey)).Text) && hasLetter(rows[i+1].Cell(h.find(role.namesStudent)).Text)
}

// isLabel reports whether a cell only introduces the next one, as in "Name:", "Staff" or a title's "組", "A".
func isLabel(row spreadsheet.Row, column int) bool {
	text, next := row.Cell(column).Text, row.Cell(column+1).Text
	if r := columnOf(text).role; (r == class || r == year) && shortValue.MatchString(plain(next)) {
		return endsInColon(text) || headerOf(row).find(func(r role) bool { return r.isKey() || r.namesStudent() }) < 0
	}
	return endsInColon(text) && next != "" && !isHeading(next)
}

func endsInColon(text string) bool {
	return strings.HasSuffix(text, ":") || strings.HasSuffix(text, "：")
}

// repeats reports whether a cell is the same as the one above or below it, as no heading is.
// A heading that was merged over two rows may be on both, but then a student follows.
func repeats(rows []spreadsheet.Row, i, column int) bool {
	same := func(other int) bool {
		return other >= 0 && other < len(rows) && rows[other].Cell(column).Text == rows[i].Cell(column).Text
	}
	return (same(i-1) || same(i+1)) && !columnOf(rows[i].Cell(column).Text).role.isKey()
}

func headerOf(row spreadsheet.Row) header {
	h := header{row.Line, make([]column, len(row.Cells))}
	for i, cell := range row.Cells {
		h.columns[i] = columnOf(cell.Text)
	}
	return h
}

// headerAt returns the header that rows[at] is part of, which takes up rows[start:end].
func headerAt(rows []spreadsheet.Row, at int) (h header, start, end int) {
	switch {
	case at+2 < len(rows) && isSubheader(rows[at], rows[at+1]) && len(filled(rows[at+2])) > 1 && all(filled(rows[at+2]), isHeading):
		h = stack(rows[at+1], rows[at+2])
		for i, c := range headerOf(rows[at]).columns {
			if i == len(h.columns) {
				h.columns = append(h.columns, c)
			} else if c.heading != "" && (h.columns[i].role == unknown || rows[at+1].Cell(i).Text+rows[at+2].Cell(i).Text == "") {
				h.columns[i] = c
			}
		}
		return h, at, at + 3
	case at+1 < len(rows) && isSubheader(rows[at], rows[at+1]):
		return stack(rows[at], rows[at+1]), at, at + 2
	case at > 0 && rows[at-1].Line == rows[at].Line-1 && isSuperheader(rows[at-1], rows[at]):
		return stack(rows[at-1], rows[at]), at - 1, at + 1
	}
	return headerOf(rows[at]), at, at + 1
}

var (
	// script matches what a name's columns are told apart by.
	script = regexp.MustCompile(`(?i)^\(?(?:漢字|英字|英語|ローマ字|kanji|romaji|english|thai|(?:ภาษา)?(?:ไทย|อังกฤษ))\)?$`)
	// shortValue matches what follows "Class" in a title.
	shortValue = regexp.MustCompile(`^(?:[A-Z]|\d+[A-Z]?)$`)
	// otherPerson matches a heading over the columns of someone who is not the student.
	otherPerson = regexp.MustCompile(`(?i)^(?:guardian|parent|emergency|teacher$|保護者|保証人|緊急|担任$|ผู้ปกครอง|บิดา|มารดา)`)
)

// isSubheader reports whether the row under a header goes on with it, as "Family" and "Given" do under "Name".
func isSubheader(upper, lower spreadsheet.Row) bool {
	if texts := filled(lower); len(texts) > 1 && all(texts, isHeading) || breaksHeading(upper, lower) {
		return true
	}
	h := headerOf(upper)
	key := h.find(role.isKey)
	if key < 0 || lower.Cell(key).Text != "" && lower.Cell(key).Text != upper.Cell(key).Text {
		return false
	}
	divides := func(text string) bool {
		c := columnOf(text)
		return c.role != unknown || c.reading && headingKey(reading.ReplaceAllString(plain(text), "")) == "" || script.MatchString(plain(text))
	}
	for i, c := range h.columns {
		if text := lower.Cell(i).Text; c.role != unknown && text != "" && !divides(text) {
			return false
		}
	}
	return slices.ContainsFunc(filled(lower), divides)
}

// isSuperheader reports whether the row over a header is part of it, and not a title.
func isSuperheader(upper, lower spreadsheet.Row) bool {
	for i, cell := range upper.Cells[:min(len(upper.Cells), len(lower.Cells))] {
		c, below := columnOf(cell.Text), lower.Cell(i).Text
		switch {
		case isLabel(upper, i):
		case c.role != unknown && below == "":
			return true
		case columnOf(below).role.namesStudent() && (c.reading && c.role == unknown && len(c.heading) <= len("(ふりがな)") || i > 0 && otherPerson.MatchString(c.heading)):
			return true
		}
	}
	return breaksHeading(upper, lower)
}

// brokenHeading returns the column whose heading is written half over the other half, as "出席" over "番号" is.
func brokenHeading(above, below string) (c column, ok bool) {
	if above == "" || !hasLetter(below) || endsInColon(above) || columnOf(above).role == class {
		return column{}, false
	}
	c, ok = columnsByKey[headingKey(plain(above+below))]
	c.heading = above + " " + below
	return c, ok
}

// breaksHeading reports whether two rows of several cells share the heading of the ids or
// numbers. That of the names shows nothing, as its second half could be someone's name.
func breaksHeading(upper, lower spreadsheet.Row) bool {
	for i, cell := range upper.Cells {
		if c, ok := brokenHeading(cell.Text, lower.Cell(i).Text); ok && c.role.isKey() {
			return len(filled(upper)) > 1
		}
	}
	return false
}

// stack joins two rows of headings. The lower one wins, and an upper one reaches
// over the empty cells after it, as it does when it is merged across them.
func stack(upper, lower spreadsheet.Row) header {
	h := header{lower.Line, make([]column, max(len(upper.Cells), len(lower.Cells)))}
	var group column
	for i := range h.columns {
		above, c := upper.Cell(i).Text, columnOf(lower.Cell(i).Text)
		if above != "" || c.heading == "" || c.role.isKey() {
			if group = columnOf(above); isLabel(upper, i) {
				group = column{}
			}
		}
		switch whole, broken := brokenHeading(above, c.heading); {
		case broken:
			c = whole
		case c.heading == "":
			c = group
		case c.role.namesStudent() && otherPerson.MatchString(group.heading):
			c = column{heading: group.heading + " " + c.heading}
		case c.role.namesStudent() && group.reading:
			c.heading, c.reading = group.heading+" "+c.heading, true
		case c.role == unknown && group.role.namesStudent() && (c.reading || script.MatchString(plain(c.heading))):
			c.heading, c.role, c.rank = group.heading+" "+c.heading, group.role, group.rank
			if above == "" {
				c.rank++ // of a name in two scripts, the first
			}
		}
		h.columns[i] = c
	}
	return h
}

// startsBlock reports whether rows[i], somewhere under the header h, is a header too.
func startsBlock(h header, rows []spreadsheet.Row, i int) bool {
	row := rows[i]
	if isCode(row.Cell(h.find(role.isKey)).Text) || endMark(row) >= 0 {
		return false
	}
	texts := filled(row)
	if len(texts) == 1 {
		first := h.columns[max(0, h.find(func(r role) bool { return r != unknown }))]
		return headingKey(texts[0]) == headingKey(first.heading) && count(h.columns, func(c column) bool { return c.role != unknown }) == 1
	}
	same := true
	for j, c := range h.columns {
		same = same && (c.role == unknown || row.Cell(j).Text == c.heading)
	}
	if same {
		return true
	}
	// Other headings need a key among them, since "Student" and "First" could be someone's name.
	if !slices.ContainsFunc(texts, func(text string) bool { return columnOf(text).role.isKey() }) {
		return h.find(role.isKey) < 0 && all(texts, func(text string) bool { c := columnOf(text); return c.role != unknown && c.rank == 0 })
	}
	other, _, _ := headerAt(rows, i)
	return other.find(role.namesStudent) >= 0 && !slices.ContainsFunc(texts, endsInColon)
}

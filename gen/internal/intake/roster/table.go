package roster

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.com/dotcross/gen/internal/intake/spreadsheet"
	"example.com/dotcross/gen/internal/marking/typed"
)

// A layout gives the column of each role, or -1.
type layout struct {
	column [roles]int
	// nameEnd is the column after the name, whose heading may be merged over several.
	nameEnd int
}

// readTable reads the rows under a header.
func readTable(titles []spreadsheet.Row, header spreadsheet.Row, rows []spreadsheet.Row) ([]entry, error) {
	rows = slices.DeleteFunc(slices.Clone(rows), func(row spreadsheet.Row) bool {
		return isNote(row) || slices.Equal(filled(row), filled(header)) // a printed list repeats its header
	})
	if len(rows) == 0 {
		return nil, nil
	}
	l, err := newLayout(header, rows)
	if err != nil {
		return nil, err
	}
	// Sorting a list together with its header leaves students above it, where titles go.
	for i, row := range titles {
		const mostTitles = 4
		if e, err := l.entry(row); err == nil && e.Name != "" && (bareID.MatchString(e.ID) && i == len(titles)-1 || e.ID == "" && i >= mostTitles) {
			return nil, faultf(row.Line, "%q looks like a student, but is above the header on line %d; move the header to the top", e.Name, header.Line)
		}
	}
	var entries []entry
	for _, row := range rows {
		if extra := filled(spreadsheet.Row{Cells: row.Cells[min(len(header.Cells), len(row.Cells)):]}); len(extra) > 0 {
			return nil, faultf(row.Line, "%q is beyond the last column of the header on line %d; put quotation marks round a name that has a comma, or give the column a heading", extra[0], header.Line)
		}
		e, err := l.entry(row)
		if err != nil {
			return nil, err
		}
		if e.ID != "" || e.Name != "" {
			entries = append(entries, e)
		}
	}
	return entries, nil
}

var (
	comment = regexp.MustCompile(`^(?:# |※|[-=_]{3,}$)`)
	total   = regexp.MustCompile(`(?i)^(?:totals?|grand total|count|合計|総計|計|以上|รวม|รวมทั้งหมด|รวมทั้งสิ้น)(?:[ :：]*\p{Nd}.*|[:：])?$`)
)

// isNote reports whether a row is a comment or a total, or has only invisible characters.
func isNote(row spreadsheet.Row) bool {
	texts := filled(row)
	return len(texts) == 0 || comment.MatchString(texts[0]) || total.MatchString(texts[0])
}

func newLayout(header spreadsheet.Row, rows []spreadsheet.Row) (layout, error) {
	var l layout
	var ranks, rivals [roles]int
	for r := range l.column {
		l.column[r], rivals[r] = -1, -1
	}
	var strangers []string
	wantsNames := false
	for i, cell := range header.Cells {
		r, rank := roleOf(cell.Text)
		switch {
		case !slices.ContainsFunc(rows, func(row spreadsheet.Row) bool { return row.Cell(i).Text != "" }):
			wantsNames = wantsNames || r == name || r == family || r == given // any other empty column is no loss
		case r == unknown:
			strangers = append(strangers, cell.Text)
		case l.column[r] < 0 || rank < ranks[r]:
			l.column[r], ranks[r], rivals[r] = i, rank, -1
		case rank == ranks[r]:
			rivals[r] = i
		}
	}
	for r, rival := range rivals {
		if rival >= 0 {
			return l, faultf(header.Line, "columns %d (%q) and %d (%q) seem to hold the same thing; rename the one that is not to be used, or put lists that stand side by side one under the other",
				l.column[r]+1, header.Cell(l.column[r]).Text, rival+1, header.Cell(rival).Text)
		}
	}
	if !l.hasNames() && wantsNames {
		return l, faultf(header.Line, "the column for names is empty; fill it in, or remove it to use the ids alone")
	}
	if !l.hasNames() && len(strangers) > 0 {
		return l, faultf(header.Line, `none of the headings %.40q is known to mean the student's name; call that column "name", "氏名" or "ชื่อ-สกุล"`, strangers)
	}
	if l.nameEnd = l.column[name] + 1; l.column[name] >= 0 {
		for l.nameEnd < len(header.Cells) && header.Cell(l.nameEnd).Text == "" && l.continuesName(rows) {
			l.nameEnd++
		}
	}
	return l, nil
}

// continuesName reports whether the column at nameEnd has a word for every student.
func (l layout) continuesName(rows []spreadsheet.Row) bool {
	return !slices.ContainsFunc(rows, func(row spreadsheet.Row) bool {
		text := row.Cell(l.nameEnd).Text
		return row.Cell(l.column[name]).Text != "" && (!strings.ContainsFunc(text, unicode.IsLetter) || strings.ContainsAny(text, "0123456789@"))
	})
}

func (l layout) hasNames() bool { return max(l.column[name], l.column[family], l.column[given]) >= 0 }

// entry reads one row. A numbered line that nobody has filled gives an empty entry.
func (l layout) entry(row spreadsheet.Row) (entry, error) {
	text := func(r role) string { return row.Cell(l.column[r]).Text }
	e := entry{line: row.Line, numbered: l.column[id] < 0}
	e.ID, e.Name, e.Class = text(id), l.name(row), join("-", text(year), text(class))
	key := id
	if e.numbered {
		key, e.ID = number, text(number)
	}
	for _, r := range []role{key, year, class} {
		if cell := row.Cell(l.column[r]); isDate(cell) {
			return e, faultf(row.Line, "%q in column %d is a date, which a spreadsheet makes of text such as 1-2; format the column as text and enter it again", cell.Text, l.column[r]+1)
		}
	}
	switch {
	case e.Name == "" && l.hasNames() && (e.ID == "" || e.numbered) && onlyCounts(row, l):
		return entry{}, nil
	case e.Name == "" && l.hasNames():
		return e, faultf(row.Line, "the row %.40q has no name; fill it in, or remove the row", filled(row))
	case e.numbered && e.ID != "" && !bareID.MatchString(e.ID):
		return e, faultf(row.Line, "%.40q in column %d is not a student's number; correct it, or remove the row", e.ID, l.column[number]+1)
	case e.ID == "" && (l.column[key] >= 0 || !l.hasNames()):
		return e, faultf(row.Line, "the row %.40q has no id or number; fill it in, or remove the row", filled(row))
	}
	return e, nil
}

// onlyCounts reports whether a row holds nothing but its number and class.
func onlyCounts(row spreadsheet.Row, l layout) bool {
	for i, cell := range row.Cells {
		counts := i == l.column[year] || i == l.column[class] || i == l.column[number] && !strings.ContainsFunc(cell.Text, unicode.IsLetter)
		if cell.Text != "" && !counts {
			return false
		}
	}
	return true
}

// name puts a student's name together: family name first in Japanese, Chinese
// and Korean script, and last in any other.
func (l layout) name(row spreadsheet.Row) string {
	text := func(r role) string { return row.Cell(l.column[r]).Text }
	var whole string
	for i := l.column[name]; i < l.nameEnd; i++ {
		if slices.Contains(thaiTitles, whole) {
			whole += row.Cell(i).Text
		} else {
			whole = join(" ", whole, row.Cell(i).Text)
		}
	}
	first, last := text(given), text(family)
	switch {
	case whole == "":
	case l.column[given] < 0 && !hasFamilyName(whole, last):
		first = whole // "Name" beside "Surname" is the given name
	default:
		return withTitle(text(title), whole)
	}
	if eastAsian(first + last) {
		return join(" ", last, first, text(middle))
	}
	return withTitle(text(title), join(" ", first, text(middle), last))
}

func hasFamilyName(whole, family string) bool {
	return strings.HasSuffix(whole, " "+family) || eastAsian(whole) && strings.HasPrefix(whole, family) || strings.HasPrefix(whole, family+",")
}

var thaiTitles = []string{"นาย", "นาง", "นางสาว", "น.ส.", "เด็กชาย", "เด็กหญิง", "ด.ช.", "ด.ญ."}

// withTitle joins a Thai title to the name, with no space, as Thai writes it.
func withTitle(title, name string) string {
	switch {
	case name == "" || strings.HasPrefix(name, title):
		return name
	case strings.ContainsFunc(name, func(r rune) bool { return unicode.Is(unicode.Thai, r) }):
		return title + name
	}
	return title + " " + name
}

func eastAsian(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool {
		return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul)
	})
}

func join(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}

// isDate knows a date in a text file only by its month's name, since 26-01-02 could be a real id.
func isDate(cell spreadsheet.Cell) bool {
	if cell.Date || !strings.ContainsFunc(cell.Text, unicode.IsLetter) || !strings.ContainsAny(cell.Text, "-月") {
		return cell.Date
	}
	_, err := typed.List(cell.Text)
	_, date := errors.AsType[*typed.DateError](err)
	return date
}

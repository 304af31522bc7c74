package roster

import (
	"slices"
	"strings"
	"unicode"

	"example.com/dotcross/internal/spreadsheet"
)

// A layout gives the column of each role, or -1.
type layout struct {
	column [roles]int
	// nameEnd is the column after the name, whose heading may be merged over several.
	nameEnd int
	// otherIDs are the id columns that were not chosen, best first.
	otherIDs []int
	// withReading says that the names' heading speaks of furigana too.
	withReading bool
}

// noNames is the fault of a block in which no column holds names.
type noNames struct{ fault error }

func (e noNames) Error() string { return e.fault.Error() }
func (e noNames) Unwrap() error { return e.fault }

// newLayout chooses the columns of a block. A column counts only if one of rows has something in it.
func newLayout(b block, rows []spreadsheet.Row) (layout, error) {
	var l layout
	var rivals [roles]int
	for r := range l.column {
		l.column[r], rivals[r] = -1, -1
	}
	columns := withoutSpareNames(withoutReadings(b.header.columns, rows), rows)
	var strangers []string
	wantsNames := false
	for i, c := range columns {
		texts := values(rows, i)
		switch best := l.column[c.role]; {
		case len(texts) == 0:
			wantsNames = wantsNames || c.role.namesStudent() // any other empty column is no loss
			continue
		case c.role == unknown:
			if most(texts, hasLetter) {
				strangers = append(strangers, c.heading)
			}
		case best < 0 || c.rank < columns[best].rank:
			l.column[c.role], rivals[c.role] = i, -1
		case c.rank == columns[best].rank && c.role < login && !slices.Equal(texts, values(rows, best)) && !translates(columns, best, i, rows):
			rivals[c.role] = i
		}
		if c.role == id {
			l.otherIDs = append(l.otherIDs, i)
		}
	}
	at := b.at(b.header.line)
	for r, rival := range rivals {
		if rival >= 0 {
			return l, at.faultf("columns %d (%q) and %d (%q) seem to hold the same thing; rename the one that is not to be used, or give lists that stand side by side the same headings and an empty column between them",
				b.offset+l.column[r]+1, columns[l.column[r]].heading, b.offset+rival+1, columns[rival].heading)
		}
	}
	// "ชื่อ" and "นามสกุล" go together, and "First name" beside them is the same name in English.
	if whole := l.column[name]; min(whole, l.column[given], l.column[family]) >= 0 && translates(columns, whole, l.column[given], rows) && !translates(columns, whole, l.column[family], rows) {
		l.column[given] = -1
	}
	if l.key() < 0 {
		l.column[id] = guessID(columns, rows, !l.hasNames())
	}
	l.otherIDs = slices.DeleteFunc(l.otherIDs, func(i int) bool { return i == l.column[id] })
	slices.SortStableFunc(l.otherIDs, func(i, j int) int { return columns[i].rank - columns[j].rank })
	if l.column[login] >= 0 && l.column[id] >= 0 && l.column[login] != l.column[id] {
		l.otherIDs = append(l.otherIDs, l.column[login])
	}
	if l.column[email] < 0 {
		l.column[email] = addressColumn(len(columns), rows)
	}
	switch {
	case l.hasNames():
	case wantsNames:
		return l, noNames{at.faultf("the column for names is empty; fill it in, or remove it to use the ids alone")}
	case len(strangers) > 0:
		return l, noNames{at.faultf(`none of the headings %.40q is known to mean the student's name; call that column "name", "氏名" or "ชื่อ-สกุล"`, strangers)}
	}
	if l.nameEnd = l.column[name] + 1; l.column[name] >= 0 {
		for l.nameEnd < len(columns) && (columns[l.nameEnd].heading == "" || columns[l.nameEnd] == columns[l.column[name]]) && l.continuesName(rows) {
			l.nameEnd++
		}
	}
	if l.column[class] < 0 && l.column[id] < 0 && l.numbersRepeat(rows) {
		l.column[class] = guessClass(columns, rows)
	}
	l.withReading = slices.ContainsFunc(columns, func(c column) bool { return c.reading && c.role != unknown })
	return l, nil
}

// withoutSpareNames takes the role from each inferred column of names, if the others give the whole name.
func withoutSpareNames(columns []column, rows []spreadsheet.Row) []column {
	var sure [roles]bool
	for i, c := range columns {
		sure[c.role] = sure[c.role] || c.rank < inferred && len(values(rows, i)) > 0
	}
	for i, c := range columns {
		if c.role.namesStudent() && c.rank >= inferred && (sure[name] || sure[family] && sure[given]) {
			columns[i].role = unknown
		}
	}
	return columns
}

// translates reports whether two columns with different headings hold the names in two scripts.
func translates(columns []column, first, second int, rows []spreadsheet.Row) bool {
	latin := func(column int) bool {
		return most(values(rows, column), func(text string) bool {
			return strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Latin, r) })
		})
	}
	return columns[first].role.namesStudent() && columns[first].heading != columns[second].heading && latin(first) != latin(second)
}

// numbersRepeat reports whether two rows of one year have the same number, and so need a class to tell them apart.
func (l layout) numbersRepeat(rows []spreadsheet.Row) bool {
	var numbers []string
	for _, row := range rows {
		if text := l.text(row, number); isCode(text) && l.name(row) != "" {
			numbers = append(numbers, l.text(row, year)+" "+text)
		}
	}
	return !distinct(numbers)
}

// values returns what rows have in a column, without the empty cells.
func values(rows []spreadsheet.Row, column int) (texts []string) {
	for _, row := range rows {
		if text := row.Cell(column).Text; text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

// addressColumn finds a column of e-mail addresses under any heading, or gives -1.
func addressColumn(width int, rows []spreadsheet.Row) int {
	for i := range width {
		if most(values(rows, i), isAddress) {
			return i
		}
	}
	return -1
}

func isAddress(text string) bool {
	return strings.Index(text, "@") > 0 && !strings.Contains(text, " ")
}

var sex = anyOf(`^(?:[mf男女ชญ]|(?:fe)?male|男[子性]|女[子性]|ชาย|หญิง)$`)

// continuesName reports whether the column at nameEnd has a word for every student, other than their sex or furigana.
func (l layout) continuesName(rows []spreadsheet.Row) bool {
	names, next := values(rows, l.column[name]), values(rows, l.nameEnd)
	whole := most(names, func(text string) bool { return strings.Contains(text, " ") })
	if slices.Equal(names, next) || all(next, sex.MatchString) || whole && all(next, isKana) && most(names, hasKanji) {
		return false
	}
	return !slices.ContainsFunc(rows, func(row spreadsheet.Row) bool {
		text := row.Cell(l.nameEnd).Text
		return l.text(row, name) != "" && (!hasLetter(text) || strings.ContainsAny(text, "0123456789@"))
	})
}

func (l layout) text(row spreadsheet.Row, r role) string { return row.Cell(l.column[r]).Text }

func (l layout) hasNames() bool { return max(l.column[name], l.column[family], l.column[given]) >= 0 }

// key returns the column of ids, or else that of numbers, or else -1.
func (l layout) key() int {
	if l.column[id] >= 0 {
		return l.column[id]
	}
	return l.column[number]
}

// nameColumns returns the columns that names are made of, from left to right.
func (l layout) nameColumns() (columns []int) {
	for i := l.column[name]; i < l.nameEnd; i++ {
		columns = append(columns, i)
	}
	columns = append(columns, l.column[title], l.column[family], l.column[given], l.column[middle])
	slices.Sort(columns)
	return slices.DeleteFunc(columns, func(i int) bool { return i < 0 })
}

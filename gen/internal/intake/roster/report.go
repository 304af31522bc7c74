package roster

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/internal/spreadsheet"
)

// A result is the students of a sheet or a file, with all that is to be said about them.
type result struct {
	entries []entry
	title   caption // of a sheet with one list

	ids, names, classes []string // where each came from
	sections            []string // where the entries' sections came from
	carried             bool     // a class was carried down into empty cells

	omitted []omission
	unused  []unusedColumn
	sheets  []string // those left out
	doubts  []fault
}

// An omission is a row that was left out.
type omission struct {
	place
	text string
}

// An unusedColumn has values that no student was given.
type unusedColumn struct {
	heading string
	weight  int // 2 if it looks like ids, 1 if it could hold ids or classes, and 0 otherwise
}

func (r *result) leaveOut(at place, texts []string) {
	r.omitted = append(r.omitted, omission{at, quote(texts)})
}

func (r *result) doubt(f fault) { r.doubts = append(r.doubts, f) }

// add appends another sheet's result.
func (r *result) add(other *result) {
	r.entries, r.omitted, r.unused = append(r.entries, other.entries...), append(r.omitted, other.omitted...), append(r.unused, other.unused...)
	r.ids, r.names, r.classes = appendNew(r.ids, other.ids...), appendNew(r.names, other.names...), appendNew(r.classes, other.classes...)
	r.sections, r.carried, r.doubts = appendNew(r.sections, other.sections...), r.carried || other.carried, append(r.doubts, other.doubts...)
}

func appendNew(list []string, items ...string) []string {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

// quote gives the start of a row, for a message.
func quote(texts []string) string {
	const longest = 30
	text := join(" ", slices.Clone(texts)...)
	if start := fmt.Sprintf("%.*s", longest, text); start != text {
		text = start + "…"
	}
	return fmt.Sprintf("%q", text)
}

// heading names a column for a message.
func (b block) heading(i int) string {
	if text := b.header.columns[i].heading; text != "" {
		return quote([]string{text})
	}
	return fmt.Sprintf("column %d", b.offset+i+1)
}

// noteColumns records which columns of a block gave its students, and which were passed over.
func (r *result) noteColumns(b block, l layout, students []spreadsheet.Row) {
	used := map[int]bool{}
	source := func(list []string, columns ...int) []string {
		var parts []string
		for _, i := range columns {
			if i >= 0 {
				if used[i] = true; len(parts) == 0 || b.header.columns[i].heading != "" || b.header.columns[i].role == given {
					parts = appendNew(parts, b.heading(i))
				}
			}
		}
		if len(parts) == 0 {
			return list
		}
		return appendNew(list, strings.Join(parts, " + "))
	}
	r.ids, r.names, r.classes = source(r.ids, l.key()), source(r.names, l.nameColumns()...), source(r.classes, l.column[year], l.column[class])
	for i, c := range b.header.columns {
		texts := values(students, i)
		if used[i] || len(texts) == 0 {
			continue
		}
		unused := unusedColumn{heading: b.heading(i)}
		switch {
		case c.role.isKey():
			unused.weight = 2
		case looksLikeIDs(c, texts):
			if unused.weight = 2; l.column[id] < 0 && !slices.Contains(r.unused, unused) && (l.key() < 0 || texts[0] != "1") {
				r.doubt(b.at(b.header.line).faultf(`%s looks like ids, but is not used; head that column "id" if it is to be`, unused.heading))
			}
		case c.role != unknown, couldBeIDs(texts), classWord.MatchString(c.heading):
			unused.weight = 1
		}
		r.unused = append(r.unused, unused)
	}
}

const mostNamed = 6 // in any one list of a message

// summary says what was read, and on a second line what was left out.
func (r *result) summary(file string, students []Student) string {
	var classes []string
	seen := map[string]bool{"": true}
	for _, s := range students {
		if !seen[s.Class] {
			classes, seen[s.Class] = append(classes, s.Class), true
		}
	}
	text := fmt.Sprintf("Read %s", plural(len(students), "student", "students"))
	if len(classes) > 0 {
		text += fmt.Sprintf(" in %s (%s)", plural(len(classes), "class", "classes"), diagnostic.FirstFew(classes, mostNamed))
	}
	from := func(what string, sources []string) string {
		if len(sources) == 0 {
			return "no " + what
		}
		return what + " from " + strings.ReplaceAll(diagnostic.FirstFew(sources, 3), `", "`, `" or "`)
	}
	text += fmt.Sprintf(" from %s: %s, %s", file, from("names", r.names), from("ids", r.ids))
	if len(classes) > 0 {
		text += ", " + from("classes", r.classes)
	}
	if r.carried {
		text += " (carried down into its empty cells)"
	}
	if left := join("; ", r.omittedRows(), named("sheet", r.sheets, len(r.sheets)), r.unusedColumns()); left != "" {
		text += ".\nLeft out: " + left
	}
	return text + "."
}

func plural(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprint(n, " ", many)
}

// named lists the first few items of a kind, and counts the rest.
func named(kind string, items []string, few int) string {
	switch {
	case len(items) == 0:
		return ""
	case len(items) == 1:
		return kind + " " + items[0]
	case len(items) > few:
		return fmt.Sprintf("%ss %s and %d more", kind, strings.Join(items[:few], ", "), len(items)-few)
	}
	return kind + "s " + strings.Join(items, ", ")
}

// omittedRows gives the line of every row that was left out, and the text of the first few.
func (r *result) omittedRows() string {
	var parts []string
	quoted := 0
	for rest := r.omitted; len(rest) > 0; {
		sheet := rest[0].sheet
		n := slices.IndexFunc(rest, func(o omission) bool { return o.sheet != sheet })
		if n < 0 {
			n = len(rest)
		}
		rows := slices.SortedStableFunc(slices.Values(rest[:n]), func(a, b omission) int { return a.line - b.line })
		rows, rest = slices.CompactFunc(rows, func(a, b omission) bool { return a.line == b.line }), rest[n:]
		var items []string
		for i := 0; i < len(rows); i++ {
			item, from := fmt.Sprint(rows[i].line), i
			if quoted++; quoted <= mostNamed {
				item += " " + rows[i].text
			} else {
				for i+1 < len(rows) && rows[i+1].line == rows[i].line+1 {
					i++
				}
			}
			if i > from {
				item += fmt.Sprint("-", rows[i].line)
			}
			items = append(items, item)
		}
		const mostLines = 60
		part := named("line", items, mostLines)
		if sheet != "" {
			part += fmt.Sprintf(" of sheet %q", sheet)
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, "; ")
}

// unusedColumns names every column that looks like ids, and a few of the others.
func (r *result) unusedColumns() string {
	var headings []string
	seen, ids := map[string]bool{}, 0
	for _, c := range slices.SortedStableFunc(slices.Values(r.unused), func(a, b unusedColumn) int { return cmp.Compare(b.weight, a.weight) }) {
		if !seen[c.heading] {
			if headings, seen[c.heading] = append(headings, strings.TrimPrefix(c.heading, "column ")), true; c.weight == 2 {
				ids++
			}
		}
	}
	return named("column", headings, max(mostNamed, min(ids, 3*mostNamed)))
}

// warnings words the first few doubts, and gives the places of the rest.
func (r *result) warnings(file string) (messages []string) {
	for _, f := range r.doubts[:min(len(r.doubts), mostNamed)] {
		messages = append(messages, f.in(file))
	}
	var places []string
	for _, f := range r.doubts[len(messages):] {
		if f.line == 0 {
			places = append(places, fmt.Sprintf("sheet %q", f.sheet))
		} else {
			places = append(places, f.String())
		}
	}
	if len(places) > 0 {
		messages = append(messages, fmt.Sprintf("%s: there are doubts about %d more: %s", file, len(places), diagnostic.FirstFew(places, 5*mostNamed)))
	}
	return messages
}

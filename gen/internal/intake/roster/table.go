package roster

import (
	"slices"

	"example.com/dotcross/internal/spreadsheet"
)

// readTable adds the students of a block. The topmost block is also checked for students above its header.
func (r *result) readTable(b block, topmost bool) error {
	if len(b.rows) == 0 {
		return nil
	}
	b.header = unmarkIDs(b)
	b.header = withSections(b)
	l, err := chooseColumns(b)
	if err != nil {
		return err
	}
	if topmost {
		if err := checkTitles(b, l); err != nil {
			return err
		}
	}
	rows, readings := joinReadings(l, b.rows)
	for _, row := range readings {
		r.leaveOut(b.at(row.Line), []string{l.name(row)})
	}
	r.fillClasses(b, l, rows)
	j := newJudge(l, b.header, rows)
	var students []spreadsheet.Row
	titles := slices.Clip(b.titles)
	for i, row := range rows {
		at, v := b.at(row.Line), j.verdict(i)
		if v >= likelyNote {
			if v == likelyNote {
				r.doubt(at.faultf("%s is left out, as it is unlike the students' rows; if it is a student, fill it in as theirs are", quote(filled(row))))
			}
			r.leaveOut(at, filled(row))
			titles = append(titles, row)
			continue
		}
		e, err := r.entry(b, l, row)
		if err != nil {
			return err
		}
		if v == likelyStudent {
			r.doubt(at.faultf("%s is taken for a student, but is unlike the others; remove the row if it is not one", quote(filled(row))))
		}
		if row.Hidden {
			r.doubt(at.faultf("%s is in a hidden row, and is taken for a student; delete the row if it is not one", quote(filled(row))))
		}
		e.titles, e.opensBlock, titles = titles, len(students) == 0, nil
		r.entries, students = append(r.entries, e), append(students, row)
	}
	if len(students) > 0 {
		r.noteColumns(b, l, students)
	}
	return nil
}

// chooseColumns finds a block's layout from its students' rows, so that a footer cannot make an empty column count.
// Since the students are found by the layout, a first one is made from the rows that do not start as notes do.
func chooseColumns(b block) (layout, error) {
	rows := slices.DeleteFunc(slices.Clone(b.rows), isNoteRow)
	if len(rows) == 0 {
		rows = b.rows
	}
	l, err := newLayout(b, rows)
	if err != nil {
		return l, err
	}
	j := newJudge(l, b.header, b.rows)
	var students []spreadsheet.Row
	for i, row := range b.rows {
		if j.verdict(i) < likelyNote {
			students = append(students, row)
		}
	}
	if len(students) > 0 {
		return newLayout(b, students)
	}
	return l, nil
}

// checkTitles looks for students where titles go: sorting a list together with its header leaves some there.
func checkTitles(b block, l layout) error {
	const mostTitles = 4
	for i, row := range b.titles {
		name, key := l.name(row), row.Cell(l.key()).Text
		if name != "" && !isNoteRow(row) && !isClassName(key) && (isCode(key) && i == len(b.titles)-1 || l.key() < 0 && i >= mostTitles) {
			return b.at(row.Line).faultf("%q looks like a student, but is above the header on line %d; move the header to the top", name, b.header.line)
		}
	}
	return nil
}

// entry reads a student's row.
func (r *result) entry(b block, l layout, row spreadsheet.Row) (entry, error) {
	e := entry{place: b.at(row.Line), numbered: l.column[id] < 0}
	e.ID, e.Name, e.Class = row.Cell(l.key()).Text, l.name(row), join("-", l.text(row, year), l.text(row, class))
	for _, i := range []int{l.column[email], l.column[login]} {
		if i >= 0 {
			e.account, e.accountHeading = row.Cell(i).Text, b.heading(i)
		}
	}
	if extra := filled(spreadsheet.Row{Cells: row.Cells[min(len(b.header.columns), len(row.Cells)):]}); len(extra) > 0 {
		return e, e.faultf("%.40q is beyond the last column of the header on line %d; put quotation marks round a name that has a comma, or give the column a heading", extra[0], b.header.line)
	}
	for _, i := range []int{l.key(), l.column[year], l.column[class]} {
		if cell := row.Cell(i); isDate(cell) {
			return e, e.faultf("%q in column %d is a date, which a spreadsheet makes of text such as 1-2; format the column as text and enter it again", cell.Text, b.offset+i+1)
		}
	}
	if other := l.otherID(row); e.ID == "" && other >= 0 {
		e.ID = row.Cell(other).Text
		r.doubt(e.faultf("%.40q has no %s, so their id is %.40q, from %s; fill it in, or remove the row if it is no student", e.Name, b.heading(l.key()), e.ID, b.heading(other)))
	}
	switch {
	case e.Name == "" && l.hasNames():
		return e, e.faultf("the row %.40q has no name; fill it in, or remove the row", filled(row))
	case e.numbered && e.ID != "" && !isCode(e.ID):
		return e, e.faultf("%.40q in column %d is not a student's number; correct it, or remove the row", e.ID, b.offset+l.column[number]+1)
	case e.ID == "" && (l.key() >= 0 || !l.hasNames()):
		return e, e.faultf("the row %.40q has no id or number; fill it in, or remove the row", filled(row))
	}
	return e, nil
}

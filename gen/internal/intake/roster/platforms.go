package roster

import (
	"regexp"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/intake/spreadsheet"
)

// What learning platforms put in their exports, besides their headings.

// endMark returns the column of a row's last cell if that is #, as Brightspace's "End-of-Line Indicator" is, or else -1.
func endMark(row spreadsheet.Row) int {
	for i, cell := range slices.Backward(row.Cells) {
		if cell.Text == "#" && i > 0 {
			return i
		}
		if cell.Text != "" {
			break
		}
	}
	return -1
}

// unmarkIDs removes the # that Brightspace puts before an id or a user name, which keeps its zeros
// in Excel. It returns the header with those columns as ids, whatever language their headings are in.
func unmarkIDs(b block) header {
	const rank = 100 // after every known heading
	exported := most(b.rows, func(row spreadsheet.Row) bool { return endMark(row) >= 0 })
	marked := func(text string) bool { return strings.HasPrefix(text, "#") && !commentedOut.MatchString(text) }
	columns := slices.Clone(b.header.columns)
	for i, c := range columns {
		key := c.role == login || headingKey(c.heading) == "orgdefinedid" || exported && (c.role == id || c.role == unknown && i < 2)
		if !key || !most(values(b.rows, i), marked) || all(values(b.rows, i), func(text string) bool { return text == "#" }) && i > 0 {
			continue
		}
		if c.role != id {
			columns[i].role, columns[i].rank = id, rank+i
		}
		for _, row := range b.rows {
			if text := row.Cell(i).Text; marked(text) && len(filled(row)) > 1 {
				row.Cells[i].Text = text[1:]
			}
		}
	}
	return header{b.header.line, columns}
}

var (
	hashedLogin = regexp.MustCompile(`^[0-9a-f]{40}$`)
	testStudent = anyOf(`^(?:test,? student|student,? test)$|テスト.*(?:生徒|学生|受講)|(?:生徒|学生|受講).*テスト|ทดสอบ`)
	// demoStudent matches the names that platforms give to a teacher's view as a student.
	demoStudent = anyOf(testStudent.String(), `demo,? ?(?:zz)?student|student,? (?:zz)?demo|preview ?user`)
	staffDuty   = anyOf(`teacher|instructor|lecturer|professor|observer|\bta\b|teaching assistant|教師|教員|講師|ครู|อาจารย์|ผู้สอน`)
	studentDuty = anyOf(`student|learner|学生|生徒|受講|นักเรียน|นักศึกษา|ผู้เรียน`)
)

// isTestStudent reports whether a row is the account behind Canvas's Student View. The
// school gives it no SIS id, and Canvas makes its login a hash, whatever its name is translated to.
func isTestStudent(h header, row spreadsheet.Row, name string) bool {
	cell := func(key string) (text string, found bool) {
		i := slices.IndexFunc(h.columns, func(c column) bool { return c.role != unknown && headingKey(c.heading) == key })
		return row.Cell(i).Text, i >= 0
	}
	login, canvas := cell("sisloginid")
	if !canvas {
		return false
	}
	sis, _ := cell("sisuserid")
	return sis == "" && (hashedLogin.MatchString(login) || testStudent.MatchString(name))
}

// isStaff reports whether a participant's roles are a teacher's alone.
func isStaff(duties string) bool {
	return duties != "" && staffDuty.MatchString(duties) && !studentDuty.MatchString(duties)
}

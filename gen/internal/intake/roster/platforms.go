package roster

import (
	"regexp"
	"slices"
	"strings"

	"example.com/dotcross/internal/spreadsheet"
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

var (
	orgDefined  = anyOf(`org.*defined|組織.*定義|องค์กร`)
	sectionWord = anyOf(`^(?:sections?|セクション|ส่วน|กลุ่มย่อย|เซ[คก]ชั่?น)$`)
)

// withSections gives the role of class to the column of sections in an export from Canvas or Brightspace.
func withSections(b block) header {
	h := header{b.header.line, slices.Clone(b.header.columns)}
	i := h.findHeading(sectionWord)
	if i >= 0 && h.columns[i].role == unknown && (h.isCanvas() || most(b.rows, hasEndMark)) {
		h.columns[i].role, h.columns[i].rank = class, columnOf("section").rank
	}
	return h
}

// isCanvas reports whether a header starts as that of Canvas's gradebook does: the name, "ID", and then the school's ids or the section.
func (h header) isCanvas() bool {
	i := h.find(func(r role) bool { return !r.namesStudent() })
	if i < 1 || i+1 == len(h.columns) || h.columns[i].role != id || h.columns[i].rank != columnOf("id").rank {
		return false
	}
	next := h.columns[i+1].heading
	return sisColumn.MatchString(next) || sectionWord.MatchString(next) && h.columns[0].rank > 0
}

func hasEndMark(row spreadsheet.Row) bool { return endMark(row) >= 0 }

// unmarkIDs removes the # that Brightspace puts before an id or a user name, which keeps its zeros
// in Excel. It returns the header with those columns as ids, whatever language their headings are in.
func unmarkIDs(b block) header {
	const rank = 100 // after every known heading
	exported := most(b.rows, hasEndMark)
	marked := func(text string) bool { return strings.HasPrefix(text, "#") && !commentedOut.MatchString(text) }
	columns := slices.Clone(b.header.columns)
	for i, c := range columns {
		key := c.role == login || orgDefined.MatchString(c.heading) || exported && (c.role == id || c.role == unknown && i < 2)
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
	testStudent = anyOf(`^(?:test|テスト|ทดสอบ)[,、 ]*(?:`+learners+`)$`, `^(?:`+learners+`)[,、 ]*(?:test|テスト|ทดสอบ)$`)
	// demoStudent matches the names that platforms give to a teacher's view as a student.
	demoStudent = anyOf(testStudent.String(), `demo,? ?(?:zz)?student|student,? (?:zz)?demo|preview ?user`)
	teacherDuty = anyOf(`teacher|instructor|lecturer|professor|\bta\b|teaching assistant|教師|教員|講師|ครู|อาจารย์|ผู้สอน`)
	// staffDuty matches a platform's other roles. In a team that makes a game, they are students'.
	staffDuty   = anyOf(`observer|designer|manager|creator|administrator|grader|tutor|オブザーバ|デザイナ|マネージャ|管理者|作成者|ผู้สังเกต|ผู้ออกแบบ|ผู้จัดการ|ผู้ดูแล`)
	studentDuty = anyOf(learners)
)

// isTestStudent reports whether a row is the account behind Canvas's Student View. The
// school gives it no SIS id, and Canvas makes its login a hash, whatever its name is translated to.
func isTestStudent(h header, row spreadsheet.Row, name string) bool {
	hashed := false
	for i, c := range h.columns {
		switch text := row.Cell(i).Text; {
		case c.role == id && text != "" && sisColumn.MatchString(c.heading):
			return false
		case c.role == login:
			hashed = hashedLogin.MatchString(text)
		}
	}
	return (hashed || testStudent.MatchString(name)) && (h.isCanvas() || h.findHeading(sisColumn) >= 0)
}

// isStaff reports whether a participant's roles are not a student's. If enrolled, others have the role of student.
func isStaff(duties string, enrolled bool) bool {
	return duties != "" && !studentDuty.MatchString(duties) && (teacherDuty.MatchString(duties) || enrolled && staffDuty.MatchString(duties))
}

// withClassroomHeader gives headings to the grades that Google Classroom copies to a spreadsheet. That has
// none over its family names, given names and addresses: its first rows are the tasks' dates, titles and points.
func withClassroomHeader(rows []spreadsheet.Row) (b block, ok bool) {
	const addresses = 2
	first := slices.IndexFunc(rows, func(row spreadsheet.Row) bool { return isAddress(row.Cell(addresses).Text) })
	if first < 2 || !all(rows[:first], func(row spreadsheet.Row) bool { return len(row.Cells) > addresses+1 && row.Cell(1).Text == "" }) {
		return block{}, false
	}
	b = block{titles: rows[:first], rows: rows[first:]}
	for _, row := range rows {
		b.header.columns = append(b.header.columns, make([]column, max(0, len(row.Cells)-len(b.header.columns)))...)
	}
	b.header.columns[0].role, b.header.columns[1].role, b.header.columns[addresses].role = family, given, email
	return b, most(b.rows, func(row spreadsheet.Row) bool {
		return isAddress(row.Cell(addresses).Text) && !isCode(row.Cell(0).Text)
	})
}

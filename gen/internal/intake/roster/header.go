package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.com/dotcross/gen/internal/intake/spreadsheet"
)

// A role is what a column holds.
type role int

const (
	unknown role = iota
	id
	number // within the class
	name   // the whole name or, beside a family name, the given one
	family
	given
	middle
	title // นาย, นางสาว: part of the name in Thai
	year
	class
	roles
)

// headings lists the spellings of each role, without spaces or punctuation.
// Where a roster has several columns for a role, one from an earlier string wins.
var headings = [roles][]string{
	id: {
		"studentid studentidnumber studentnumber studentno studentcode pupilid learnerid " +
			"学籍番号 学生番号 生徒番号 学籍no 学生id 生徒id 学籍コード 学生証番号 " +
			"รหัสนักเรียน รหัสนักศึกษา รหัสนิสิต รหัสประจำตัว รหัสประจำตัวนักเรียน รหัสประจำตัวนักศึกษา เลขประจำตัว เลขประจำตัวนักเรียน",
		"idnumber idno sisuserid sisid registrationnumber regno matricno admissionno admissionnumber id番号 idナンバー 受験番号 受講者番号",
		"id sid userid รหัส",
	},
	number: {
		"出席番号 出席no เลขที่ rollno rollnumber roll seatno seatnumber classno classnumber numberinclass",
		"番号 番 number",
		"no num nr # 連番 ลำดับ ลำดับที่ ที่",
	},
	name: {
		"fullname studentname studentsname studentfullname nameofstudent pupilname name names " +
			"氏名 名前 お名前 なまえ 姓名 生徒名 学生名 生徒氏名 学生氏名 受講者名 漢字氏名 氏名漢字 " +
			"ชื่อสกุล ชื่อนามสกุล ชื่อและนามสกุล ชื่อชื่อสกุล ชื่อนักเรียน ชื่อนักศึกษา ชื่อนิสิต ชื่อ namesurname",
		"displayname student students pupil pupils learner learners participant 生徒 学生 นักเรียน นักศึกษา รายชื่อ",
	},
	family: {"familyname lastname surname 姓 氏 名字 苗字 นามสกุล สกุล", "last family"},
	given:  {"givenname givennames firstname firstnames forename forenames 名 ชื่อจริง ชื่อตัว", "first given"},
	middle: {"middlename middlenames ミドルネーム ชื่อกลาง"},
	title:  {"คำนำหน้า คำนำหน้าชื่อ คำนำหน้านาม"},
	year:   {"学年 年 ชั้น ระดับชั้น ชั้นปี"},
	class:  {"class classname クラス クラス名 組 学級 年組 ห้อง ห้องเรียน ชั้นห้อง ชั้นเรียน", "homeroom section sec form ตอนเรียน", "group グループ กลุ่ม กลุ่มเรียน"},
}

var (
	remark  = regexp.MustCompile(`[(\[].*[)\]]`)
	reading = regexp.MustCompile(`カナ|かな|ガナ|がな|よみ|読み|ヨミ|(?i:kana)`)
)

// headingKey drops all that varies in the way a heading is written.
func headingKey(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '#' || unicode.In(r, unicode.L, unicode.M, unicode.Nd) {
			return unicode.ToLower(r)
		}
		return -1
	}, strings.ReplaceAll(text, "ํา", "ำ")) // NFKC takes this Thai vowel apart
}

// roleOf returns what a heading stands for, and a rank: the lower, the surer.
func roleOf(heading string) (r role, rank int) {
	if heading = norm.NFKC.String(heading); len(heading) > maxRunes || reading.MatchString(heading) {
		return unknown, 0
	}
	// Try it whole, then without a remark as in "Name (English)", then each half of "氏名 / Name".
	forms := append([]string{heading, remark.ReplaceAllString(heading, "")}, strings.Split(heading, "/")...)
	for i, form := range forms {
		key := " " + headingKey(form) + " "
		for r, tiers := range headings {
			for tier, words := range tiers {
				// "Student (A)" is likelier a stand-in name than a heading.
				if strings.Contains(" "+words+" ", key) && (i == 0 || role(r) != name || tier == 0) {
					return role(r), 2*tier + min(i, 1)
				}
			}
		}
	}
	return unknown, 0
}

// findHeader returns the index of the row near the top with the most known
// headings, among them a name or an id. If there is none, it returns -1.
func findHeader(rows []spreadsheet.Row) int {
	const searched = 30
	best, most := -1, 0
	for i, row := range rows[:min(len(rows), searched)] {
		var found []role
		for j, cell := range row.Cells {
			if r, _ := roleOf(cell.Text); r != unknown && !slices.Contains(found, r) && !repeats(rows, i, j) && !isLabel(row, j) {
				found = append(found, r)
			}
		}
		names := slices.ContainsFunc(found, func(r role) bool { return r == id || r == name || r == family || r == given })
		// Of two equal rows the first is the header, unless it is a title such as "Students" just above it.
		under := len(found) == most && best == i-1 && len(filled(rows[max(best, 0)])) == 1
		if (names || len(found) > 1) && (len(found) > most || under) {
			best, most = i, len(found)
		}
	}
	return best
}

// isLabel reports whether a cell only introduces the next one, as in "Name:", "Staff".
func isLabel(row spreadsheet.Row, column int) bool {
	text, next := row.Cell(column).Text, row.Cell(column+1).Text
	return (strings.HasSuffix(text, ":") || strings.HasSuffix(text, "：")) && next != "" && !isHeading(next)
}

func isHeading(text string) bool {
	r, _ := roleOf(text)
	return r != unknown
}

// splitAtHeader returns the header found at rows[at] and the rows on either side of it.
// A header may take two rows, with "Name" above "Family" and "Given"; the lower heading wins.
func splitAtHeader(rows []spreadsheet.Row, at int) (titles []spreadsheet.Row, header spreadsheet.Row, body []spreadsheet.Row) {
	if at+1 < len(rows) {
		below := filled(rows[at+1])
		if len(below) > 1 && !slices.ContainsFunc(below, func(text string) bool { return !isHeading(text) }) {
			at++
		}
	}
	header = spreadsheet.Row{Line: rows[at].Line, Cells: slices.Clone(rows[at].Cells)}
	if at > 0 && rows[at-1].Line == header.Line-1 {
		for i, above := range rows[at-1].Cells[:min(len(header.Cells), len(rows[at-1].Cells))] {
			if header.Cells[i].Text == "" && isHeading(above.Text) && !isLabel(rows[at-1], i) {
				header.Cells[i] = above
			}
		}
	}
	return rows[:at], header, rows[at+1:]
}

// repeats reports whether a cell is the same as the one above or below it, as no heading is.
func repeats(rows []spreadsheet.Row, i, column int) bool {
	same := func(other int) bool {
		return other >= 0 && other < len(rows) && rows[other].Cell(column) == rows[i].Cell(column)
	}
	return same(i-1) || same(i+1)
}

// filled returns the texts of a row that are not empty.
func filled(row spreadsheet.Row) []string {
	var texts []string
	for _, cell := range row.Cells {
		if cell.Text != "" {
			texts = append(texts, cell.Text)
		}
	}
	return texts
}

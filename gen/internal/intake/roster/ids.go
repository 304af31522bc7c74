package roster

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/dotcross/internal/spreadsheet"
)

// Columns that hold ids, though their headings are not in the table.

var (
	numberWord  = anyOf(`(?:^|[^a-z])(?:id|no|nr|num|number|code)(?:$|[^a-z])|(?-i:[a-z](?:Id|ID|No))\b|#|番号|番$|コード|ナンバ|รหัส|เลข|ไอดี`)
	studentWord = anyOf(`student|pupil|learner|candidate|matric|enrol|regist|admission|(?:school|campus|university|college|org|user) ?id|学籍|学生|生徒|児童|受講|履修|ユーザ|^หมายเลข$|ผู้ใช้|出席|組番|ประจำตัว|นักเรียน|นักศึกษา|นิสิต|ผู้เรียน`)
	// private matches the heading of a number that must not be printed on a paper by a guess.
	private  = anyOf(`phone|\btel\b|mobile|contact|national|citizen|passport|password|\bpin\b|parent|guardian|電話|携帯|保護者|暗証|โทร|ประชาชน|รหัสผ่าน|ผู้ปกครอง`)
	longCode = regexp.MustCompile(`\d{4}|^0\d|\pL.*\d`)
)

// guessID returns the column to take ids from in a block with no known heading for them, or -1.
// Both the heading and the values must speak for it.
func guessID(columns []column, rows []spreadsheet.Row, nameless bool) int {
	guess := -1
	for i, c := range columns {
		texts, heading := values(rows, i), plain(c.heading)
		switch {
		case len(texts) < len(rows) || !distinct(texts):
		case c.role == unknown && numberWord.MatchString(heading) && studentWord.MatchString(heading) && !private.MatchString(heading) && all(texts, isCode):
			return i
		case c.role == login && nameless:
			guess = i
		}
	}
	return guess
}

// couldBeIDs reports whether a column's values differ for every student, and are mostly codes or whole numbers.
func couldBeIDs(texts []string) bool {
	return distinct(texts) && most(texts, func(text string) bool {
		text = wholeID.ReplaceAllString(plain(text), "$1")
		return hasDigit(text) && strings.Count(text, " ") < 2 && !isAddress(text) && !figure.MatchString(text) && shape(text) != "9.9" && !strings.HasSuffix(text, "%")
	})
}

// looksLikeIDs reports whether a column that could be ids is unlike one of marks.
func looksLikeIDs(c column, texts []string) bool {
	heading := plain(c.heading)
	if private.MatchString(heading) || !couldBeIDs(texts) {
		return false
	}
	return c.role == login || numberWord.MatchString(heading) || most(texts, func(text string) bool { return longCode.MatchString(plain(text)) }) || countsUp(texts)
}

func countsUp(texts []string) bool {
	first, _ := strconv.Atoi(texts[0])
	for i, text := range texts {
		if text != strconv.Itoa(first+i) {
			return false
		}
	}
	return len(texts) > 2 || len(texts) == 2 && first == 1
}

func distinct(texts []string) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(texts)))) == len(texts)
}

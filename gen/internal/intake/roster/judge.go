package roster

import (
	"regexp"
	"slices"
	"strings"

	"example.com/dotcross/internal/spreadsheet"
)

// A verdict says whether a row is a student's. Those in between get a warning.
type verdict int

const (
	student verdict = iota
	likelyStudent
	likelyNote
	note
)

// A judge tells a block's students from its other rows, by how each row compares with the rest.
type judge struct {
	layout
	header header
	rows   []spreadsheet.Row

	usual       string // the shape of most ids
	addressed   bool   // some students have an e-mail address
	enrolled    bool   // some have the role of student
	teams       bool   // every name is like a class's, as when each team gets a paper
	fullNames   bool   // every name before the tail is a full one
	margin      bool   // the rows do not, as a rule, start with a note such as a date
	spaced      bool   // an empty line follows most rows, and so means nothing
	clear       []bool // for each row, whether it is a student's beyond doubt
	first, last int    // of those rows, or -1
	tail        int    // the first of the last rows whose ids break the pattern of the others
	keys        map[string]bool
	inWords     []bool // for each column, whether every clear student has words there
}

func newJudge(l layout, h header, rows []spreadsheet.Row) *judge {
	j := &judge{layout: l, header: h, rows: rows, first: -1, last: -1, clear: make([]bool, len(rows)), keys: map[string]bool{}}
	shapes, gaps := map[string]int{}, 0
	for i, row := range rows {
		if key := j.keyOf(row); key != "" && (!l.hasNames() || hasLetter(l.name(row))) && !isLabelled(key) && (hasDigit(key) && !hasLetter(key) || !isNote(key)) {
			// A few ids with digits outweigh as many footers without.
			s := shape(key)
			if shapes[s]++; hasDigit(key) {
				shapes[s]++
			}
			if shapes[s] > shapes[j.usual] {
				j.usual = s
			}
		}
		if i > 0 && row.Line > rows[i-1].Line+1 {
			gaps++
		}
		j.addressed = j.addressed || isAddress(l.text(row, email))
		j.enrolled = j.enrolled || studentDuty.MatchString(l.text(row, duty))
	}
	j.teams = all(rows, func(row spreadsheet.Row) bool { return isClassName(j.nameText(row)) || isNoteRow(row) })
	j.spaced = gaps > 1 && 3*gaps > 2*(len(rows)-1)
	j.margin = !most(rows, func(row spreadsheet.Row) bool { return j.marginNote(row) })
	var students []spreadsheet.Row
	for i, row := range rows {
		if j.clear[i] = j.isClear(row); j.clear[i] {
			if j.last = i; j.first < 0 {
				j.first = i
			}
			j.keys[j.keyOf(row)], students = true, append(students, row)
		}
	}
	j.findTail()
	j.fullNames = all(students, func(row spreadsheet.Row) bool {
		return isFullName(j.nameText(row)) || j.tail < len(rows) && row.Line >= rows[j.tail].Line
	})
	for i := range h.columns {
		j.inWords = append(j.inWords, all(values(students, i), hasLetter))
	}
	return j
}

func (j *judge) keyOf(row spreadsheet.Row) string { return row.Cell(j.key()).Text }

// nameText returns what a row has in the columns for names, in their order, as a label would be read.
func (j *judge) nameText(row spreadsheet.Row) string {
	var texts []string
	for _, i := range j.nameColumns() {
		texts = append(texts, row.Cell(i).Text)
	}
	return join(" ", texts...)
}

// marginNote reports whether a row starts with a label, ahead of its id and name.
func (j *judge) marginNote(row spreadsheet.Row) bool {
	i := slices.IndexFunc(row.Cells, func(c spreadsheet.Cell) bool { return c.Text != "" })
	text := row.Cell(i).Text
	return i != j.key() && !slices.Contains(j.nameColumns(), i) && (endsInColon(text) || len(text) > len("※") && !sex.MatchString(text) && phrase.MatchString(plain(text)))
}

// isClear reports whether a row has what marks out a student: an id like the others', or an
// e-mail address. Where nobody has either, a name that is nothing like a note must do.
func (j *judge) isClear(row spreadsheet.Row) bool {
	key, text := j.keyOf(row), j.nameText(row)
	switch {
	case j.hasNames() && (!hasLetter(text) || tally.MatchString(plain(text))):
		return false
	case j.key() >= 0:
		return key != "" && shape(key) == j.usual && (hasDigit(key) && !hasLetter(key) || !isNote(key) && !isLabelled(key))
	case j.addressed:
		return isAddress(j.text(row, email))
	}
	return !isNote(text) && !isLabelled(text) && (j.teams || !isClassName(text)) && !bracketed.MatchString(plain(text)) && !labelWord.MatchString(plain(text)) && (!j.margin || !j.marginNote(row))
}

// between reports whether rows[i] has clear students on both sides.
func (j *judge) between(i int) bool { return j.first < i && i < j.last }

// apart reports whether rows[i] is in a footer: after the students, and parted from them by an empty line or a note.
func (j *judge) apart(i int) bool {
	if j.last < 0 || i <= j.last {
		return false
	}
	for k := i; k > max(j.last, i-100); k-- {
		if !j.spaced && j.rows[k].Line > j.rows[k-1].Line+1 || k < i && isNoteRow(j.rows[k]) {
			return true
		}
	}
	return false
}

// isNoteRow reports whether a row is a note, to judge by its first cell alone.
func isNoteRow(row spreadsheet.Row) bool {
	texts := filled(row)
	return len(texts) == 0 || commentedOut.MatchString(texts[0]) || isLabelled(texts[0]) || isNote(texts[0])
}

// misfits reports whether a row has a number or a date where every student has words.
func (j *judge) misfits(row spreadsheet.Row) bool {
	for i, words := range j.inWords {
		if text := row.Cell(i).Text; words && text != "" && (!hasLetter(text) || isNote(text)) {
			return true
		}
	}
	return false
}

// identified reports whether a row has an e-mail address, or an id in another column.
func (j *judge) identified(row spreadsheet.Row) bool {
	return isAddress(j.text(row, email)) || j.otherID(row) >= 0
}

// otherID returns the best column in which a row has an id, apart from the chosen one, or -1.
func (l layout) otherID(row spreadsheet.Row) int {
	for _, i := range l.otherIDs {
		if text := row.Cell(i).Text; text != "" && !strings.Contains(text, " ") && !isNote(text) {
			return i
		}
	}
	return -1
}

// verdict judges rows[i]. A student's row may yet lack an id or a name, which then stops the run.
func (j *judge) verdict(i int) verdict {
	row := j.rows[i]
	key, text := j.keyOf(row), j.nameText(row)
	switch {
	case commentedOut.MatchString(row.Cell(0).Text), isStaff(j.text(row, duty), j.enrolled), isTestStudent(j.header, row, j.name(row)):
		return note
	case i <= j.first && i < j.last && example.MatchString(plain(filled(row)[0])) && filled(row)[0] != text:
		return likelyNote
	case j.clear[i] && i >= j.tail:
		return j.inTail(i)
	case (j.clear[i] || key != "") && demoStudent.MatchString(text), j.clear[i] && (j.key() >= 0 || j.addressed) && isNote(text):
		return likelyStudent
	case j.clear[i] && j.key() < 0 && !j.addressed:
		return j.amongNames(i)
	case j.clear[i]:
		return student
	case tally.MatchString(plain(text)):
		return note
	case j.hasNames() && text == "":
		return j.withoutName(i)
	case key != "":
		return j.withUnusualID(i)
	}
	return j.withoutID(i)
}

// amongNames judges a row of a block that has only names to go by.
func (j *judge) amongNames(i int) verdict {
	row := j.rows[i]
	lone := i == j.last && i > 1 && (!j.clear[i-1] || !j.spaced && row.Line > j.rows[i-1].Line+1 && j.rows[i-1].Line == j.rows[i-2].Line+1)
	if i == j.first && i < j.last && j.lacksHalfOfName(row) && !j.lacksHalfOfName(j.rows[j.last]) && len(filled(row)) > 1 {
		return likelyStudent // or a gradebook's row of points
	}
	if i == j.last && i > 2 && !isFullName(j.nameText(row)) && all(j.rows[:i], func(row spreadsheet.Row) bool { return isFullName(j.nameText(row)) }) {
		return likelyStudent
	}
	if lone || i == j.last && i > 0 && hasDigit(j.nameText(row)) && !hasDigit(j.nameText(j.rows[j.first])) {
		return likelyStudent
	}
	return student
}

func (j *judge) withoutName(i int) verdict {
	row := j.rows[i]
	key := j.keyOf(row)
	switch {
	case j.identified(row):
		return student
	case key == "" && j.between(i) && len(filled(row)) > 1 && !isNoteRow(row) && !j.onlyCounts(row):
		return likelyNote
	case key == "", j.column[id] < 0 && j.onlyCounts(row):
		return note
	case len(filled(row)) == 1 && j.keys[key]: // a page number or a count
		return note
	case shape(key) == j.usual && hasDigit(key):
		return student
	case isNote(key), isLabelled(key), isClassName(key), labelWord.MatchString(plain(key)), j.apart(i), i < j.first && !isCode(key):
		return note
	case isCode(key):
		return student
	}
	return likelyNote
}

// onlyCounts reports whether a row holds nothing but its number and class, as an unused line of a form does.
func (l layout) onlyCounts(row spreadsheet.Row) bool {
	for i, cell := range row.Cells {
		counts := i == l.column[year] || i == l.column[class] || i == l.column[number] && !hasLetter(cell.Text)
		if cell.Text != "" && !counts {
			return false
		}
	}
	return true
}

func (j *judge) withUnusualID(i int) verdict {
	row := j.rows[i]
	key, text := plain(j.keyOf(row)), j.nameText(row)
	named := hasLetter(text) && !isNote(text) && !isLabelled(text)
	switch {
	case j.identified(row):
		return student
	case shape(key) == j.usual && hasDigit(key) && !phrase.MatchString(key): // the name has no letters
		if j.apart(i) && !lostText.MatchString(text) {
			return likelyNote
		}
		return likelyStudent
	case phrase.MatchString(key), bracketed.MatchString(key) && bracketed.MatchString(plain(text)), isLabelled(key), labelWord.MatchString(key) && !j.between(i), j.margin && j.marginNote(row):
		return note
	case !named && (j.hasNames() && (!isCode(key) || j.apart(i)) || figure.MatchString(key) || isClassName(key)):
		return note
	case figure.MatchString(key) && !j.between(i) && (j.apart(i) || !isDate(row.Cell(j.key()))):
		return likelyNote
	case isCode(key) && named || j.first < 0:
		return student
	case j.between(i), isCode(key) && !j.hasNames():
		return student
	case isCode(key), standIn.MatchString(key), !strings.Contains(j.usual, "9") && !j.apart(i), j.filledLikeStudents(row):
		return likelyStudent
	case oneCase.MatchString(key) && (!j.apart(i) || key == strings.ToUpper(key)):
		return likelyStudent
	}
	return likelyNote
}

// oneCase matches a word that is likelier an id or a user name than a label, which starts with its only capital.
var oneCase = regexp.MustCompile(`^(?:[-_.a-z]+|[-_.A-Z]+)$`)

// filledLikeStudents reports whether a row has more than an id and a name, in just the columns that the last student has.
func (j *judge) filledLikeStudents(row spreadsheet.Row) bool {
	for i := range j.header.columns {
		if (row.Cell(i).Text == "") != (j.rows[j.last].Cell(i).Text == "") {
			return false
		}
	}
	return j.hasMore(row)
}

// hasMore reports whether a row has anything besides an id and a name.
func (l layout) hasMore(row spreadsheet.Row) bool {
	for i, cell := range row.Cells {
		if cell.Text != "" && i != l.key() && !slices.Contains(l.nameColumns(), i) {
			return true
		}
	}
	return false
}

// withoutID judges a row that has a name, but not the id or address of the others; or,
// in a block with neither, a row whose name is like a note.
func (j *judge) withoutID(i int) verdict {
	row := j.rows[i]
	text := j.nameText(row)
	lacks := j.key() >= 0 || j.addressed
	switch {
	case j.otherID(row) >= 0:
		return student
	case !hasLetter(text) && lostText.MatchString(text):
		return student
	case j.identified(row) && isNote(text):
		return likelyNote
	case j.identified(row):
		return student
	case !hasLetter(text) && j.first < 0 && j.hasNames() && !isNote(text):
		return student
	case j.key() < 0 && j.between(i) && isNote(text) && couldBeName.MatchString(text):
		if j.filledLikeStudents(row) {
			return likelyStudent
		}
		return likelyNote
	case bracketed.MatchString(plain(text)) && (j.between(i) || !lacks) && j.key() < 0:
		return likelyStudent
	case !hasLetter(text), isNote(text), isClassName(text), bracketed.MatchString(plain(text)) && !j.between(i), j.margin && j.marginNote(row):
		return note
	case isLabelled(text) && (lacks || endsInColon(text) || j.first >= 0 && !j.between(i)):
		return note
	case labelWord.MatchString(plain(text)) && !j.between(i) && (lacks || j.misfits(row) || j.apart(i) || j.lacksHalfOfName(row) && len(filled(row)) > 1):
		return note
	case j.key() >= 0 && !j.between(i) && j.unlikeNames(text) && j.onlyFigures(row):
		return likelyNote
	case j.key() >= 0 && j.apart(i), lacks && i < j.first && j.isScale(row):
		return likelyNote
	case j.key() < 0 && lacks && len(filled(row)) == 1 && j.unlikeNames(text):
		return likelyStudent
	case j.key() >= 0, j.between(i) && !isLabelled(text), !lacks && i < j.first && !isLabelled(text):
		return student
	case j.addressed && i < j.first && !j.lacksHalfOfName(row):
		return student
	}
	return likelyStudent
}

// onlyFigures reports whether a row has figures beside its name and nothing else, as one of statistics does.
func (j *judge) onlyFigures(row spreadsheet.Row) bool {
	for i, cell := range row.Cells {
		if cell.Text != "" && (i == j.column[class] || i == j.column[year] || hasLetter(cell.Text) && !slices.Contains(j.nameColumns(), i)) {
			return false
		}
	}
	return slices.ContainsFunc(filled(row), isCode)
}

// isScale reports whether a row at the top is like those in which a gradebook gives each task's date or
// points: it has a label and figures, and lacks two things that the first student has.
func (j *judge) isScale(row spreadsheet.Row) bool {
	lacking := count(append([]int{j.key(), j.column[email], j.column[class], j.column[family], j.column[given], j.column[name]}, j.otherIDs...), func(i int) bool {
		return row.Cell(i).Text == "" && j.rows[j.first].Cell(i).Text != ""
	})
	return lacking > 1 && (len(filled(row)) > 1 || j.key() < 0)
}

func (j *judge) lacksHalfOfName(row spreadsheet.Row) bool {
	return count(j.nameColumns(), func(i int) bool { return row.Cell(i).Text != "" }) < min(2, len(j.nameColumns()))
}

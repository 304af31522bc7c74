package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/dotcross/internal/spreadsheet"
)

var ditto = regexp.MustCompile(`^(?:〃|同上|同|"|”|''|↓)$`)

// fillClasses gives each row the class of a cell that is merged over it, or that a ditto mark points to.
// A CSV file keeps no merging: there, a class is written once, beside its first student. That
// shows by its being on the left and mostly empty, or by the numbers' starting again.
func (r *result) fillClasses(b block, l layout, rows []spreadsheet.Row) {
	listed := func(row spreadsheet.Row) bool {
		return l.name(row) != "" && (l.key() < 0 || isCode(row.Cell(l.key()).Text))
	}
	for _, i := range []int{l.column[year], l.column[class]} {
		if i < 0 {
			continue
		}
		empty := count(rows, func(row spreadsheet.Row) bool { return listed(row) && row.Cell(i).Text == "" })
		leads := l.hasNames() && i < l.nameColumns()[0] && b.header.columns[i].rank < 4 && empty > 1 && 2*empty >= count(rows, listed)
		once := (leads || l.column[id] < 0 && l.numbersRepeat(rows)) && writtenOnce(rows, i, listed)
		var above spreadsheet.Cell
		for _, row := range rows {
			switch cell := row.Cell(i); {
			case i >= len(row.Cells):
			case cell.MergedUp && cell.Text == "", ditto.MatchString(cell.Text) && above.Text != "":
				row.Cells[i] = above
			case cell.Text == "" && once && listed(row):
				row.Cells[i] = above
				r.carried = true
			case cell.Text != "":
				above = cell
			}
		}
	}
}

var classWord = anyOf(`class|section|group|クラス|セクション|グループ|組|ห้อง|กลุ่ม|ส่วน|ตอน`)

// guessClass returns the column that holds classes under an unknown heading or none, or -1.
func guessClass(columns []column, rows []spreadsheet.Row) int {
	for i, c := range columns {
		texts := values(rows, i)
		if c.role == unknown && len(texts) > 0 && (classWord.MatchString(c.heading) || all(texts, isClassName)) {
			return i
		}
	}
	return -1
}

// writtenOnce reports whether a column is filled for the first student, and never the same for two in a row.
func writtenOnce(rows []spreadsheet.Row, column int, listed func(spreadsheet.Row) bool) bool {
	previous, started := "", false
	for _, row := range rows {
		if !listed(row) {
			continue
		}
		cell := row.Cell(column)
		if cell.MergedUp || cell.Text == previous && (!started || previous != "") {
			return false
		}
		previous, started = cell.Text, true
	}
	return started
}

const classPattern = `(?:\d+ ?年 ?)?(?:[a-z]|\d+|[一二三四五六七八九]) ?(?:組|クラス)|\d+ ?年 ?\S{1,3}組|` +
	`(?:ม|ป|ปวช|ปวส)\. ?\d+(?:/\d+| ห้อง ?\d+)?|(?:มัธยม|ประถม)ศึกษาปีที่ ?\d+(?:/\d+| ห้อง ?\d+)?|(?:ห้อง|กลุ่ม|ตอนเรียน)(?:ที่)? ?\d+(?:/\d+)?|` +
	`(?:\b(?:class|section|group|form|period|homeroom|year|grade) |クラス ?)(?:[a-z]?\d+(?:[-/]?[a-z]|[-/]\d+)?|[a-z])\b`

var (
	classInTitle = anyOf(classPattern)
	className    = anyOf(`^[【\[(<■●◆ ]*(?:ชั้น ?)?(?:`+classPattern+`)(?:$|[】\])>:]| ?(?:名簿|担任|\(|-|roster|list))`, `^\d+-?[a-z]$`)
	classLabel   = anyOf(`^(?:class|section|group|クラス名?|学級|組|ห้อง|ชั้น|กลุ่ม) ?: ?(\S+(?: \S+)?)`)
	// titleExtras matches what a title has besides its class.
	titleExtras = anyOf(`\((?:\d+/\d+|cont[.a-z]*|続き|ต่อ)\)|\(?(?:担任|teacher|ครู|page \d|\d+ ?(?:名|人|คน|students)).*|(?:令和)?\d+年度|(?:生徒|学生)?(?:名簿|一覧)|\b(?:roster|class list)\b|รายชื่อ(?:นักเรียน|นักศึกษา)?|[【】\[\]<>■●◆]`)
	// notAClass matches the title or sheet name of a list of other people.
	notAClass = anyOf(`^(?:teachers|staff|instructors|parents|guardians|withdrawn|dropped|wait(?:ing)? ?list|教職?員|保護者|(?:転出|退学|休学)[者生]?|ครู|อาจารย์|ผู้ปกครอง)(?: list| students|名簿|一覧)?:?$`)
	bareClass = regexp.MustCompile(`^\d\d?[-/]\d\d?$`)
	variable  = regexp.MustCompile(`\d+[A-Za-z]?|\b[A-Z]\b`)
)

// isClassName reports whether text is like "1年A組", "ม.4/1", "Class B" or "2A".
func isClassName(text string) bool { return className.MatchString(plain(text)) }

// alike reports whether two titles differ only in their numbers and single letters, as "Games A" and "Games B" do.
func alike(a, b string) bool {
	return variable.ReplaceAllString(plain(a), "") == variable.ReplaceAllString(plain(b), "")
}

// A caption is the title over some students.
type caption struct {
	text string
	line int
	sure bool // it has the form of a class's name
	bare bool // it is like "4/1", which could also be a page's number
}

// captionOf finds the class in the rows over a list: one that has the form of a class's name, or else the nearest title.
func captionOf(rows []spreadsheet.Row) (c caption) {
	const longest = 20
	for _, row := range slices.Backward(rows) {
		texts := filled(row)
		if len(texts) == 0 || commentedOut.MatchString(texts[0]) {
			continue
		}
		whole := plain(strings.Join(texts, " "))
		text := strings.Trim(tidyText(titleExtras.ReplaceAllString(plain(texts[0]), "")), " :-,")
		for i := range texts {
			label := plain(texts[i])
			if i+1 < len(texts) && (endsInColon(label) || columnOf(label).role == class) {
				label = strings.TrimSuffix(label, ":") + ":" + plain(texts[i+1])
			}
			if match := classLabel.FindStringSubmatch(label); match != nil {
				return caption{text: strings.TrimSpace(titleExtras.ReplaceAllString(match[1], "")), line: row.Line, sure: true}
			}
		}
		switch found := classInTitle.FindString(whole); {
		case (isClassName(text) || found != "" && strings.Contains(text, found)) && utf8.RuneCountInString(text) <= longest && !isNote(text):
			return caption{text: text, line: row.Line, sure: true}
		case found != "" && !phrase.MatchString(plain(texts[0])), found != "" && strings.HasPrefix(whole, found):
			return caption{text: found, line: row.Line, sure: true}
		case c.text == "" && bareClass.MatchString(whole):
			c = caption{text: whole, line: row.Line, bare: true}
		case c.text == "" && hasLetter(text) && !isNote(text) && !isLabelled(text) && !labelWord.MatchString(text):
			c = caption{text: text, line: row.Line}
		}
	}
	return c
}

// applyTitles puts a sheet's students in the sections that its titles name, if there are several.
// A list with no title goes on from the one before, as the second page of a class does.
func (r *result) applyTitles() {
	r.dropOtherPeople()
	if len(r.entries) == 0 {
		return
	}
	top := captionOf(r.entries[0].titles)
	current, used, several := top, map[int]bool{top.line: true}, false
	seen := map[string]bool{} // the numbers under the current title
	for i, e := range r.entries {
		if c := captionOf(e.titles); i > 0 && c.text != "" {
			previous := r.entries[i-1].line
			parted := e.opensBlock && (c.line > previous+1 || c.line < previous)
			if c.sure || top.text != "" && (e.numbered && e.ID != "" && seen[e.ID] || !c.bare && (alike(c.text, top.text) || parted && !top.sure && !top.bare)) {
				current, used[c.line], several = c, true, several || c.text != top.text
				clear(seen)
			}
		}
		r.entries[i].section, seen[e.ID] = current.text, true
	}
	if !several {
		r.title = top
		for i := range r.entries {
			r.entries[i].section = ""
		}
		return
	}
	r.sections = appendNew(r.sections, "the titles")
	r.omitted = slices.DeleteFunc(r.omitted, func(o omission) bool { return used[o.line] })
	r.doubts = slices.DeleteFunc(r.doubts, func(f fault) bool { return used[f.line] })
}

// dropOtherPeople leaves out a list that is titled "Teachers" or the like, if there is another.
func (r *result) dropOtherPeople() {
	var kept, dropped []entry
	var doubts []fault
	other := false
	for _, e := range r.entries {
		if len(e.titles) > 0 || e.opensBlock {
			other = false
		}
		if len(e.titles) > 0 {
			row := e.titles[len(e.titles)-1]
			if texts := filled(row); len(texts) == 1 && notAClass.MatchString(plain(texts[0])) {
				other = true
				doubts = append(doubts, place{e.sheet, row.Line}.faultf("the list under %q is left out; change that title if they are to have papers", texts[0]))
			}
		}
		if other {
			dropped = append(dropped, e)
		} else {
			kept = append(kept, e)
		}
	}
	if len(kept) == 0 {
		return
	}
	for _, e := range dropped {
		r.leaveOut(e.place, []string{e.ID, e.Name})
	}
	r.entries = kept
	for _, f := range doubts {
		r.doubts = slices.DeleteFunc(r.doubts, func(earlier fault) bool { return earlier.place == f.place })
		r.doubt(f)
	}
}

// applySections makes each student's section their class. Beside a class column, a section is
// needed only where a number comes again in the same class, as with a sheet for each year.
func (r *result) applySections() {
	sectionOf, needed := map[Student]string{}, false
	for _, e := range r.entries {
		who := Student{ID: e.ID, Class: e.Class}
		section, seen := sectionOf[who]
		sectionOf[who], needed = e.section, needed || seen && e.numbered && e.ID != "" && section != e.section
	}
	for i, e := range r.entries {
		if e.section != "" && (e.Class == "" || needed) {
			r.entries[i].Class = join("-", e.section, e.Class)
			r.classes = appendNew(r.classes, r.sections...)
		}
	}
}

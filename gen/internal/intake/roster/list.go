package roster

import (
	"regexp"
	"slices"
	"strings"

	"example.com/dotcross/internal/spreadsheet"
)

var (
	listTitle    = regexp.MustCompile(`(?i)[:：]$|\b(?:roster|class list|student list|list of)\b|名簿|一覧|รายชื่อ`)
	numberedLine = regexp.MustCompile(`^([A-Za-z]{0,4}\p{Nd}[-\p{Nd}A-Za-z]*)(?:[.)．）:]? |[.)．）])(\pL.*)$`)
	betweenNames = regexp.MustCompile(` ?[、，､；／] ?| / |[,;] `)
)

const addHeader = `add a first row of headings, such as "id,name"`

// readList reads a sheet that has no header: names alone, or each after its id.
func readList(sheet string, rows []spreadsheet.Row) (*result, error) {
	r := &result{}
	if b, ok := withClassroomHeader(rows); ok {
		b.sheet = sheet
		for _, row := range b.titles {
			r.leaveOut(b.at(row.Line), filled(row))
		}
		return r, r.readTable(b, false)
	}
	for _, rows := range splitAtClasses(rows) {
		if err := r.readLines(sheet, rows); err != nil {
			return nil, err
		}
	}
	r.applyTitles()
	return r, nil
}

// splitAtClasses parts lists that stand side by side, each under the name of its class.
func splitAtClasses(rows []spreadsheet.Row) (lists [][]spreadsheet.Row) {
	if len(rows) == 0 || len(filled(rows[0])) < 2 || !all(filled(rows[0]), isClassName) {
		return [][]spreadsheet.Row{rows}
	}
	to := maxWidth
	for from, cell := range slices.Backward(rows[0].Cells) {
		if from == 0 || cell.Text != "" && slices.ContainsFunc(rows[0].Cells[:from], func(c spreadsheet.Cell) bool { return c.Text != "" }) {
			lists, to = append(lists, sliceRows(rows, 0, from, to)), from
		}
	}
	slices.Reverse(lists)
	return lists
}

var classAndNames = regexp.MustCompile(`^([^:：]+)[:：] ?(.*[、，､].*|.*,.*,.*)$`)

// splitAfterClasses makes a title of the class that starts a line of names, as in "1組：一、二、三".
func splitAfterClasses(rows []spreadsheet.Row) (split []spreadsheet.Row) {
	for _, row := range rows {
		texts := filled(row)
		if match := classAndNames.FindStringSubmatch(texts[0]); len(texts) == 1 && match != nil && isClassName(match[1]) {
			split = append(split, spreadsheet.Row{Line: row.Line, Cells: spreadsheet.TextRow(match[1]).Cells})
			row.Cells = spreadsheet.TextRow(match[2]).Cells
		}
		split = append(split, row)
	}
	return split
}

// A listLine is a row of a list with no header, and the notes and titles just before it.
type listLine struct {
	place
	texts  []string
	dated  bool
	titles []spreadsheet.Row
}

func (r *result) readLines(sheet string, rows []spreadsheet.Row) error {
	lines, err := r.splitNames(r.withoutNotes(sheet, splitAfterClasses(rows)))
	if err != nil || len(lines) == 0 {
		return err
	}
	if first := lines[0]; len(lines) > 2 && len(first.texts) == 1 && len(lines[1].titles) == 0 && lines[1].line > first.line+1 && lines[2].line == lines[1].line+1 {
		return first.faultf("%.40q could be a title or a student; remove it or the empty line after it, or %s", first.texts[0], addHeader)
	}
	entries := make([]entry, len(lines))
	for i, line := range lines {
		e, texts := entry{place: line.place, titles: line.titles, opensBlock: i == 0}, line.texts
		switch match := numberedLine.FindStringSubmatch(texts[0]); {
		case line.dated:
			return e.faultf("there is a date in %.40q; format the column as text and enter it again, or %s", texts, addHeader)
		case len(texts) == 1 && match != nil:
			e.ID, e.Name = match[1], match[2]
		case len(texts) == 1 && !hasLetter(texts[0]) && isCode(texts[0]):
			e.ID = texts[0]
		case len(texts) == 1 && strings.Count(plain(texts[0]), ":") > 0 && all(lines, func(l listLine) bool { return strings.Contains(plain(l.texts[0]), ":") }):
			return e.faultf("colons seem to part the columns of %.40q, but nothing says which is the name; add a first row of headings, such as \"id:name\"", texts[0])
		case len(texts) == 1:
			e.Name = texts[0]
		case len(texts) == 2 && isCode(texts[0]) && hasLetter(texts[1]):
			e.ID, e.Name = texts[0], texts[1]
		default:
			return e.faultf("it is not clear which of %.40q is the name; %s, and put quotation marks round a name that has a comma", texts, addHeader)
		}
		e.numbered = len(e.ID) < 3 // so numbers may start again under each title
		if entries[i] = e; (e.ID == "") != (entries[0].ID == "") || (e.Name == "") != (entries[0].Name == "") {
			return e.faultf("this line and line %d are not alike, as only one has an id or a name; remove any title, or %s", entries[0].line, addHeader)
		}
	}
	r.doubtEnds(entries)
	const source = "the lines (there is no header)"
	if entries[0].ID != "" {
		r.ids = appendNew(r.ids, source)
	}
	if entries[0].Name != "" {
		r.names = appendNew(r.names, source)
	}
	r.entries = append(r.entries, entries...)
	return nil
}

// withoutNotes leaves out a list's titles, comments and footers.
func (r *result) withoutNotes(sheet string, rows []spreadsheet.Row) (lines []listLine) {
	labelled := func(row spreadsheet.Row) bool { return isLabelled(filled(row)[0]) }
	first := slices.IndexFunc(rows, func(row spreadsheet.Row) bool { return !labelled(row) && !isNoteRow(row) })
	last := len(rows) - 1
	for last > first && isNoteRow(rows[last]) {
		last--
	}
	teams := all(rows, func(row spreadsheet.Row) bool { return isClassName(filled(row)[0]) || isNoteRow(row) })
	var titles []spreadsheet.Row
	for i, row := range rows {
		texts := filled(row)
		line, lone := strings.Join(texts, " "), len(texts) == 1
		numbered := lone && numberedLine.MatchString(line) || len(texts) == 2 && isCode(texts[0]) && hasLetter(texts[1])
		dated := slices.ContainsFunc(row.Cells, isDate)
		_, rest, _ := strings.Cut(line, " ")
		switch {
		case commentedOut.MatchString(line):
		case numbered && !phrase.MatchString(plain(texts[0])) && !tally.MatchString(plain(rest)) && (first <= i && i <= last || dated || first < 0),
			first < 0 && !phrase.MatchString(plain(line)) && !endsInColon(line):
			lines, titles = append(lines, listLine{place{sheet, row.Line}, texts, dated, titles}), nil
			continue
		case isNote(line), isNote(texts[0]), lone && !teams && isClassName(line), endsInColon(texts[0]), labelled(row) && (i < first || i > last || classLabel.MatchString(plain(line))):
		case lone && (len(lines) == 0 && listTitle.MatchString(line) || listTitle.MatchString(line) && classInTitle.MatchString(plain(line)) || notAClass.MatchString(plain(line))):
		default:
			lines, titles = append(lines, listLine{place{sheet, row.Line}, texts, dated, titles}), nil
			continue
		}
		if first < i && i < last && lone && isNote(line) && couldBeName.MatchString(line) {
			r.doubt(place{sheet, row.Line}.faultf(`%s is left out, as it reads like a note; if it is a student, add a header "id,name" and give everyone an id`, quote(texts)))
		}
		r.leaveOut(place{sheet, row.Line}, texts)
		titles = append(titles, row)
	}
	return lines
}

// splitNames gives each name its own line, where they follow one another on a line. That takes three
// on some line, since two could be a family name and a given one.
func (r *result) splitNames(lines []listLine) (split []listLine, err error) {
	parts := func(l listLine) []string {
		if len(l.texts) == 1 {
			return slices.DeleteFunc(betweenNames.Split(l.texts[0], maxStudents+1), func(text string) bool { return text == "" })
		}
		if len(lines) == 1 && all(l.texts, func(text string) bool {
			return hasLetter(text) && !isAddress(text) && isCode(text) == isCode(l.texts[0])
		}) {
			return l.texts
		}
		return nil
	}
	// "One, Student, Jr." is one name.
	several := func(l listLine) bool {
		return len(parts(l)) > 2 && (len(lines) == 1 || !strings.ContainsAny(l.texts[0], ",;"))
	}
	if !slices.ContainsFunc(lines, several) {
		if len(lines) == 1 && len(lines[0].texts) == 1 {
			text := lines[0].texts[0]
			words := len(strings.Fields(strings.ReplaceAll(text, "・", " ")))
			if len(parts(lines[0])) == 2 && !strings.Contains(text, ",") || words > 5 || words > 2 && hasKanji(text) && !numberedLine.MatchString(text) {
				return nil, lines[0].faultf("%.40q could be one name or several; put each student on a line of their own, under the heading \"name\"", text)
			}
		}
		return lines, nil
	}
	for _, l := range lines {
		names := parts(l)
		if len(names) == 0 {
			split = append(split, l)
		}
		for _, name := range names {
			split, l.titles = append(split, listLine{l.place, []string{name}, l.dated, l.titles}), nil
		}
	}
	r.doubt(lines[slices.IndexFunc(lines, several)].faultf("this line is read as several names; if it is one student's, %s", addHeader))
	return split, nil
}

// doubtEnds warns of a first or last name that could be a title or a footer, as nothing but its look can tell.
func (r *result) doubtEnds(entries []entry) {
	n := len(entries)
	if entries[0].ID != "" {
		return
	}
	digits := count(entries, func(e entry) bool { return hasDigit(e.Name) })
	for i, e := range entries {
		apart := i == n-1 && n > 2 && e.line > entries[i-1].line+1 && entries[i-1].line == entries[i-2].line+1
		switch {
		case apart && !captionOf(e.titles).sure, isLabelled(e.Name), hasDigit(e.Name) && n > 2 && 2*digits <= n && (i == 0 || e.line > entries[i-1].line+1 || i == n-1):
			r.doubt(e.faultf("%.40q is taken for a student, but is unlike the others; remove the line if it is not one", e.Name))
		case strings.ContainsAny(e.Name, "、，"):
			r.doubt(e.faultf("%.40q is taken for one student; if they are two, give each a line", e.Name))
		}
	}
}

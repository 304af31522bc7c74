package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.com/dotcross/gen/internal/intake/spreadsheet"
)

var (
	listTitle    = regexp.MustCompile(`(?i)[:：]$|\b(?:roster|class list|student list|list of)\b|名簿|一覧|รายชื่อ`)
	numberedLine = regexp.MustCompile(`^([A-Za-z]{0,4}\p{Nd}[-\p{Nd}A-Za-z]*)(?:[.)．）:]? |[.)．）])(\pL.*)$`)
	bareID       = regexp.MustCompile(`^\S*\p{Nd}\S*$`)
)

const addHeader = `add a first row of headings, such as "id,name"`

// readList reads a roster that has no header: names alone, or each after its id.
func readList(rows []spreadsheet.Row) ([]entry, error) {
	rows = slices.DeleteFunc(slices.Clone(rows), isNote)
	for len(rows) > 0 && len(filled(rows[0])) == 1 && listTitle.MatchString(filled(rows[0])[0]) {
		rows = rows[1:]
	}
	if len(rows) == 0 {
		return nil, nil
	}
	if first := filled(rows[0]); len(rows) > 2 && len(first) == 1 && rows[1].Line > rows[0].Line+1 && rows[2].Line == rows[1].Line+1 {
		return nil, faultf(rows[0].Line, "%q could be a title or a student; remove it or the empty line after it, or %s", first[0], addHeader)
	}
	entries := make([]entry, len(rows))
	for i, row := range rows {
		e, texts := entry{line: row.Line}, filled(row)
		switch match := numberedLine.FindStringSubmatch(texts[0]); {
		case slices.ContainsFunc(row.Cells, isDate):
			return nil, faultf(row.Line, "there is a date in %.40q; format the column as text and enter it again, or %s", texts, addHeader)
		case len(texts) == 1 && match != nil:
			e.ID, e.Name = match[1], match[2]
		case len(texts) == 1 && !strings.ContainsFunc(texts[0], unicode.IsLetter) && bareID.MatchString(texts[0]):
			e.ID = texts[0]
		case len(texts) == 1:
			e.Name = texts[0]
		case len(texts) == 2 && bareID.MatchString(texts[0]) && strings.ContainsFunc(texts[1], unicode.IsLetter):
			e.ID, e.Name = texts[0], texts[1]
		default:
			return nil, faultf(row.Line, "it is not clear which of %.40q is the name; %s, and put quotation marks round a name that has a comma", texts, addHeader)
		}
		if entries[i] = e; (e.ID == "") != (entries[0].ID == "") || (e.Name == "") != (entries[0].Name == "") {
			return nil, faultf(row.Line, "this line and line %d are not alike, as only one has an id or a name; remove any title, or %s", entries[0].line, addHeader)
		}
	}
	return entries, nil
}

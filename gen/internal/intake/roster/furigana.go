package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.com/dotcross/internal/spreadsheet"
)

var (
	kana            = regexp.MustCompile(`^\(?[\p{Hiragana}\p{Katakana}][\p{Hiragana}\p{Katakana}ー・= ]*\)?$`)
	attachedReading = regexp.MustCompile(`^(?:[\p{Hiragana}\p{Katakana}ー]+ )+(\p{Han}.*)$|^(.+?) ?[(（][\p{Hiragana}\p{Katakana}ーｰﾞﾟ・ ]+[)）]$`)
)

func isKana(text string) bool { return kana.MatchString(plain(text)) }

func hasKanji(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Han, r) })
}

// withoutReading removes the furigana that shares a name's cell, over it or in brackets after it.
func withoutReading(name string) string { return attachedReading.ReplaceAllString(name, "$1$2") }

// withoutReadings takes the role from each column of furigana, unless there are no other names.
// Of two columns with the same heading, the one in kana is the other's furigana.
func withoutReadings(columns []column, rows []spreadsheet.Row) []column {
	columns = slices.Clone(columns)
	written := map[string]bool{}
	for i, c := range columns {
		if c.role.namesStudent() && !c.reading && slices.ContainsFunc(values(rows, i), hasKanji) {
			written[c.heading] = true
		}
	}
	named := false
	for i, c := range columns {
		if c.role.namesStudent() {
			texts := values(rows, i)
			columns[i].reading = c.reading || written[c.heading] && all(texts, isKana)
			named = named || !columns[i].reading && len(texts) > 0
		}
	}
	for i, c := range columns {
		if c.reading && named {
			columns[i].role = unknown
		}
	}
	return columns
}

// joinReadings makes one row of each student who has two: one for the name, and one for its furigana.
// It takes a block where that is the rule, as a single name in kana is a student's own.
func joinReadings(l layout, rows []spreadsheet.Row) (joined, readings []spreadsheet.Row) {
	keyed := func(row spreadsheet.Row) bool { return row.Cell(l.key()).Text != "" }
	names := make([]string, len(rows))
	for i, row := range rows {
		if name := l.name(row); !keyed(row) || isCode(row.Cell(l.key()).Text) {
			names[i] = name
		}
	}
	// pairs finds the first row of each pair, given which of the two is the furigana.
	pairs := func(reading int) (firsts []int, written int) {
		for i := 0; i+1 < len(rows); i++ {
			name := names[i+1-reading]
			if name != "" && isKana(names[i+reading]) && (l.key() < 0 || keyed(rows[i]) != keyed(rows[i+1])) && !isNote(name) {
				if firsts = append(firsts, i); !isKana(name) {
					written++
				}
				i++
			}
		}
		return firsts, written
	}
	firsts, written := pairs(0)
	reading := 0
	if under, n := pairs(1); n > written {
		firsts, written, reading = under, n, 1
	}
	single := count(names, func(name string) bool { return name != "" && !isNote(name) }) - 2*len(firsts)
	sure := l.withReading || len(firsts) > 0 && rows[firsts[0]+1].Cell(l.key()).MergedUp
	if !sure && (written < 2 || single >= len(firsts) || l.key() < 0 && single > 0) {
		return rows, nil
	}
	for i := 0; i < len(rows); i++ {
		if _, paired := slices.BinarySearch(firsts, i); !paired {
			joined = append(joined, rows[i])
			continue
		}
		row, other := rows[i+1-reading], rows[i+reading]
		row.Cells = append(slices.Clone(row.Cells), make([]spreadsheet.Cell, max(0, len(other.Cells)-len(row.Cells)))...)
		for _, r := range []role{id, number, year, class} {
			if j := l.column[r]; j >= 0 && row.Cell(j).Text == "" && j < len(other.Cells) {
				row.Cells[j] = other.Cells[j]
			}
		}
		joined, readings = append(joined, row), append(readings, other)
		i++
	}
	return joined, readings
}

package answersheet

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/fold"
	"example.com/dotcross/internal/spreadsheet"
)

// A header says where each column of a table is.
type header struct {
	row     spreadsheet.Row
	labels  map[Label]int
	columns map[Column]int
	at      map[int]Column // columns, the other way round
	others  []int          // the teacher's own columns
	fault   string
}

// headings finds a quiz's columns by their headings.
type headings struct{ exact, folded map[string][]Column }

func newHeadings(q *quiz.Record) headings {
	h := headings{map[string][]Column{}, map[string][]Column{}}
	for _, p := range Problems(q) {
		columns := []Column{p.Whole}
		for _, c := range p.Answers {
			columns = append(columns, c, c.AsMark())
		}
		for _, c := range columns {
			exact, folded := spaced(c.String()), foldHeading(c.String())
			h.exact[exact], h.folded[folded] = append(h.exact[exact], c), append(h.folded[folded], c)
		}
	}
	return h
}

func spaced(text string) string { return strings.Join(strings.Fields(text), " ") }

func foldHeading(text string) string {
	return strings.NewReplacer("_", "", "-", "", "–", "").Replace(fold.Key(text))
}

// find ignores case, spacing and hyphens, unless only they tell two answers apart, as with P and p.
func (h headings) find(text string) (Column, bool) {
	text = strings.NewReplacer("’", "'", "′", "'").Replace(text)
	for _, found := range [][]Column{h.exact[spaced(text)], h.folded[foldHeading(text)]} {
		if len(found) == 1 {
			return found[0], true
		}
	}
	return Column{}, false
}

// columnLike matches the heading of some quiz's answer or mark.
var columnLike = regexp.MustCompile(`^\d+ .+(?:: \S+| mark)$`)

func (h headings) parse(row spreadsheet.Row) *header {
	found := &header{row: row, labels: map[Label]int{}, columns: map[Column]int{}, at: map[int]Column{}}
	for i, cell := range row.Cells {
		var earlier int
		var twice bool
		if c, ok := h.find(cell.Text); ok {
			earlier, twice = found.columns[c]
			found.columns[c], found.at[i] = i, c
		} else if label, ok := labelOf(cell.Text); ok {
			earlier, twice = found.labels[label]
			found.labels[label] = i
		} else if columnLike.MatchString(spaced(cell.Text)) {
			found.fault = fmt.Sprintf("column %s, %q, is no answer of this quiz, so the sheet may be another quiz's; check the folder, or mend the heading", letters(i), cell.Text)
		} else if !slices.Contains(append(Totals(), Transposed), strings.ToLower(spaced(cell.Text))) {
			found.others = append(found.others, i)
		}
		if twice {
			found.fault = fmt.Sprintf("columns %s and %s both stand for %q; delete or rename one", letters(earlier), letters(i), cell.Text)
		}
	}
	return found
}

// letters returns a spreadsheet's name for column i, counted from 0.
func letters(i int) string {
	name, _ := excelize.ColumnNumberToName(i + 1)
	return name
}

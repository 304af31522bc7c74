// Package gradebook writes a term's marks as tables. Their headings are the same in every language, as those of a quiz's marks are.
package gradebook

import (
	"slices"
	"strconv"
	"strings"

	"example.com/dotcross/gen/internal/marking/grade"
	"example.com/dotcross/gen/internal/marking/term"
	"example.com/dotcross/internal/spreadsheet"
)

// unmatchedID stands for an id that a student lacks or shares. An import then stops at the row; with
// an empty id, Moodle would give its marks to the student in the row above.
const unmatchedID = "unmatched"

var (
	studentHeadings = []string{"class", "id", "name"}
	totalHeadings   = []string{"total", "out of", "percent", "pending", "absent", "not marked"}
)

// CSV returns a row for each student. An LMS refuses a word among marks, so each quiz has
// a column that holds a final mark or nothing, and another that says why.
func CSV(b *term.Book) []byte {
	header := spreadsheet.TextRow(slices.Concat(studentHeadings, totalHeadings)...)
	for _, q := range b.Quizzes {
		header.Cells = append(header.Cells, text(heading(q)), text(q.Label+" status"))
		if q.Uneven {
			header.Cells = append(header.Cells, text(q.Label+" out of"))
		}
	}
	header.Cells = append(header.Cells, text("lms id"))
	rows := []spreadsheet.Row{header}
	for _, s := range b.Students {
		cells := append(who(s), totals(b.Totals(s))...)
		for i, c := range s.Cells {
			if cells = append(cells, final(c), text(string(c.State))); b.Quizzes[i].Uneven {
				cells = append(cells, outOf(c))
			}
		}
		id := spreadsheet.Cell{Text: s.ID, Verbatim: true}
		if !s.Unique {
			id.Text = unmatchedID
		}
		rows = append(rows, spreadsheet.Row{Cells: append(cells, id)})
	}
	return spreadsheet.CSV(rows)
}

// Canvas returns the final marks in the form of Canvas's own gradebook. Canvas matches a row with no id by
// its name, so a student who has neither an id nor a name of their own is left out.
func Canvas(b *term.Book) []byte {
	header := spreadsheet.TextRow("Student", "ID", "SIS User ID", "SIS Login ID", "Section")
	points := spreadsheet.TextRow("Points Possible", "", "", "", "")
	// Canvas takes the 2 of "week3 (2)" for the id of an assignment.
	square := strings.NewReplacer("(", "[", ")", "]")
	for _, q := range b.Quizzes {
		if !q.IsReview() {
			header.Cells = append(header.Cells, spreadsheet.Cell{Text: square.Replace(q.Label), Verbatim: true})
			points.Cells = append(points.Cells, number(q.OutOf))
		}
	}
	rows := []spreadsheet.Row{header, points}
	for _, s := range b.Students {
		id := spreadsheet.Cell{Verbatim: true}
		if s.Unique {
			id.Text = s.ID
		} else if s.Name == "" || slices.ContainsFunc(b.Students, func(o *term.Student) bool { return o != s && o.Name == s.Name }) {
			continue
		}
		cells := []spreadsheet.Cell{{Text: s.Name, Verbatim: true}, {}, id, id, {Text: s.Class, Verbatim: true}}
		for i, c := range s.Cells {
			if q := b.Quizzes[i]; !q.IsReview() {
				if c.Max > 0 { // a column there has the same points for everybody
					c.Score = c.OutOf(q.OutOf)
				}
				cells = append(cells, final(c))
			}
		}
		rows = append(rows, spreadsheet.Row{Cells: cells})
	}
	return spreadsheet.CSV(rows)
}

func heading(q *term.Quiz) string {
	if q.Uneven {
		return q.Label
	}
	return q.Label + " (out of " + q.OutOf.String() + ")"
}

func who(s *term.Student) []spreadsheet.Cell {
	name := s.Name
	if s.ID+s.Name == "" {
		name = s.Who()
	}
	return spreadsheet.TextRow(s.Class, s.ID, name).Cells
}

func totals(t term.Totals) []spreadsheet.Cell {
	var total spreadsheet.Cell
	share, decided := term.Share(t.Score)
	if decided {
		total = number(t.Earned)
	}
	return []spreadsheet.Cell{total, number(t.Max), percent(share, decided), number(t.Pending), number(t.Absent), number(t.NotMarked)}
}

// final returns a mark that nothing is pending in, or else an empty cell.
func final(c term.Cell) spreadsheet.Cell {
	if c.State != term.Marked {
		return spreadsheet.Cell{}
	}
	return number(c.Earned)
}

func outOf(c term.Cell) spreadsheet.Cell {
	if c.State == term.NotSet || c.State == term.NoPaper {
		return spreadsheet.Cell{}
	}
	return number(c.Max)
}

func text(s string) spreadsheet.Cell { return spreadsheet.Cell{Text: s} }

func number(p grade.Points) spreadsheet.Cell { return spreadsheet.Cell{Text: p.String(), Number: true} }

func percent(share float64, ok bool) spreadsheet.Cell {
	if !ok {
		return spreadsheet.Cell{}
	}
	return spreadsheet.Cell{Text: strings.TrimSuffix(strconv.FormatFloat(share, 'f', 1, 64), ".0"), Number: true}
}

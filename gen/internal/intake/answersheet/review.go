package answersheet

import (
	"fmt"
	"slices"
	"strings"

	"example.com/dotcross/internal/fold"
	"example.com/dotcross/internal/spreadsheet"
	"example.com/dotcross/internal/words"
)

// ReviewName is the name, in a quiz's folder, of the list of handed-in answers that a teacher has to mark.
const ReviewName = "to-mark.xlsx"

// A ReviewRow is one answer in that list.
type ReviewRow struct {
	Code, Student, Problem string
	Answer, Model, Why     string
	OutOf, Mark            string
	// Ref stands for the paper, the blank and what was handed in for it, so that a mark never passes to another answer.
	Ref string

	Date bool   // a workbook has made a date of the mark
	File string // that it was read from
	Line int
}

var reviewHeadings = []string{"code", "student", "problem", "handed in", "model answer", "mark", "out of", "why", "ref"}

func (r *ReviewRow) texts() []*string {
	return []*string{&r.Code, &r.Student, &r.Problem, &r.Answer, &r.Model, &r.Mark, &r.OutOf, &r.Why, &r.Ref}
}

// A Review is the list as a teacher saved it.
type Review struct {
	Rows  []ReviewRow
	Notes bool // it has columns, rows or sheets of the teacher's own
}

// ReadReview returns the list in some sheets, or nil if they do not have its headings.
func ReadReview(sheets []spreadsheet.Sheet) *Review {
	for _, sheet := range sheets {
		for n, header := range sheet.Rows[:min(len(sheet.Rows), headerDepth)] {
			column := func(heading string) int {
				return slices.IndexFunc(header.Cells, func(c spreadsheet.Cell) bool { return foldHeading(c.Text) == foldHeading(heading) })
			}
			if column("ref") < 0 || column("mark") < 0 {
				continue
			}
			var columns []int
			for _, heading := range reviewHeadings {
				columns = append(columns, column(heading))
			}
			review := &Review{Notes: n > 0 || len(sheets) > 1}
			for _, cells := range sheet.Rows[n+1:] {
				row := ReviewRow{Date: cells.Cell(column("mark")).Date, Line: cells.Line}
				for i, text := range row.texts() {
					*text = strings.TrimSpace(cells.Cell(columns[i]).Text)
				}
				for i, cell := range cells.Cells {
					review.Notes = review.Notes || cell.Text != "" && (row.Ref == "" || !slices.Contains(columns, i))
				}
				if row.Ref = fold.Key(row.Ref); row.Ref != "ref" && !isTotal(cells) { // the header comes again where two lists are pasted together
					review.Rows = append(review.Rows, row)
				}
			}
			return review
		}
	}
	return nil
}

// Holds reports whether the list has just these rows, in any order.
func (r *Review) Holds(rows []ReviewRow) bool {
	sorted := func(rows []ReviewRow) (lines []string) {
		for _, row := range rows {
			row.Date, row.File, row.Line = false, "", 0
			lines = append(lines, fmt.Sprint(row))
		}
		slices.Sort(lines)
		return lines
	}
	return slices.Equal(sorted(r.Rows), sorted(rows))
}

// ReviewFile returns the list as a workbook.
func ReviewFile(rows []ReviewRow, language string) ([]byte, error) {
	table := []spreadsheet.Row{spreadsheet.TextRow(reviewHeadings...)}
	for _, row := range rows {
		var texts []string
		for _, text := range row.texts() {
			texts = append(texts, *text)
		}
		table = append(table, spreadsheet.TextRow(texts...))
	}
	const tab = "to mark"
	prose, beside := spreadsheet.Column{Wrap: 36, Optional: true}, spreadsheet.Column{Optional: true}
	return spreadsheet.Layout{
		Labels: 2, Start: slices.Index(reviewHeadings, "mark"),
		Columns: map[string]spreadsheet.Column{
			"code": beside, "student": beside, "problem": {Wrap: 20, Optional: true}, "handed in": prose, "model answer": prose, "out of": beside, "why": prose, "ref": beside,
		},
		Hints: map[string]string{tab: words.Get(language, "marking.hint-review")},
	}.XLSX(spreadsheet.Sheet{Name: tab, Rows: table})
}

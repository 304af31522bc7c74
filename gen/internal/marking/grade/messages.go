package grade

import (
	"fmt"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/quiz"
)

const listedCells = 6

// Addresses lists the first few of the group's cells.
func (g Group) Addresses() string { return diagnostic.FirstFew(g.Cells, listedCells) }

// Pending returns a line for each cell or column that the teacher has to decide.
func (c *Class) Pending() []string {
	var lines []string
	for _, g := range c.Groups() {
		var line int
		var text string
		students := fmt.Sprintf("%d students", g.Students)
		if g.Students == 1 {
			students = answersheet.Who(g.Result.Paper, g.Result.Student)
		}
		switch {
		case g.Err != nil:
			line, text = g.Result.Line, fmt.Sprintf("cell %s (%s, %s): %v", g.Address, students, g.Column, g.Err)
		case g.Reason == Untyped:
			text = fmt.Sprintf("%q is empty for all %s (%s); type their answers, or marks of 0 under %q", g.Column, students, g.Addresses(), g.Column.AsMark())
		case len(g.Cells) == 0:
			text = fmt.Sprintf("there is no column %q for %s; add it", g.Column, students)
		default:
			text = fmt.Sprintf("%q has no mark yet for %s; type it in %s", g.Column, students, g.Addresses())
		}
		lines = append(lines, diagnostic.Errorf(c.Sheet.File, line, "%s", text).Error())
	}
	return lines
}

// Notices returns what else the teacher should know: who was absent, and what was left blank or passed over.
func (c *Class) Notices() []string {
	notices := append([]string{}, c.Sheet.Notices...)
	var absent, blanks []string
	for _, r := range c.Results {
		if r.Absent {
			absent = append(absent, answersheet.Who(r.Paper, r.Student))
		}
		for _, p := range r.Problems {
			for _, a := range p.Answers {
				if a.Text == "" && !a.Marked && a.Missed() {
					blanks = append(blanks, r.Cell(a.Column).Address)
				}
			}
		}
	}
	if len(blanks) > 0 {
		notices = append(notices, fmt.Sprintf("%s: empty cells count as answers left blank, and score 0 (%d of them: %s)", c.Sheet.File, len(blanks), diagnostic.FirstFew(blanks, listedCells)))
	}
	if len(absent) > 0 {
		notices = append(notices, fmt.Sprintf("%s: nothing is filled in for these, who count as absent and get no score: %s", c.Sheet.File, strings.Join(absent, ", ")))
	}
	return append(notices, c.MarksOnCorrectedKeys()...)
}

// MarksOnCorrectedKeys returns a notice if the teacher has given marks where the
// key has been corrected. Nothing shows whether they were given before or after.
func (c *Class) MarksOnCorrectedKeys() []string {
	corrected := c.Quiz.CorrectedKeys()
	var cells []string
	for _, r := range c.Results {
		for _, p := range r.Problems {
			for _, a := range p.Answers {
				column := a.Column.AsMark()
				if p.Whole {
					column = p.Column
				}
				if (p.Whole || a.Marked) && corrected[quiz.Place{Paper: r.Paper.Number, Problem: p.Entry.ID, Answer: a.Key.Name}] {
					cells = append(cells, r.Cell(column).Address)
				}
			}
		}
	}
	if cells = slices.Compact(cells); len(cells) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("%s: these marks of your own are for answers whose key has been corrected, and count as typed; check them against the new key, or delete them to have the typed answers marked: %s",
		c.Sheet.File, strings.Join(cells, ", "))}
}

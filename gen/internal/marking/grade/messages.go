package grade

import (
	"fmt"

	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/intake/answersheet"
)

const listedCells = 6

// Addresses lists the first few of the group's cells.
func (g Group) Addresses() string { return diagnostic.FirstFew(g.Cells, listedCells) }

// Pending returns a line for each hand-in, cell or column that the teacher has to decide, and a few for all the scans.
func (c *Class) Pending() []string {
	lines := append(c.pendingAtDesk(), c.pendingHandIns()...)
	for _, g := range c.Groups() {
		var line int
		var text string
		students := fmt.Sprintf("%d students", g.Students)
		if g.Students == 1 {
			students = answersheet.Who(g.Result.Paper, g.Result.Student)
		}
		switch {
		case g.Err != nil:
			line, text = g.Line, fmt.Sprintf("cell %s (%s, %s): %v", g.Address, students, g.Column, g.Err)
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

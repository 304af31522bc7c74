package grade

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/quiz"
)

// Notices returns what else the teacher should know: who was absent, and what was left blank, overruled or passed over.
func (c *Class) Notices() []string {
	var absent []string
	for _, r := range c.Results {
		if r.Absent {
			absent = append(absent, answersheet.Who(r.Paper, r.Student))
		}
	}
	blanks := c.addresses(func(r Result, _ Problem, a Answer) (answersheet.Cell, bool) {
		return r.Cell(a.Column), r.Work == nil && r.Copy == nil && a.Text == "" && !a.Marked() && a.Missed()
	})
	// A mark that is typed beside its answer is meant to overrule it. A ○ may have been filled in everywhere, and another tab is out of sight.
	overruling := c.addresses(func(r Result, p Problem, a Answer) (answersheet.Cell, bool) {
		cell, overruled := a.Mark, a.overruled
		if p.overruled {
			cell, overruled = r.Cell(p.Column), true
		}
		return cell, overruled && len(a.Places) == 0 && (cell.Apart || readSign(cell.Text) == circle)
	})
	doubted := c.addresses(func(r Result, p Problem, a Answer) (answersheet.Cell, bool) {
		return a.Mark, a.Doubt != "" && !p.Whole && a.Marked() && a.Mark == r.Cell(a.Column)
	})
	zeros := c.addresses(func(r Result, p Problem, a Answer) (answersheet.Cell, bool) {
		return a.Mark, couldBeZero(a.Mark.Text) && !p.Whole && a.Mark == r.Cell(a.Column) && r.Work == nil && r.Copy == nil && r.typedInFull()
	})
	ticked := c.addresses(func(r Result, p Problem, a Answer) (answersheet.Cell, bool) {
		cell := r.markCell(p, a)
		return cell, c.Quiz.Language == "ja" && isTick(cell.Text)
	})
	notices := slices.Concat(c.handInNotices(), c.deskNotices(), c.PassedOver(),
		c.counted("an O among answers that are typed in full counts as your mark for right; if the student wrote zero or the origin, type that in digits", zeros),
		c.counted("a tick counts as right; if it means wrong, as it often does in Japan, type × instead", ticked),
		c.counted("empty cells count as answers left blank, and score 0", blanks),
		c.counted("these marks overrule what is typed for their answers, which would score otherwise; delete any that you did not mean", overruling),
		c.counted("these marks of your own count as typed, but their key is in doubt; check that you did not mark by it", doubted))
	if len(absent) > 0 {
		nothing := "nothing is filled in"
		if c.Homework.Any {
			nothing = "nothing is handed in or filled in"
		}
		if len(c.Desk.Scans.Copies) > 0 {
			nothing = strings.Replace(nothing, "is", "is scanned or", 1)
		}
		notices = append(notices, fmt.Sprintf("%s: %s for these, who count as absent and get no score: %s", c.Sheet.File, nothing, strings.Join(absent, ", ")))
	}
	return append(notices, c.MarksOnCorrectedKeys()...)
}

// markCell returns the cell with the teacher's mark that counts for an answer, which is empty if there is none.
func (r Result) markCell(p Problem, a Answer) answersheet.Cell {
	if p.Whole {
		return r.Cell(p.Column)
	}
	return a.Mark
}

// typedInFull reports whether a row has at least as many right answers typed out as circled.
func (r Result) typedInFull() bool {
	var spelt, circled int
	for _, p := range r.Problems {
		for _, a := range p.Answers {
			if a.Verdict == mark.Right {
				spelt++
			} else if readSign(r.Cell(a.Column).Text) == circle {
				circled++
			}
		}
	}
	return spelt >= circled
}

// PassedOver returns notices of what the sheet holds that is not marked.
func (c *Class) PassedOver() []string {
	notices := slices.Clone(c.Sheet.Notices)
	var circles []string // from filling a retake's whole sheet, and too many for a notice each
	for _, r := range c.Results {
		var cells []string
		line := 0
		for column, cell := range r.Entries() {
			switch {
			case column.On(r.Paper):
			case readSign(cell.Text) == circle:
				circles = append(circles, cell.Address)
			default:
				cells, line = append(cells, cell.Address), cmp.Or(line, cell.Line)
			}
		}
		if len(cells) > 0 {
			notices = append(notices, diagnostic.Errorf(c.Sheet.File, line, "the paper of %s does not ask for what is in %s, so that is not marked; check that it is in the right row and column",
				answersheet.Who(r.Paper, r.Student), strings.Join(cells, ", ")).Error())
		}
	}
	return append(notices, c.counted("a ○ for a problem that the student was not set is passed over", circles)...)
}

// MarksOnCorrectedKeys returns notices if the teacher has given marks where the
// key has been corrected. Nothing shows whether they were given before or after.
func (c *Class) MarksOnCorrectedKeys() (notices []string) {
	corrected := c.Quiz.CorrectedKeys()
	for _, kind := range []struct {
		ownCell bool
		remedy  string
	}{{false, "delete them to have the typed answers marked"}, {true, "type the students' answers in their place"}} {
		cells := c.addresses(func(r Result, p Problem, a Answer) (answersheet.Cell, bool) {
			cell := r.markCell(p, a)
			return cell, cell.Text != "" && (p.Whole || !a.AtDesk) && (cell == r.Cell(a.Column)) == kind.ownCell && corrected[quiz.Place{Paper: r.Paper.Number, Problem: p.Entry.ID, Answer: a.Key.Name}]
		})
		if len(cells) > 0 {
			notices = append(notices, fmt.Sprintf("%s: these marks of your own are for answers whose key has been corrected, and count as typed; check them against the new key, or %s: %s",
				c.Sheet.File, kind.remedy, strings.Join(cells, ", ")))
		}
	}
	return notices
}

// addresses returns those of the cells that pick chooses, given each answer. One that a problem's answers share comes once.
func (c *Class) addresses(pick func(Result, Problem, Answer) (cell answersheet.Cell, chosen bool)) (all []string) {
	for _, r := range c.Results {
		for _, p := range r.Problems {
			for _, a := range p.Answers {
				if cell, chosen := pick(r, p, a); chosen {
					all = append(all, cell.Address)
				}
			}
		}
	}
	return slices.Compact(all)
}

// counted returns a notice about some cells, or none if there are none.
func (c *Class) counted(text string, cells []string) []string {
	if len(cells) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("%s: %s (%d of them: %s)", c.Sheet.File, text, len(cells), diagnostic.FirstFew(cells, listedCells))}
}

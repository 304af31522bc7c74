package grade

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/intake/handin"
	"example.com/dotcross/gen/internal/intake/stack"
	"example.com/dotcross/gen/internal/marking/scanned"
)

// Command returns what opens the desk, for a message.
func (d Desk) Command() string {
	if strings.ContainsAny(d.Dir, " \u3000") {
		return `dotcross mark, with the folder "` + d.Dir + `"`
	}
	return `"dotcross mark ` + d.Dir + `"`
}

// line returns a message about some things, or none if there are none.
func (d Desk) line(what string, things []string, remedy string) []string {
	if len(things) == 0 {
		return nil
	}
	return []string{handin.OneLine(fmt.Sprintf("%s: %s (%d of them: %s); %s", d.Dir, what, len(things), diagnostic.FirstFew(things, listedCells), remedy))}
}

// describeSides says where those of the scans are that have a status.
func describeSides(sides []*scanned.Side, status stack.Status) (pages []string) {
	for _, s := range sides {
		if s.Status == status {
			pages = append(pages, fmt.Sprintf("page %d of %s", s.InFile, s.File))
		}
	}
	return pages
}

// listedGaps is the most students whose missing answers are named. More are a batch that has yet to be scanned.
const listedGaps = 5

// sheetToFill returns the sheet of answers that is being read, or else the folder's own.
func (c *Class) sheetToFill() string {
	if c.Sheet.File == c.Desk.Dir {
		return filepath.Join(c.Desk.Dir, answersheet.XLSXName)
	}
	return c.Sheet.File
}

// pendingAtDesk returns a line for each kind of work that scanned papers still need.
func (c *Class) pendingAtDesk() (lines []string) {
	d, run := c.Desk, "run "+c.Desk.Command()
	var boxes, papers, byEye int
	var questions, missing, repeated, waiting []string
	for _, r := range c.Results {
		before, lacksPage := boxes, false
		for _, p := range r.Problems {
			for _, a := range p.Answers {
				i := slices.IndexFunc(r.Queries, func(q Query) bool { return q.AtDesk && q.Column == a.Column })
				switch {
				case i < 0:
				case r.Queries[i].Reason == Unread:
					boxes += a.unread
				case r.Queries[i].Reason == NoPage:
					lacksPage = true
				default:
					if byEye++; !slices.Contains(questions, a.Column.String()) {
						questions = append(questions, a.Column.String())
					}
				}
			}
		}
		if boxes > before {
			papers++
		}
		if !lacksPage {
			continue
		}
		who := answersheet.Who(r.Paper, r.Student)
		pages, answers := r.Missing()
		for _, number := range pages {
			missing = append(missing, fmt.Sprintf("page %d of %s", number, who))
		}
		if len(answers) > 0 && len(waiting) < listedGaps {
			waiting = append(waiting, handin.OneLine(fmt.Sprintf("%s: what is missing of %s has the answers %s", d.Dir, who, strings.Join(answers, ", "))))
		}
		for _, rivals := range r.Copy.Repeats {
			repeated = append(repeated, fmt.Sprintf("page %d of %s", rivals[0].Tag.Page, who))
		}
		if len(pages)+len(r.Copy.Repeats) == 0 {
			missing = append(missing, "a page of "+who) // the others are from two printings
		}
	}
	if boxes > 0 {
		lines = append(lines, fmt.Sprintf("%s: scanned boxes that have not been looked at: %d, on %d of the papers; %s", d.Dir, boxes, papers, run))
	}
	if byEye > 0 {
		lines = append(lines, fmt.Sprintf("%s: scanned answers that need your mark: %d (to %s); %s", d.Dir, byEye, diagnostic.FirstFew(questions, listedCells), run))
	}
	return slices.Concat(lines,
		d.line("these pages are missing", missing, "scan them or, if one is lost, type × or a mark for each of its answers in "+c.sheetToFill()),
		waiting,
		d.line("these pages were scanned more than once", repeated, run+" to say which counts"),
		d.line("these pages count for nobody yet", describeSides(d.Scans.Unowned, stack.Found), run+" to say whose they are"))
}

// deskNotices tells what of the scans is not marked, and where something else overrules the desk.
func (c *Class) deskNotices() []string {
	d, run := c.Desk, "run "+c.Desk.Command()
	var absent, unused, unnamed, renamed, twice, lapsed []string
	for i, r := range c.Results {
		who := answersheet.Who(r.Paper, r.Student)
		for _, p := range r.Problems {
			for _, a := range p.Answers {
				if a.lapsed && !p.Whole {
					lapsed = append(lapsed, fmt.Sprintf("%s of %s", a.Column, who))
				}
			}
		}
		if r.Copy == nil {
			continue
		}
		if r.calledAbsent && r.Work == nil {
			absent = append(absent, who)
		} else if r.seemsUnused() {
			unused = append(unused, who)
		}
		if !scanned.Named(r.Student) {
			unnamed = append(unnamed, who)
		}
		if same, known := answersheet.SameStudent(r.Student, r.Copy.Student); known && !same {
			renamed = append(renamed, fmt.Sprintf("%s, not %s", who, answersheet.Who(r.Paper, r.Copy.Student)))
		}
		for j, other := range c.Results {
			if same, _ := answersheet.SameStudent(r.Student, other.Student); same && j != i && !scanned.Named(r.Paper.Student) && !slices.Contains(twice, who) {
				twice = append(twice, who)
			}
		}
	}
	overruling := c.addresses(func(r Result, p Problem, a Answer) (answersheet.Cell, bool) {
		if cell := r.markCell(p, a); p.Whole || a.Marked() {
			return cell, a.overDesk || !a.AtDesk && a.overScan || p.Whole && p.overruled && (a.AtDesk || len(a.Places) > 0) || !p.Whole && a.overruled && len(a.Places) > 0
		}
		return r.Cell(a.Column), a.overScan
	})
	return slices.Concat(
		d.line("these pages were printed for other numbers than the quiz has now, and are not marked", describeSides(d.Scans.Unknown, stack.Found), "mark them in a folder with the record that they were printed from, or "+run+" to set them aside"),
		d.line("these pages were not identified, and are not marked", describeSides(d.Scans.Unknown, stack.Unreadable), "scan them again, or "+run+" to assign them or set them aside"),
		d.line("these pages are from another quiz, and are not marked", describeSides(d.Scans.Unknown, stack.Foreign), "scan them into its folder, and "+run+" to set them aside"),
		d.line("these are called absent, but have scanned pages, and are marked", absent, "if the papers were not sat, "+run+" to set their pages aside"),
		d.line("these scanned papers have every box empty, which scores 0", unused, "if they were not sat, "+run+" to set their pages aside"),
		d.line("these papers are marked without a name", unnamed, run+" to say whose they are"),
		d.line("the sheet of answers names another student than the desk does, and is followed", renamed, "mend whichever is wrong"),
		d.line("these students have more than one paper, and each is marked", twice, "mend the name in the sheet of answers or at the desk"),
		d.line("what you typed in these cells is marked, and not the scan or your mark at the desk", overruling, "clear a cell to have that count"),
		d.line("these marks were given at the desk before the key or its points changed, and do not count", lapsed, run+" to give them again"))
}

package scan

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/intake/stack"
	"example.com/dotcross/gen/internal/marking/journal"
	"example.com/dotcross/gen/internal/marking/scanned"
	"example.com/dotcross/gen/internal/quiz"
)

// A Report is the state of a quiz's whole stack, with what has been settled at the desk. Its lists are never nil, but for Unwritten.
type Report struct {
	// Found counts the pages that are identified. One that was scanned twice counts once.
	Found int `json:"found"`
	// Missing are the pages with answers on them that have no scan, of students who have some.
	Missing []Page `json:"missing"`
	// Repeated are the pages with more than one scan. None counts until one is chosen at the desk.
	Repeated []Repeat `json:"repeated"`
	// Unknown are the scans that are unreadable or from another quiz.
	Unknown []Unknown `json:"unknown"`
	// Absent are the papers with no page at all. Versions and a copier's master are nobody's, so they are never listed.
	Absent []Paper `json:"absent"`
	// Unowned counts the found pages of versions or of a master whose student has yet to be named at the desk.
	Unowned int `json:"unowned"`
	// Blank counts the scans with nothing on them.
	Blank int `json:"blank"`

	// Added counts the scans that this call stored, of every kind.
	Added int `json:"added"`
	// ReadBefore are the files of this call that the folder already had.
	ReadBefore []string `json:"readBefore"`
	// Unwritten are the files of this call that are the quiz's own blank papers. They are read like any other, as a trial.
	Unwritten []string `json:"unwritten,omitempty"`
	// Faults are the files of this call that could not be read.
	Faults []Fault `json:"faults"`
}

// A Paper is one student's paper.
type Paper struct {
	Number  int    `json:"paper"`
	Code    string `json:"code"`
	ID      string `json:"id,omitempty"`   // the student's, if known
	Student string `json:"name,omitempty"` // likewise
}

// String names the paper in English, as in "paper 5 (005 Student 5)".
func (p Paper) String() string {
	return fmt.Sprintf("paper %d (%s)", p.Number, cmp.Or(strings.TrimSpace(p.ID+" "+p.Student), p.Code))
}

func paperOf(p quiz.Paper, s quiz.Student) Paper { return Paper{p.Number, p.Code, s.ID, s.Name} }

// A Page is one side of a paper.
type Page struct {
	Paper
	Page int `json:"page"` // from 1
}

// String names the page in English, as in "page 2 of paper 5 (005 Student 5)".
func (p Page) String() string { return fmt.Sprintf("page %d of %s", p.Page, p.Paper) }

// A Scan is one page of a file that was read.
type Scan struct {
	ID      string `json:"id"` // for [Assign]
	File    string `json:"file"`
	InFile  int    `json:"inFile"`            // from 1
	Picture string `json:"picture,omitempty"` // the path of a JPEG of it, unless its file was damaged
}

// A Repeat is a page with its rival scans.
type Repeat struct {
	Page
	Scans []Scan `json:"scans"`
}

// An Unknown is a scan that counts for nobody.
type Unknown struct {
	Scan
	Foreign bool   `json:"foreign"` // it is from another quiz, and not unreadable
	Why     string `json:"why"`     // in English
}

// A Fault is a file that could not be read.
type Fault struct {
	File string `json:"file"`
	Why  string `json:"why"` // in English, to follow the file's name, with what to do
}

// String returns the fault as a sentence.
func (f Fault) String() string { return f.File + " " + f.Why }

// describe fills in the state of the stack. It sorts the pages as the desk and grading do.
func (r *Report) describe(from *reader) error {
	scans, err := scanned.Open(from.dir, from.record)
	if err != nil {
		return err
	}
	decided, err := journal.Open(from.dir)
	if err != nil {
		return err
	}
	class := scans.Sort(decided.Decisions)
	r.Missing, r.Repeated, r.Unknown, r.Absent = []Page{}, []Repeat{}, []Unknown{}, absent(from, class)
	r.ReadBefore, r.Faults = append([]string{}, r.ReadBefore...), append([]Fault{}, r.Faults...)
	for _, page := range scans.Stack.Pages {
		if page.Status == stack.Blank {
			r.Blank++
		}
	}
	for _, side := range scans.Sides {
		if side.Paper != nil && side.Printed.Shared && !decided.Aside[side.ID] && !scanned.Named(decided.Owners[side.ID]) {
			r.Found++
		}
	}
	r.Unowned = len(class.Unowned)
	slices.SortStableFunc(class.Copies, func(a, b *scanned.Copy) int { return a.Paper.Number - b.Paper.Number })
	for _, c := range class.Copies {
		r.addCopy(scans.Stack, c)
	}
	for _, side := range class.Unknown {
		why := cmp.Or(side.Why, "it was printed with other numbers than the quiz has now")
		r.Unknown = append(r.Unknown, Unknown{scanOf(scans.Stack, side), side.Status != stack.Unreadable, why})
	}
	return nil
}

func (r *Report) addCopy(s *stack.Stack, c *scanned.Copy) {
	paper := paperOf(*c.Paper, c.Student)
	r.Found += len(c.Sides) + len(c.Repeats)
	for _, page := range c.Missing {
		r.Missing = append(r.Missing, Page{paper, page})
	}
	for _, rivals := range c.Repeats {
		repeat := Repeat{Page: Page{paper, rivals[0].Tag.Page}}
		for _, side := range rivals {
			repeat.Scans = append(repeat.Scans, scanOf(s, side))
		}
		r.Repeated = append(r.Repeated, repeat)
	}
}

func scanOf(s *stack.Stack, side *scanned.Side) Scan {
	scan := Scan{side.ID, side.File, side.InFile, s.PicturePath(side.ID)}
	if _, err := os.Stat(scan.Picture); err != nil {
		scan.Picture = ""
	}
	return scan
}

func absent(from *reader, class *scanned.Class) []Paper {
	expected := map[int]bool{}
	for _, printing := range from.printings {
		for _, p := range printing.Papers {
			expected[p.Number] = expected[p.Number] || !p.Shared && p.IsOf(from.record)
		}
	}
	for _, c := range class.Copies {
		expected[c.Paper.Number] = false
	}
	papers := []Paper{}
	for _, p := range from.record.Papers {
		if expected[p.Number] {
			papers = append(papers, paperOf(p, p.Student))
		}
	}
	return papers
}

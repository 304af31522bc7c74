// Package sitting has simulated students fill in a quiz's printed papers, for tests of scanning and marking.
// It draws the blank pages with Poppler's pdftoppm, which shares no code with what reads the scans.
package sitting

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/printed"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/scantest/hand"
)

// PixelsPerMM is the scale of a filled page.
const PixelsPerMM = 8

// A Sitting is a class with a quiz's papers before it. Student n has paper n; where there are more
// students than papers, as with versions, the papers go round again.
type Sitting struct {
	Record   *quiz.Record
	Printing printed.Printing
	Plan     Plan
	Seed     uint64 // of the handwriting

	dir string
}

// A Page is one side of a student's paper, filled in.
type Page struct {
	hand.Page
	Student int
	Tag     printed.Tag
	Boxes   []Box // as the printed page lists them
}

// A Box is the truth about one box of a page.
type Box struct {
	printed.Box
	Input    question.Input
	Expected string // as it would be typed; a box with several texts has them as (1, 2)
	Written  string // likewise; "" if it was left empty, and for a drawing
}

// Open returns a sitting of the last printing in a quiz's folder, with every answer right.
func Open(dir string) (*Sitting, error) {
	data, err := quiz.Read(dir)
	if err != nil {
		return nil, err
	}
	record, err := quiz.Parse(quiz.RecordName, data)
	if err != nil {
		return nil, err
	}
	printings, err := printed.Load(dir)
	if err != nil {
		return nil, err
	}
	if len(printings) == 0 {
		return nil, fmt.Errorf("%s has not been printed as PDF", dir)
	}
	return &Sitting{Record: record, Printing: printings[len(printings)-1], Plan: AllRight, dir: dir}, nil
}

// Paper returns the printed paper of a student, counted from 1, and its blanks.
func (s *Sitting) Paper(student int) (printed.Paper, []*question.Blank, error) {
	paper := s.Printing.Papers[(student-1)%len(s.Printing.Papers)]
	recorded, err := s.Record.Paper(cmp.Or(paper.Number, s.Record.Papers[0].Number)) // the copier's master has no number
	if err != nil {
		return paper, nil, err
	}
	blanks, err := Blanks(recorded)
	return paper, blanks, err
}

// Fill returns all of a student's pages.
func (s *Sitting) Fill(student int) ([]Page, error) {
	paper, _, err := s.Paper(student)
	pages := make([]Page, len(paper.Pages))
	for i := 0; i < len(pages) && err == nil; i++ {
		pages[i], err = s.FillPage(student, i+1)
	}
	return pages, err
}

// FillPage returns one of a student's pages, counted from 1, the same each time. It may be called from several goroutines.
func (s *Sitting) FillPage(student, number int) (Page, error) {
	paper, blanks, err := s.Paper(student)
	if err != nil {
		return Page{}, err
	}
	if number < 1 || number > len(paper.Pages) {
		return Page{}, fmt.Errorf("paper %d has no page %d", paper.Number, number)
	}
	side := paper.Pages[number-1]
	w := writer{hand.Writer(s.Seed<<16 + uint64(student)).OnPage(number), printed.PDFPath(s.dir, s.Printing.ID)}
	page := Page{Student: student, Tag: printed.Tag{Printing: s.Printing.ID, Paper: paper.Number, Page: number}}
	if page.Page, err = drawPage(w.pdf, side.InPDF); err != nil {
		return Page{}, err
	}
	if name := side.Name; name != nil { // its left part is for the class
		w.Write(page.Page, printed.Rect{X: name.X + 0.35*name.W, Y: name.Y + 0.25*name.H, W: 0.65 * name.W, H: 0.75 * name.H}, fmt.Sprint("Student ", student))
	}
	for _, box := range side.Boxes {
		at := slices.IndexFunc(blanks, func(b *question.Blank) bool { return b.ID == box.Blank })
		if at < 0 {
			return Page{}, fmt.Errorf("paper %d has a box of %s, which is not in the record", paper.Number, box.Blank)
		}
		b, response := blanks[at], s.Plan(student, blanks[at])
		truth := Box{box, b.Input(), textIn(box, Right(b)), textIn(box, response)}
		if response.Kind != KindEmpty {
			if err := w.fill(page.Page, side.InPDF, truth); err != nil {
				return Page{}, err
			}
		}
		page.Boxes = append(page.Boxes, truth)
	}
	return page, nil
}

func textIn(box printed.Box, r Response) string {
	texts := r.Texts[box.First:][:box.Count]
	if joined := strings.Join(texts, ""); joined == "" || len(texts) == 1 {
		return joined
	}
	return "(" + strings.Join(texts, ", ") + ")"
}

// A writer is a hand at work on the pages of one PDF.
type writer struct {
	*hand.Hand
	pdf string
}

func (w writer) fill(page hand.Page, inPDF int, box Box) error {
	switch {
	case box.Input == question.Drawing:
		w.Draw(page, box.Rect)
	case box.Written == "":
	case box.Input == question.Written:
		w.Sentence(page, box.Rect, box.Written)
	case box.Input == question.Choice:
		letter, found, err := findWord(w.pdf, inPDF, box.Rect, box.Written)
		if found { // otherwise a page break has put it in the choice's other box
			w.Circle(page, letter)
		}
		return err
	default:
		w.Write(page, box.Rect, box.Written)
	}
	return nil
}

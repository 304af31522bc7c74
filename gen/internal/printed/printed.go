// Package printed says where everything stands on papers that were printed as PDF, so that
// a scan of them can be read. It is plain data. Lengths are millimetres from a page's top left corner.
package printed

import "math"

// A Point is a place on a page.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// A Rect is an upright area of a page.
type Rect struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
	W float64 `json:"w"`
	H float64 `json:"h"`
}

// Round returns a length to the hundredth of a millimetre, as lengths are stored.
func Round(length float64) float64 { return math.Round(length*100) / 100 }

// Union returns the smallest area that holds both.
func (r Rect) Union(other Rect) Rect {
	x, y := min(r.X, other.X), min(r.Y, other.Y)
	return Rect{x, y, Round(max(r.X+r.W, other.X+other.W) - x), Round(max(r.Y+r.H, other.Y+other.H) - y)}
}

// A Printing is one PDF of papers. A reprint that places anything otherwise is another printing.
type Printing struct {
	ID     string  `json:"id"`
	Frame  Frame   `json:"frame"`
	Papers []Paper `json:"papers"`
}

// A Paper is one paper of a printing.
type Paper struct {
	Number int    `json:"number"` // as in its tags
	Code   string `json:"code"`
	Deal   string `json:"deal"`             // as [Deal] gave it
	Shared bool   `json:"shared,omitempty"` // it is copied for several students, so a tag does not say whose a page is
	Pages  []Page `json:"pages"`
}

// A Page is one side of a sheet of paper.
type Page struct {
	InPDF  int   `json:"inPDF"`            // its place in the printing's PDF, from 0
	Filler bool  `json:"filler,omitempty"` // it only evens up a two-sided paper
	Name   *Rect `json:"name,omitempty"`   // where the student writes who they are, if the paper does not say
	Boxes  []Box `json:"boxes,omitempty"`
}

// A Box is one area in which a student answers.
type Box struct {
	Blank string `json:"blank"` // its id, as in move-2d/Q
	// First and Count say which of the blank's texts, as mark.Fields takes them, are written in it.
	// Count is 1, but more for a vector in a table's cell, and 0 for a drawing.
	// An area that a page break cuts is a Box on each page.
	First int  `json:"first"`
	Count int  `json:"count"`
	Rect  Rect `json:"rect"`
}

// Find returns the printed page that a tag names, with its printing and paper. It is false for a page of another quiz.
func Find(printings []Printing, t Tag) (*Printing, *Paper, *Page, bool) {
	for i := range printings {
		if printings[i].ID != t.Printing {
			continue
		}
		for j := range printings[i].Papers {
			if paper := &printings[i].Papers[j]; paper.Number == t.Paper && t.Page >= 1 && t.Page <= len(paper.Pages) {
				return &printings[i], paper, &paper.Pages[t.Page-1], true
			}
		}
	}
	return nil, nil, nil, false
}

// Package printed says where everything stands on papers that were printed as PDF, so that
// a scan of them can be read. It is plain data. Lengths are millimetres from a page's top left corner.
package printed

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

// A Tag is what the QR code at the foot of a page holds.
type Tag struct {
	Printing string `json:"printing"` // its ID
	Paper    int    `json:"paper"`    // its number in the record; 0 for the copier's master
	Page     int    `json:"page"`     // from 1
}

// A Frame is what every page of a printing has, by which a scan is straightened.
type Frame struct {
	Width      float64  `json:"width"`
	Height     float64  `json:"height"`
	Marks      [4]Point `json:"marks"`      // the centres of the corner discs, clockwise from the top left
	MarkRadius float64  `json:"markRadius"` // of each disc
	Code       Rect     `json:"code"`       // the tag's modules, without their quiet zone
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

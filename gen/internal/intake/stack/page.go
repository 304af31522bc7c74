// Package stack keeps the scanned pages of a quiz in its folder. It reads no PDF and finds no code:
// package scan does that, and everything else reads the result here.
package stack

import "example.com/dotcross/gen/internal/printed"

// A Status is what came of reading a page.
type Status string

// The statuses.
const (
	Found      Status = "found"      // it is identified and straightened
	Blank      Status = "blank"      // nothing is on it, so no picture is kept
	Unreadable Status = "unreadable" // it could not be identified and straightened; it may have no picture
	Foreign    Status = "foreign"    // its tag is of no printing of this quiz
)

// A Page is one scanned side of a sheet of paper.
type Page struct {
	ID     string `json:"id"`     // short, and never used again for another picture or other boxes
	File   string `json:"file"`   // the name of the file that it came in
	InFile int    `json:"inFile"` // from 1
	Status Status `json:"status"`
	// Digest tells its file from every other by content. Two files may have one name.
	Digest string `json:"digest,omitempty"`
	Why    string `json:"why,omitempty"` // it is Unreadable or Foreign, in English

	// The rest is set only if it was Found.
	Tag    printed.Tag `json:"tag,omitzero"`
	ByHand bool        `json:"byHand,omitempty"` // a teacher gave it its Tag
	// Boxes has, for each box of the printed page in turn, where it is on the straightened picture.
	Boxes []printed.Rect `json:"boxes,omitempty"`
	Name  *printed.Rect  `json:"name,omitempty"`
}

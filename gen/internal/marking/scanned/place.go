// Package scanned sorts a stack of scanned pages into students' papers, by their tags and a teacher's decisions.
package scanned

import "example.com/dotcross/gen/internal/printed"

// A Place is an area of a scanned page.
type Place struct {
	Page string       `json:"page"` // the scanned page's id
	Box  int          `json:"box"`  // among that page's boxes, from 0; -1 if the area is no box
	Rect printed.Rect `json:"rect"`
}

// A Page is a scanned page that counts for a student.
type Page struct {
	ID     string // in the stack
	Number int    // on its paper, from 1
	Frame  printed.Frame
}

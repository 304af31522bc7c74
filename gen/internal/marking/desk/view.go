// Package desk lays a class's scanned answers before a teacher, and keeps what the teacher decides.
package desk

import "example.com/dotcross/gen/internal/printed"

// A Place is an area of a scanned page.
type Place struct {
	Page string       `json:"page"` // the scanned page's id
	Box  int          `json:"box"`  // among that page's boxes, from 0; -1 if the area is no box
	Rect printed.Rect `json:"rect"`
}

// A Box is one handwritten box, waiting to be read or already read.
type Box struct {
	ID       string   `json:"id"`
	Place    Place    `json:"place"`
	Who      string   `json:"who"`
	Where    string   `json:"where"`             // the problem, answer and field, for people
	Expected string   `json:"expected"`          // as it would be typed
	Suggest  []string `json:"suggest,omitempty"` // other readings, likeliest first
	Options  []string `json:"options,omitempty"` // of a choice, as they would be typed
	Reading  *string  `json:"reading,omitempty"` // nil until the teacher has decided; "" is an empty box
}

// A Group is boxes that should all hold one value, or that all seem empty. The likeliest to differ are first.
type Group struct {
	Empty    bool   `json:"empty,omitempty"`
	Expected string `json:"expected"` // as it would be typed
	HTML     string `json:"html"`     // the same, typeset
	Boxes    []Box  `json:"boxes"`
}

// A Question is one question whose answers a teacher marks by eye: written answers, drawings,
// and readings that marking could not settle.
type Question struct {
	ID       string    `json:"id"`
	Title    string    `json:"title"`
	Answers  []Answer  `json:"answers"`
	Comments []Comment `json:"comments"` // used so far, the commonest first
}

// An Answer is one student's answer to a Question.
type Answer struct {
	ID       string   `json:"id"`
	Who      string   `json:"who"`
	Places   []Place  `json:"places,omitempty"` // on paper
	Text     string   `json:"text,omitempty"`   // handed in, or read from its boxes
	Why      string   `json:"why,omitempty"`    // it could not be settled
	Points   int      `json:"points"`
	Mark     *float64 `json:"mark,omitempty"` // nil while it is pending
	Comments []string `json:"comments,omitempty"`
}

// A Comment is a remark that can be given again.
type Comment struct {
	Text string `json:"text"`
	Uses int    `json:"uses"`
}

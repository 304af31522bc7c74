// Package journal keeps what a teacher decides at the marking desk, in a file that is only added to.
// It holds what students wrote, and marks given by eye. It never holds the verdict on a reading.
package journal

import (
	"slices"
	"time"

	"example.com/dotcross/gen/internal/quiz"
)

// An Action is one line of the journal: the decisions that are made, and undone, together.
type Action struct {
	Format int       `json:"format"`
	ID     string    `json:"id"`
	At     time.Time `json:"at"`

	Undo     string    `json:"undo,omitempty"` // the ID of the action that this one takes back
	Readings []Reading `json:"read,omitempty"`
	Mark     *Mark     `json:"mark,omitempty"`
	Comments *Comments `json:"comment,omitempty"`
	Owner    *Owner    `json:"owner,omitempty"`
	Aside    []string  `json:"aside,omitempty"`   // scanned pages that stop counting
	Restore  []string  `json:"restore,omitempty"` // and that count again
}

// IsAbout reports whether the action marks or comments on an answer.
func (a Action) IsAbout(answer string) bool {
	return a.Mark != nil && a.Mark.Answer == answer || a.Comments != nil && a.Comments.Answer == answer
}

// Pages returns the pages that the action gives an owner, sets aside or restores.
func (a Action) Pages() []string {
	if a.Owner != nil {
		return a.Owner.Pages
	}
	return slices.Concat(a.Aside, a.Restore)
}

// A Box is one box of one scanned picture.
type Box struct {
	Page  string `json:"page"`
	Index int    `json:"box"` // from 0
}

// A Reading is what is written in a box.
type Reading struct {
	Box
	Text       string `json:"text"`
	Unreadable bool   `json:"unreadable,omitempty"` // Text is then only a note
}

// A Mark is the points that were given to an answer by eye.
type Mark struct {
	Answer     string `json:"answer"` // stands for all that was looked at: pictures, readings and handed-in text
	Key        string `json:"key"`    // stands for the key that it was marked by
	Hundredths int64  `json:"hundredths"`
}

// Comments are all the remarks on one answer.
type Comments struct {
	Answer string   `json:"answer"` // as in a Mark
	Texts  []string `json:"texts"`
}

// An Owner says whose some scanned pages are. An empty Student takes that back.
type Owner struct {
	Pages   []string     `json:"pages"`
	Student quiz.Student `json:"student"`
}

// Decisions are what stands after some actions. The zero value has none.
type Decisions struct {
	Readings map[Box]Reading
	Marks    map[string]Mark         // by answer
	Comments map[string][]string     // by answer
	Owners   map[string]quiz.Student // by page
	Aside    map[string]bool         // by page
}

// replay returns what the actions decide. A later one overrules an earlier.
func replay(actions []Action) Decisions {
	d := Decisions{map[Box]Reading{}, map[string]Mark{}, map[string][]string{}, map[string]quiz.Student{}, map[string]bool{}}
	for _, a := range actions {
		for _, r := range a.Readings {
			d.Readings[r.Box] = r
		}
		if a.Mark != nil {
			d.Marks[a.Mark.Answer] = *a.Mark
		}
		if a.Comments != nil {
			d.Comments[a.Comments.Answer] = a.Comments.Texts
		}
		if a.Owner != nil {
			for _, page := range a.Owner.Pages {
				d.Owners[page] = a.Owner.Student
			}
		}
		for _, page := range a.Aside {
			d.Aside[page] = true
		}
		for _, page := range a.Restore {
			delete(d.Aside, page)
		}
	}
	return d
}

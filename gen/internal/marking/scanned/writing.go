package scanned

import (
	"cmp"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/marking/journal"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/printed"
	"example.com/dotcross/gen/internal/question"
)

// A Writing is what a student's scanned pages have for one blank.
type Writing struct {
	Places []Place
	Whole  bool // every page that it was printed on is there, and only once

	boxes []printed.Box // of each place; none if the blank was printed with no box
}

// Writing finds a blank on the copy's pages.
func (c *Copy) Writing(blank string) (w Writing) {
	var paper *printed.Paper
	for _, side := range c.Sides {
		for i, box := range side.Layout().Boxes {
			if box.Blank == blank {
				paper, w.Places, w.boxes = side.Printed, append(w.Places, side.Place(i)), append(w.boxes, box)
			}
		}
	}
	if paper != nil {
		w.Whole = len(w.boxes) == len(boxesOf(paper, blank))
		return w
	}
	if len(c.Missing)+len(c.Repeats) > 0 || len(boxesOf(c.Sides[0].Printed, blank)) > 0 {
		return w
	}
	for _, side := range c.Sides { // it may be anywhere
		w.Places = append(w.Places, Place{side.ID, -1, printed.Rect{W: side.Frame.Width, H: side.Frame.Height}})
	}
	w.Whole = true
	return w
}

func boxesOf(paper *printed.Paper, blank string) (boxes []printed.Box) {
	for _, page := range paper.Pages {
		for _, box := range page.Boxes {
			if box.Blank == blank {
				boxes = append(boxes, box)
			}
		}
	}
	return boxes
}

// Readable reports whether a blank is read box by box from what was printed for it on a paper. If not, it is marked by eye.
func Readable(paper *printed.Paper, key *question.Blank) bool {
	return readable(boxesOf(paper, key.ID), key)
}

// Readable is the function of that name for a Writing that is Whole.
func (w Writing) Readable(key *question.Blank) bool { return readable(w.boxes, key) }

// readable is false for words and drawings, and for boxes that are not those of the key.
func readable(boxes []printed.Box, key *question.Blank) bool {
	if key.ByHand() {
		return false
	}
	covered := make([]bool, mark.Boxes(key))
	for _, box := range boxes {
		if !(mark.Area{Blank: key, First: box.First, Count: box.Count}).Fits() {
			return false
		}
		for i := range box.Count {
			covered[box.First+i] = true
		}
	}
	return !slices.Contains(covered, false)
}

// Unreadable is what marking is given for a box that a teacher could not read.
const Unreadable = "?"

// Read returns what a teacher has read in the boxes of a Readable writing: as mark.Fields
// is to take it, and as people are shown it. If some are not read yet, it returns only how many.
func (w Writing) Read(key *question.Blank, d journal.Decisions) (texts, shown []string, unread int) {
	readings := map[mark.Area]journal.Reading{}
	for i, box := range w.boxes {
		area := mark.Area{Blank: key, First: box.First, Count: box.Count}
		if reading, ok := d.Readings[journal.Box{Page: w.Places[i].Page, Index: w.Places[i].Box}]; ok {
			readings[area] = joinPieces(readings[area], reading)
		} else {
			unread++
		}
	}
	if unread > 0 {
		return nil, nil, unread
	}
	texts, shown = make([]string, mark.Boxes(key)), make([]string, mark.Boxes(key))
	for area, reading := range readings {
		parts, _, err := area.Read(reading.Text) // an amended key may be of a kind that cannot take it
		if err == nil && !reading.Unreadable {
			copy(texts[area.First:], parts)
			copy(shown[area.First:], parts)
			continue
		}
		doubt := Unreadable
		if _, _, err := area.Read(doubt); err == nil { // it is an option
			doubt = strings.Repeat(Unreadable, 3)
		}
		for i := range area.Count {
			texts[area.First+i], shown[area.First+i] = doubt, doubt
		}
		if note := strings.TrimSuffix(reading.Text, Unreadable); note != "" {
			shown[area.First] = note + " " + Unreadable
		}
	}
	return texts, shown, 0
}

// joinPieces joins the readings of an area that a page break cuts. Two lists of tiles make one, and two options cannot be read.
func joinPieces(first, next journal.Reading) journal.Reading {
	if first.Text != "" && next.Text != "" && first.Text != next.Text {
		next.Text = first.Text + ", " + next.Text
	}
	return journal.Reading{Text: cmp.Or(next.Text, first.Text), Unreadable: first.Unreadable || next.Unreadable}
}

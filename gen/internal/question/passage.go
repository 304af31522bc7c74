package question

import (
	"iter"
	"regexp"
	"strconv"
	"strings"

	"example.com/dotcross/gen/internal/diagnostic"
)

// A Passage is Markdown in which placeholders stand for the blanks and
// figures, so that a paper and its key are made from one rendering of it.
type Passage struct {
	Markdown string
	Slots    []Slot

	File  string // that it was written in
	Lines []int  // the line of the file that each line of Markdown came from

	UsesConvention bool // is set only for a preamble; a question says so of its own passages
}

// A Slot is the place of a blank or of a figure.
type Slot struct {
	Answer string // the name of the blank's answer; empty for a figure
	Label  string // TeX to put before the blank
	Lines  int    // of writing, for a written answer
	// Cell is the row and column of one cell of a table. A table has a slot for
	// each cell, after one for the whole of it, whose Cell is nil.
	Cell *[2]int

	Figure *Figure
	Line   int // of the file
}

// A Figure is a drawing as the paper and the key show it. The two have one
// frame, and are equal if the key adds nothing.
type Figure struct {
	Paper, Key Picture
	Width      float64 // in points
}

// A Picture is a finished drawing.
type Picture struct{ SVG, Description string }

// A placeholder is a slot's number between two private-use characters, which Markdown treats as letters.
const (
	PlaceholderStart = "\ue000"
	PlaceholderEnd   = "\ue001"
)

var placeholders = regexp.MustCompile(PlaceholderStart + `(\d{1,6})` + PlaceholderEnd)

// Placeholder returns the text that stands for slot i.
func Placeholder(i int) string { return PlaceholderStart + strconv.Itoa(i) + PlaceholderEnd }

// Expand replaces each placeholder in rendered, which was made from p.Markdown, by what fill gives for its slot.
func (p *Passage) Expand(rendered string, fill func(Slot) (string, error)) (string, error) {
	if len(p.Slots) == 0 {
		return rendered, nil
	}
	var first error
	out := placeholders.ReplaceAllStringFunc(rendered, func(found string) string {
		i, _ := strconv.Atoi(found[len(PlaceholderStart) : len(found)-len(PlaceholderEnd)])
		text, err := fill(p.Slots[i])
		if err != nil && first == nil {
			first = diagnostic.Errorf(p.File, p.Slots[i].Line, "%v", err)
		}
		return text
	})
	return out, first
}

// Blanks yields the slot of each blank with its number, in the order of the text. A table comes once.
func (p *Passage) Blanks() iter.Seq2[int, Slot] {
	return func(yield func(int, Slot) bool) {
		for i, s := range p.Slots {
			if s.Answer != "" && s.Cell == nil && !yield(i, s) {
				return
			}
		}
	}
}

var partNumber = regexp.MustCompile(`^(\d+)[.)] `)

// Part returns the number of the list item that holds slot i, or "" if none does.
func (p *Passage) Part(i int) string {
	before, _, _ := strings.Cut(p.Markdown, Placeholder(i))
	if m := partNumber.FindStringSubmatch(before[strings.LastIndexByte(before, '\n')+1:]); m != nil {
		return m[1]
	}
	return ""
}

// ErrorAt returns a fault at the line of the file that gave the line of Markdown, counted from 1.
func (p *Passage) ErrorAt(line int, msg string) *diagnostic.Error {
	return &diagnostic.Error{File: p.File, Line: p.Lines[max(0, min(line, len(p.Lines))-1)], Msg: msg}
}

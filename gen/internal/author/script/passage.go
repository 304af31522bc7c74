package script

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/plots"
)

// A Passage is a filled text: Markdown in which marks stand for the blanks and
// figures, so that a paper and its key are made from one rendering of it.
type Passage struct {
	Markdown string
	Slots    []Slot
	Shown    []string // the Starlark of each hole that was filled, in order
	Unplaced []string // the answers whose blanks a question left out, and got at its end

	file  string
	lines []int // the line of the file that each line of Markdown came from
}

// A Slot is a blank or a figure: one of the two is set.
type Slot struct {
	Blank  *Blank
	Figure *Figure
	Line   int
}

// A Blank is the place where an answer is written.
type Blank struct {
	Answer answer.Answer
	Label  string // TeX to put before it
	Lines  int    // of writing, for a written answer
	// Cell is the row and column of one cell of a table. A table has a slot for
	// each cell, after one for the whole of it, whose Cell is nil.
	Cell *[2]int
}

// Value returns what the key writes in the blank.
func (b *Blank) Value() answer.Value {
	if b.Cell != nil {
		return b.Answer.Value.(answer.Table)[b.Cell[0]][b.Cell[1]]
	}
	return b.Answer.Value
}

// A Figure is a drawing as the paper and the key show it. The two have one
// frame, and are the same pointer if the key adds nothing.
type Figure struct{ Paper, Key *plots.Figure }

const markOpen, markClose = "\ue000", "\ue001" // private-use characters, which Markdown treats as letters

var markPattern = regexp.MustCompile(markOpen + `(\d{1,6})` + markClose)

// Expand replaces each mark in rendered, which was made from p.Markdown, by what fill gives for its slot.
func (p *Passage) Expand(rendered string, fill func(Slot) (string, error)) (string, error) {
	if len(p.Slots) == 0 {
		return rendered, nil
	}
	var first error
	out := markPattern.ReplaceAllStringFunc(rendered, func(mark string) string {
		i, _ := strconv.Atoi(mark[len(markOpen) : len(mark)-len(markClose)])
		text, err := fill(p.Slots[i])
		if err != nil && first == nil {
			first = diagnostic.Errorf(p.file, p.Slots[i].Line, "%v", err)
		}
		return text
	})
	return out, first
}

var partNumber = regexp.MustCompile(`^(\d+)[.)] `)

// Part returns the number of the list item that holds slot i, or "" if none does.
func (p *Passage) Part(i int) string {
	before, _, _ := strings.Cut(p.Markdown, markOpen+strconv.Itoa(i)+markClose)
	if m := partNumber.FindStringSubmatch(before[strings.LastIndexByte(before, '\n')+1:]); m != nil {
		return m[1]
	}
	return ""
}

// ErrorAt returns a fault at the line of the file that gave the line of Markdown, counted from 1.
func (p *Passage) ErrorAt(line int, msg string) *diagnostic.Error {
	return &diagnostic.Error{File: p.file, Line: p.lines[max(0, min(line, len(p.lines))-1)], Msg: msg}
}

// HTML renders the passage with its marks still in place, ready for Expand.
func (p *Passage) HTML() (string, error) { return p.Render(markdown.Options{}) }

// Render is HTML with options.
func (p *Passage) Render(options markdown.Options) (string, error) {
	html, err := markdown.HTML(p.Markdown, options)
	if e, ok := errors.AsType[*markdown.Error](err); ok {
		return "", p.ErrorAt(e.Line, e.Msg)
	}
	return html, err
}

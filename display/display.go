// Package display shows values in a notebook cell: figures as pictures,
// matrices as typeset maths, players and tables as HTML.
//
// It works on dotcross's own kernels and on GoNB. In an ordinary program
// it prints text, and saves each picture or page to a temporary file whose
// name it prints.
package display

import (
	"fmt"
	"math/rand/v2"
	"sync"

	"example.com/dotcross/internal/kernel/frame"
)

// Show shows each value in the richest form that it has. The first of these
// that applies is used:
//
//	HTML() (string, error)   a page fragment; SVG and Markdown go along as fallbacks
//	SVG() (string, error)    a figure
//	Markdown() string        formatted text
//	TeX() string             maths, without dollar signs
//	mat.Matrix               a gonum matrix, typeset
//	image.Image              a picture
//	error                    its message, on standard error
//	*plot.Plot               a plot of gonum/plot, drawn
//
// Anything else is shown as fmt.Print would print it, except that a huge value
// is cut short and its length given. A Description method, or else a String
// method, gives the text for readers who see nothing richer.
func Show(values ...any) {
	for _, value := range values {
		show(frame.Display, "", value)
	}
}

// Clear removes what the cell has shown and printed so far. GoNB cannot do
// that and ignores it; a [Slot] works on both kernels.
func Clear() {
	report(connection()(frame.Frame{Kind: frame.Clear}))
}

// A Slot is a place in a cell's output whose content can be replaced, such as
// a progress line or a figure that fills in. The zero Slot is ready to use.
type Slot struct {
	mu sync.Mutex
	id string
}

// Show shows value as the function [Show] does: at the end of the output the
// first time, and after that in place of what the slot showed before.
func (s *Slot) Show(value any) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.id != "" {
		show(frame.Update, s.id, value)
		return
	}
	// A front end remembers an id after its cell has ended, so it must differ
	// from run to run.
	if id := fmt.Sprintf("dotcross-%016x", rand.Uint64()); show(frame.Display, id, value) {
		s.id = id
	}
}

// Markdown is text that [Show] formats as Markdown, with maths between dollar signs.
type Markdown string

// Markdown returns the text.
func (m Markdown) Markdown() string { return string(m) }

// HTML is text that [Show] puts into the page as it stands.
type HTML string

// HTML returns the text.
func (h HTML) HTML() (string, error) { return string(h), nil }

// show sends one value, and reports whether that worked.
func show(kind frame.Kind, id string, value any) bool {
	data, err := bundle(value)
	if err == nil {
		err = connection()(frame.Frame{Kind: kind, ID: id, Data: data})
	}
	report(err)
	return err == nil
}

// report puts err, if there is one, on the cell's standard error.
func report(err error) {
	if err == nil {
		return
	}
	text := map[string]string{frame.Plain: fmt.Sprintln("error:", err)}
	if connection()(frame.Frame{Kind: frame.Stderr, Data: text}) != nil {
		_ = printStderr(text)
	}
}

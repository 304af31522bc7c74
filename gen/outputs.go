package gen

import "context"

// A Format is a kind of file that a quiz can be saved as.
type Format string

// The formats.
const (
	Markdown Format = "md"
	HTML     Format = "html"
	PDF      Format = "pdf"    // printed by the installed Chrome, Edge or Chromium
	Moodle   Format = "moodle" // a Moodle XML question bank of the papers' variants, which mark themselves
)

// An output is some of the files of a quiz's folder.
type output struct {
	format Format   // that asks for it; empty for what every quiz has
	files  []string // patterns of what it writes, to remove once they are out of date
	write  func(*saving, context.Context) error
}

// outputs returns all that Save can write, in the order that it does.
func outputs() []output {
	return []output{
		{Markdown, []string{"papers.md", "keys.md", "papers-figures/*-*.svg", "keys-figures/*-*.svg"}, (*saving).markdown},
		{HTML, []string{"papers.html", "keys.html"}, (*saving).html},
		{HTML, []string{"key-table.html", "projector.html"}, (*saving).teachersHTML},
		{PDF, []string{"papers.pdf", "keys.pdf"}, (*saving).pdf},
		{PDF, []string{"key-table.pdf", "projector.html"}, (*saving).teachersPDF},
		{Moodle, []string{"moodle.xml"}, (*saving).moodle},
		{"", nil, (*saving).answerSheets},
	}
}

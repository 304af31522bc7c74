package folder

import "context"

// A Format is a kind of file that a quiz can be saved as.
type Format string

// The formats.
const (
	Markdown Format = "md"
	HTML     Format = "html"
	PDF      Format = "pdf"
	Moodle   Format = "moodle"
)

// An output is some of the files of a quiz's folder.
type output struct {
	format Format   // that asks for it; empty for what every quiz has
	files  []string // patterns of what it writes, to remove once they are out of date
	write  func(*writer, context.Context) error
}

// outputs returns all that Save can write, in the order that it does.
func outputs() []output {
	return []output{
		{Markdown, []string{"papers.md", "keys.md", "papers-figures/*-*.svg", "keys-figures/*-*.svg"}, (*writer).markdown},
		{HTML, []string{"papers.html", "keys.html"}, (*writer).html},
		{HTML, []string{"key-table.html", "projector.html"}, (*writer).teachersHTML},
		{PDF, []string{"papers.pdf", "keys.pdf"}, (*writer).pdf},
		{PDF, []string{"key-table.pdf", "projector.html"}, (*writer).teachersPDF},
		{Moodle, []string{"moodle.xml"}, (*writer).moodle},
		{"", nil, (*writer).answerSheets},
	}
}

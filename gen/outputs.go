package gen

import (
	"context"
	"io"

	"example.com/dotcross/gen/internal/page"
)

// A Format is a kind of file that a quiz can be saved as.
type Format string

// The formats.
const (
	Markdown Format = "md"
	HTML     Format = "html"
	PDF      Format = "pdf" // printed by the installed Chrome, Edge or Chromium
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

		{Moodle, []string{moodleName}, (*saving).moodle},

		{"", nil, (*saving).answerSheets},
	}
}

// pair stages the papers and the keys, which are written side by side.
func (s *saving) pair(format Format, write func(papers, keys io.Writer) error) error {
	return s.add("keys."+string(format), func(keys io.Writer) error {
		return s.add("papers."+string(format), func(papers io.Writer) error { return write(papers, keys) })
	})
}

func (s *saving) markdown(ctx context.Context) error {
	return s.pair(Markdown, func(papers, keys io.Writer) error {
		return s.job("Markdown").WriteMarkdown(ctx, papers, keys, func(f page.File) error { return s.addBytes(f.Path, []byte(f.SVG)) })
	})
}

func (s *saving) html(ctx context.Context) error {
	return s.pair(HTML, func(papers, keys io.Writer) error { return s.job("HTML").WriteHTML(ctx, papers, keys) })
}

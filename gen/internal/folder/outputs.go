package folder

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"example.com/dotcross/internal/browser"
)

// A Format is a kind of file that a quiz can be saved as.
type Format string

// The formats.
const (
	Markdown Format = "md"
	HTML     Format = "html"
	PDF      Format = "pdf"
	Moodle   Format = "moodle"
	Web      Format = "web"
)

// An output is some of the files of a quiz's folder.
type output struct {
	format Format   // that asks for it; empty for what every quiz has
	files  []string // patterns of what it writes, to remove once they are out of date
	write  func(*writer, context.Context) error
}

// isIn reports whether a format's output has been written in a quiz's folder.
func (out output) isIn(dir string) bool {
	if out.format == Web { // a teacher may have files of these names
		return hasPages(dir)
	}
	return out.format != "" && exists(filepath.Join(dir, out.files[0]))
}

// outputs returns all that Save can write, in the order that it does.
func outputs() []output {
	return []output{
		{Markdown, []string{
			"papers.md", "keys.md", "papers-figures/*-*.svg", "keys-figures/*-*.svg",
			"papers-figures/picture-*.png", "keys-figures/picture-*.png", "papers-figures/picture-*.jpg", "keys-figures/picture-*.jpg",
		}, (*writer).markdown},
		{HTML, []string{"papers.html", "keys.html"}, (*writer).html},
		{HTML, []string{"key-table.html", "projector.html"}, (*writer).teachersHTML},
		{PDF, []string{"papers.pdf", "keys.pdf"}, (*writer).pdf},
		{PDF, []string{tablePDF, "projector.html"}, (*writer).besidePDF},
		{Moodle, []string{"moodle.xml"}, (*writer).moodle},
		{Web, []string{webIndex, pagePattern, webLicences}, (*writer).pages},
		{Web, []string{linksName}, (*writer).links},
		{"", nil, (*writer).answerSheets},
	}
}

// formats returns the formats to write, by default those of the quiz in dir, if one is named.
// If PDF is among them and cannot be printed, HTML takes its place, and the error says so.
func (w *writer) formats(dir string) ([]Format, error) {
	formats := slices.Clone(w.options.Formats)
	for _, out := range outputs() {
		if len(w.options.Formats) == 0 && dir != "" && out.isIn(dir) {
			formats = append(formats, out.format)
		}
	}
	if len(formats) == 0 {
		return []Format{Markdown, HTML}, nil
	}
	if !slices.Contains(formats, PDF) {
		return formats, nil
	}
	_, err := browser.Find()
	if err != nil {
		formats = append(slices.DeleteFunc(formats, func(f Format) bool { return f == PDF }), HTML)
		err = fmt.Errorf("the PDF was not made: %w. The HTML was written, so you can also open %s in any browser and print it from there, though such papers cannot be marked from a scan", err, w.path("papers.html"))
	}
	return formats, err
}

// write stages those of the outputs that the formats ask for.
func (w *writer) write(ctx context.Context, outputs []output, formats []Format) error {
	var known []Format
	for _, out := range outputs {
		if out.format != "" && !slices.Contains(known, out.format) {
			known = append(known, out.format)
		}
	}
	for _, format := range formats {
		if !slices.Contains(known, format) {
			return fmt.Errorf("unknown format %q; use some of %v", format, known)
		}
	}
	w.wantsTablePDF = slices.ContainsFunc(outputs, func(out output) bool { return slices.Contains(out.files, tablePDF) })
	for _, out := range outputs {
		if out.format == "" || slices.Contains(formats, out.format) {
			if err := out.write(w, ctx); err != nil {
				return err
			}
		}
	}
	return nil
}

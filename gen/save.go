package gen

import (
	"context"

	"example.com/dotcross/gen/internal/folder"
	"example.com/dotcross/internal/browser"
)

// A Format is a kind of file that a quiz can be saved as.
type Format string

// The formats.
const (
	Markdown Format = "md"
	HTML     Format = "html"
	PDF      Format = "pdf"    // printed by the installed Chrome, Edge or Chromium
	Moodle   Format = "moodle" // a Moodle XML question bank of the papers' variants, which mark themselves
	Web      Format = "web"    // a homework page for each paper in the folder web, and links.csv
)

// ErrNoBrowser is wrapped by the error of a Save or Reprint that had no
// browser to print a PDF with. The other files were written, HTML among them.
var ErrNoBrowser = browser.ErrNotFound

// SaveOptions say what Save writes.
type SaveOptions struct {
	// Formats are, if empty, those that the quiz (for a new retake, its first quiz)
	// was saved in, or else Markdown and HTML.
	Formats []Format
	// Force replaces a different quiz. Its filled-in sheets and marks are kept under other names.
	Force bool
	// Progress, if set, is told how many of a task's papers are done.
	Progress func(task string, done, total int)
	// Warn, if set, is told what a teacher should know about the files.
	Warn func(message string)
	// Web says how homework pages are written. A folder that has them always gets them again.
	Web WebOptions
}

// Save writes the papers, the keys and the record into dir, all or none of
// them, and returns their paths. Of homework pages, only the index is listed.
//
// If dir holds an earlier run of this quiz, q takes over its papers, spare and
// retakes, its amendments and its copies of the bank's problems, and q's further papers get variants that none of them has. Files
// that no longer match the record are removed.
func (q *Quiz) Save(ctx context.Context, dir string, o SaveOptions) ([]string, error) {
	return q.quiz.Save(ctx, dir, o.internal())
}

func (o SaveOptions) internal() folder.Options {
	formats := make([]folder.Format, len(o.Formats))
	for i, f := range o.Formats {
		formats[i] = folder.Format(f)
	}
	return folder.Options{Formats: formats, Force: o.Force, Progress: o.Progress, Warn: o.Warn, Web: o.Web.internal()}
}

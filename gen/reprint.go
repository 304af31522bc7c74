package gen

import (
	"context"

	"example.com/dotcross/gen/internal/quiz"
)

// ReprintOptions say what Reprint writes. Whatever is left empty is as the quiz was first printed.
type ReprintOptions struct {
	Papers   []int // their numbers, as Find gives them; all of them if empty
	Language string
	PageSize PageSize
	Duplex   *bool
	Folder   string // to write in; by default one within the quiz's, such as reprints/7-ja
	Formats  []Format
	// Progress, Warn and Web are as in SaveOptions.
	Progress func(task string, done, total int)
	Warn     func(message string)
	Web      WebOptions
	Layout   Layout
}

// Reprint writes papers and their keys again, and returns the paths. It leaves
// the quiz's own files, which are in dir, as they are.
//
// The format Web, or an address in o.Web, is the exception: it sets the quiz in dir as homework, and a new
// URL gives its papers new QR codes. Pages in another language, or for o.Folder, go with the other reprints.
func (q *Quiz) Reprint(ctx context.Context, dir string, o ReprintOptions) ([]string, error) {
	layout := quiz.Layout{Language: o.Language, PageSize: string(o.PageSize), Duplex: o.Duplex, Arrangement: quiz.Arrangement(o.Layout)}
	return q.quiz.Reprint(ctx, dir, o.Folder, o.Papers, layout, SaveOptions{Formats: o.Formats, Progress: o.Progress, Warn: o.Warn, Web: o.Web}.internal())
}

// Package folder keeps a quiz's folder: it writes the record and all that is
// made from it, whole or not at all, and never loses what a teacher has typed.
package folder

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/browser"
)

// A Quiz is a quiz that is in a folder, or on its way to one.
type Quiz struct {
	*deal.Quiz
	// A retake that is not yet saved has its first quiz, whose record is saved with it.
	first    *deal.Quiz
	firstDir string
}

// Load returns the quiz whose record is in dir.
func Load(ctx context.Context, dir string) (*Quiz, error) {
	q, err := deal.Load(ctx, dir)
	if err != nil {
		return nil, err
	}
	return &Quiz{Quiz: q}, nil
}

// Options say what is written, and who hears about it.
type Options struct {
	Formats  []Format // by default those that the folder has
	Force    bool     // replace a different quiz
	Progress func(task string, done, total int)
	Warn     func(message string)
}

// Save writes the papers, the keys and the record into dir, all or none of them, and returns their paths.
func (q *Quiz) Save(ctx context.Context, dir string, o Options) ([]string, error) {
	w := &writer{quiz: q.Quiz, dir: dir, options: o}
	defer w.batch.Discard()
	if err := w.takeOver(ctx); err != nil {
		return nil, err
	}
	w.papers = q.Quiz.Papers
	wait := w.startAnswerSheets()
	defer wait()
	record, err := q.Quiz.Bytes()
	if err != nil {
		return nil, err
	}
	before, err := os.ReadFile(w.path(quiz.RecordName))
	changed := err == nil && !bytes.Equal(before, record)

	like := q.firstDir
	if w.earlier != nil {
		like = dir
	}
	formats, noBrowser := w.formats(like)
	if err := w.write(ctx, outputs(), formats); err != nil {
		return nil, err
	}
	if err := w.addBytes(quiz.RecordName, record); err != nil {
		return nil, err
	}
	if q.first != nil {
		if err := w.batch.Add(filepath.Join(q.firstDir, quiz.RecordName), q.first.Write); err != nil {
			return nil, err
		}
	}
	paths, err := w.commit(ctx)
	if err != nil {
		return nil, err
	}
	q.first = nil
	if changed {
		err = w.removeStale()
	}
	if changed && w.earlier == nil {
		err = errors.Join(err, w.setResultsAside())
	}
	return paths, errors.Join(err, noBrowser)
}

// takeOver has the quiz continue the one in the folder, or fails if that would be lost without Force.
func (w *writer) takeOver(ctx context.Context) error {
	old, err := deal.Load(ctx, w.dir)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	const remedy = "choose another folder with -o, or replace it with --force"
	if old == nil && (w.options.Force || errors.Is(err, fs.ErrNotExist)) {
		return nil
	}
	if err != nil {
		return fmt.Errorf("the folder has a record that cannot be read; %s\n%w", remedy, err)
	}
	loss, err := w.quiz.Continue(ctx, old)
	switch {
	case err != nil:
		return err
	case loss == "":
		w.earlier = old
	case !w.options.Force:
		return fmt.Errorf(`%s holds a different quiz (it has %s), which could no longer be reprinted or marked; print that one again with "dotcross reprint", %s`, w.path(quiz.RecordName), loss, remedy)
	case w.quiz.ReusesCodes(old):
		w.warn("the new papers have the codes of those they replace, but not all the same answers; throw away any that were printed, or give another --seed")
	}
	return nil
}

// formats returns the formats to write, by default those of the quiz in dir, if one is named.
// If PDF is among them and cannot be printed, HTML takes its place, and the error says so.
func (w *writer) formats(dir string) ([]Format, error) {
	formats := slices.Clone(w.options.Formats)
	for _, out := range outputs() {
		if len(w.options.Formats) == 0 && dir != "" && out.format != "" && exists(filepath.Join(dir, out.files[0])) {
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
		err = fmt.Errorf("the PDF was not made: %w. The HTML was written, so you can also open %s in any browser and print it from there", err, w.path("papers.html"))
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
	for _, out := range outputs {
		if out.format == "" || slices.Contains(formats, out.format) {
			if err := out.write(w, ctx); err != nil {
				return err
			}
		}
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

package gen

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/browser"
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
}

// Save writes the papers, the keys and the record into dir, all or none of
// them, and returns their paths.
//
// If dir holds an earlier run of this quiz, q takes over its papers, spare and
// retakes, and q's further papers get variants that none of them has. Files
// that no longer match the record are removed.
func (q *Quiz) Save(ctx context.Context, dir string, o SaveOptions) ([]string, error) {
	s := &saving{quiz: q.quiz, dir: dir, options: o}
	defer s.batch.Discard()
	if err := s.takeOver(ctx); err != nil {
		return nil, err
	}
	s.papers = q.quiz.Papers
	wait := s.startAnswerSheets()
	defer wait()
	record, err := q.quiz.Bytes()
	if err != nil {
		return nil, err
	}
	before, err := os.ReadFile(s.path(quiz.RecordName))
	changed := err == nil && !bytes.Equal(before, record)

	like := q.firstDir
	if s.earlier != nil {
		like = dir
	}
	formats, noBrowser := s.formats(like)
	if err := s.write(ctx, outputs(), formats); err != nil {
		return nil, err
	}
	if err := s.addBytes(quiz.RecordName, record); err != nil {
		return nil, err
	}
	if q.first != nil {
		if err := s.batch.Add(filepath.Join(q.firstDir, quiz.RecordName), q.first.Write); err != nil {
			return nil, err
		}
	}
	paths, err := s.commit(ctx)
	if err != nil {
		return nil, err
	}
	q.first = nil
	if changed {
		err = s.removeStale()
	}
	if changed && s.earlier == nil {
		err = errors.Join(err, s.setResultsAside())
	}
	return paths, errors.Join(err, noBrowser)
}

// takeOver has the quiz continue the one in the folder, or fails if that would be lost without Force.
func (s *saving) takeOver(ctx context.Context) error {
	old, err := quiz.Load(ctx, s.dir)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	const remedy = "choose another folder with -o, or replace it with --force"
	if old == nil && (s.options.Force || errors.Is(err, fs.ErrNotExist)) {
		return nil
	}
	if err != nil {
		return fmt.Errorf("the folder has a record that cannot be read; %s\n%w", remedy, err)
	}
	loss, err := s.quiz.Continue(ctx, old)
	switch {
	case err != nil:
		return err
	case loss == "":
		s.earlier = old
	case !s.options.Force:
		return fmt.Errorf(`%s holds a different quiz (it has %s), which could no longer be reprinted or marked; print that one again with "dotcross reprint", %s`, s.path(quiz.RecordName), loss, remedy)
	case s.quiz.ReusesCodes(old):
		s.warn("the new papers have the codes of those they replace, but not all the same answers; throw away any that were printed, or give another --seed")
	}
	return nil
}

// formats returns the formats to write, by default those of the quiz in dir, if one is named.
// If PDF is among them and cannot be printed, HTML takes its place, and the error says so.
func (s *saving) formats(dir string) ([]Format, error) {
	formats := slices.Clone(s.options.Formats)
	for _, out := range outputs() {
		if len(s.options.Formats) == 0 && dir != "" && out.format != "" && exists(filepath.Join(dir, out.files[0])) {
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
		err = fmt.Errorf("the PDF was not made: %w. The HTML was written, so you can also open %s in any browser and print it from there", err, s.path("papers.html"))
	}
	return formats, err
}

// write stages those of the outputs that the formats ask for.
func (s *saving) write(ctx context.Context, outputs []output, formats []Format) error {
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
			if err := out.write(s, ctx); err != nil {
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

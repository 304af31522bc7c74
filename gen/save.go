package gen

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/page"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/atomicfile"
)

// A Format is a kind of file that a quiz can be saved as.
type Format string

// The formats.
const (
	Markdown Format = "md"
	HTML     Format = "html"
)

// SaveOptions say what Save writes.
type SaveOptions struct {
	Formats []Format // Markdown and HTML if empty
	Force   bool     // replace the record of a different quiz
}

// Open reads the quiz whose record is in dir.
func Open(dir string) (*Quiz, error) {
	file := filepath.Join(dir, quiz.RecordName)
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, fmt.Errorf(`%w; name the folder that "dotcross quiz" wrote`, err)
	}
	record, err := quiz.ReadRecord(file, data)
	if err != nil {
		return nil, err
	}
	q, err := quiz.Open(file, record)
	if err != nil {
		return nil, err
	}
	return &Quiz{q}, nil
}

// Save writes the papers, the keys and the record into dir, all or none of
// them, and returns their paths.
func (q *Quiz) Save(ctx context.Context, dir string, o SaveOptions) ([]string, error) {
	if !o.Force {
		if err := q.mayReplace(dir); err != nil {
			return nil, err
		}
	}
	if len(o.Formats) == 0 {
		o.Formats = []Format{Markdown, HTML}
	}
	var batch atomicfile.Batch
	defer batch.Discard()
	job := page.Job{Quiz: q.quiz, Papers: q.quiz.Papers, Language: q.quiz.Language}
	for _, format := range slices.Compact(slices.Sorted(slices.Values(o.Formats))) {
		err := batch.Add(filepath.Join(dir, "keys."+string(format)), func(keys io.Writer) error {
			return batch.Add(filepath.Join(dir, "papers."+string(format)), func(papers io.Writer) error {
				switch format {
				case HTML:
					return job.WriteHTML(ctx, papers, keys)
				case Markdown:
					return job.WriteMarkdown(ctx, papers, keys, func(f page.File) error {
						return batch.AddBytes(filepath.Join(dir, f.Path), []byte(f.SVG))
					})
				}
				return fmt.Errorf("unknown format %q; use md or html", format)
			})
		})
		if err != nil {
			return nil, err
		}
	}
	if err := batch.Add(filepath.Join(dir, quiz.RecordName), q.quiz.Write); err != nil {
		return nil, err
	}
	paths, err := batch.Commit()
	return slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, ".svg") }), err
}

// mayReplace fails if dir has a record with a paper that q does not have.
func (q *Quiz) mayReplace(dir string) error {
	old, err := Open(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil && old.Len() <= q.Len() && reflect.DeepEqual(old.quiz.Papers, q.quiz.Papers[:old.Len()]) {
		return nil
	}
	return fmt.Errorf("%s holds a different quiz, which could no longer be reprinted or marked; choose another folder with -o, or replace it with --force", filepath.Join(dir, quiz.RecordName))
}

package gen

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/render/keytable"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/internal/atomicfile"
)

// A saving is the files of one folder on their way to the disk. Their names
// are relative to the folder, with slashes.
type saving struct {
	quiz    *quiz.Quiz
	papers  []quiz.Paper // those to write
	earlier *quiz.Quiz   // the folder's record, if the quiz continues it
	dir     string
	options SaveOptions

	emptySheets map[string]func() ([]byte, error) // by name

	table    keytable.Class
	batch    atomicfile.Batch
	names    []string // staged so far
	warnings []string // to give once the files are in place
}

func (s *saving) path(name string) string { return filepath.Join(s.dir, filepath.FromSlash(name)) }

// job returns the papers to write, and reports their progress as a task.
func (s *saving) job(task string) page.Job {
	done := 0
	s.progress(task, done)
	return page.Job{Quiz: s.quiz, Papers: s.papers, Language: s.quiz.Language, Done: func() {
		done++
		s.progress(task, done)
	}}
}

func (s *saving) progress(task string, done int) {
	if s.options.Progress != nil {
		s.options.Progress(task, done, len(s.papers))
	}
}

func (s *saving) warn(format string, args ...any) {
	s.warnings = append(s.warnings, fmt.Sprintf(format, args...))
}

// add stages a file.
func (s *saving) add(name string, write func(io.Writer) error) error {
	// Windows cannot replace a file that a viewer has open. Finding that out
	// only while moving the files into place would leave old beside new.
	if f, err := os.OpenFile(s.path(name), os.O_WRONLY, 0); err == nil {
		_ = f.Close()
	} else if info, statErr := os.Stat(s.path(name)); statErr == nil && !info.IsDir() {
		return fmt.Errorf("cannot replace the file: %w; close the program that has it open, and check that it is not read-only", err)
	}
	err := s.batch.Add(s.path(name), write)
	s.names = append(s.names, name)
	return err
}

func (s *saving) addBytes(name string, data []byte) error {
	return s.add(name, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// addSheet stages a sheet for the teacher to fill in. One that has been filled
// in is never lost: it stays if the quiz continues, and is otherwise set aside.
func (s *saving) addSheet(name string, empty []byte, filled func(old []byte) bool) error {
	old, err := os.ReadFile(s.path(name))
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return fmt.Errorf("cannot tell whether the sheet has been filled in: %w; close the program that has it open", err)
	case bytes.Equal(old, empty) || !filled(old):
	case s.earlier != nil:
		for _, p := range s.quiz.Papers[len(s.earlier.Papers):] {
			s.warn("%s is filled in, so it was left as it is; add a row to it for paper %d, code %s", s.path(name), p.Number, p.Code)
		}
		return nil
	case !s.options.Force:
		return fmt.Errorf("%s is filled in for another quiz; choose another folder with -o, or set it aside with --force", s.path(name))
	default:
		aside := s.asideName(name)
		if err := s.batch.AddBytes(s.path(aside), old); err != nil {
			return err
		}
		s.warn("%s was filled in for the quiz that this one replaces; it is kept as %s", s.path(name), s.path(aside))
	}
	return s.addBytes(name, empty)
}

// asideName returns a free name, such as answers.old-1.csv, for a file of a quiz that is replaced.
func (s *saving) asideName(name string) string {
	aside, ext := name, path.Ext(name)
	for n := 1; exists(s.path(aside)); n++ {
		aside = fmt.Sprintf("%s.old-%d%s", strings.TrimSuffix(name, ext), n, ext)
	}
	return aside
}

// setResultsAside renames what marking a replaced quiz gave. It cannot be made again, and must not pass for the new quiz's.
func (s *saving) setResultsAside() error {
	defer s.giveWarnings()
	for _, name := range []string{marksCSV, marksXLSX, "feedback.html", "feedback.pdf", "report.html", "report.pdf"} {
		if aside := s.asideName(name); aside != name {
			if err := os.Rename(s.path(name), s.path(aside)); err != nil {
				return fmt.Errorf("%w; it belongs to the quiz that was replaced, so move it yourself", err)
			}
			s.warn("%s belongs to the quiz that this one replaces; it is kept as %s", s.path(name), s.path(aside))
		}
	}
	return nil
}

// commit moves the files into place, and returns the paths of all but the figures.
func (s *saving) commit(ctx context.Context) ([]string, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if _, err := s.batch.Commit(); err != nil {
		return nil, err
	}
	s.giveWarnings()
	var paths []string
	for _, name := range s.names {
		if path.Ext(name) != ".svg" {
			paths = append(paths, s.path(name))
		}
	}
	return paths, nil
}

func (s *saving) giveWarnings() {
	for _, warning := range s.warnings {
		if s.options.Warn != nil {
			s.options.Warn(warning)
		}
	}
	s.warnings = nil
}

// removeStale removes the files that were made from an earlier record and have not been made again.
func (s *saving) removeStale() error {
	reprints := reprintsFolder + "/*/"
	if s.earlier != nil && slices.Equal(s.earlier.Problems, s.quiz.Problems) {
		reprints = reprintsFolder + "/" + everyPaper + "-*/" // a reprint of some papers still holds
	}
	fresh := map[string]bool{}
	for _, name := range s.names {
		fresh[name] = true
	}
	var removed []string
	var faults []error
	for _, out := range outputs() {
		for _, pattern := range out.files {
			here, _ := fs.Glob(os.DirFS(s.dir), pattern)
			reprinted, _ := fs.Glob(os.DirFS(s.dir), reprints+pattern)
			for _, name := range slices.Concat(here, reprinted) {
				if fresh[name] {
					continue
				}
				if err := os.Remove(s.path(name)); err != nil {
					faults = append(faults, fmt.Errorf("%w; it is out of date, so delete it yourself", err))
				} else if path.Ext(name) != ".svg" {
					removed = append(removed, name)
				}
				for folder := path.Dir(name); folder != "." && os.Remove(s.path(folder)) == nil; { // only if it is empty
					folder = path.Dir(folder)
				}
			}
		}
	}
	if len(removed) > 0 {
		s.warn("removed from %s, as they no longer match the quiz: %s; name their formats in --format to make them again", s.dir, strings.Join(removed, ", "))
	}
	s.giveWarnings()
	return errors.Join(faults...)
}

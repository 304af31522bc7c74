package folder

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

	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/render/keytable"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/internal/atomicfile"
)

// A writer stages the files of one folder, and commits them together. Their names
// are relative to the folder, with slashes.
type writer struct {
	quiz    *deal.Quiz
	papers  []quiz.Paper // those to write
	earlier *deal.Quiz   // the folder's record, if the quiz continues it
	dir     string
	options Options

	emptySheets map[string]func() ([]byte, error) // by name

	table    keytable.Class
	batch    atomicfile.Batch
	names    []string // staged so far
	warnings []string // to give once the files are in place
}

func (w *writer) path(name string) string { return filepath.Join(w.dir, filepath.FromSlash(name)) }

// job returns the papers to write, and reports their progress as a task.
func (w *writer) job(task string) page.Job {
	done := 0
	w.progress(task, done)
	return page.Job{Quiz: &w.quiz.Record, Texts: w.quiz, Papers: w.papers, Language: w.quiz.Language, Done: func() {
		done++
		w.progress(task, done)
	}}
}

func (w *writer) progress(task string, done int) {
	if w.options.Progress != nil {
		w.options.Progress(task, done, len(w.papers))
	}
}

func (w *writer) warn(format string, args ...any) {
	w.warnings = append(w.warnings, fmt.Sprintf(format, args...))
}

// add stages a file.
func (w *writer) add(name string, write func(io.Writer) error) error {
	// Windows cannot replace a file that a viewer has open. Finding that out
	// only while moving the files into place would leave old beside new.
	if f, err := os.OpenFile(w.path(name), os.O_WRONLY, 0); err == nil {
		_ = f.Close()
	} else if info, statErr := os.Stat(w.path(name)); statErr == nil && !info.IsDir() {
		return fmt.Errorf("cannot replace the file: %w; close the program that has it open, and check that it is not read-only", err)
	}
	err := w.batch.Add(w.path(name), write)
	w.names = append(w.names, name)
	return err
}

func (w *writer) addBytes(name string, data []byte) error {
	return w.add(name, func(out io.Writer) error {
		_, err := out.Write(data)
		return err
	})
}

// addSheet stages a sheet for the teacher to fill in. One that has been filled
// in is never lost: it stays if the quiz continues, and is otherwise set aside.
func (w *writer) addSheet(name string, empty []byte, filled func(old []byte) bool) error {
	old, err := os.ReadFile(w.path(name))
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return fmt.Errorf("cannot tell whether the sheet has been filled in: %w; close the program that has it open", err)
	case bytes.Equal(old, empty) || !filled(old):
	case w.earlier != nil:
		for _, p := range w.quiz.Papers[len(w.earlier.Papers):] {
			w.warn("%s is filled in, so it was left as it is; add a row to it for paper %d, code %s", w.path(name), p.Number, p.Code)
		}
		return nil
	case !w.options.Force:
		return fmt.Errorf("%s is filled in for another quiz; choose another folder with -o, or set it aside with --force", w.path(name))
	default:
		aside := w.asideName(name)
		if err := w.batch.AddBytes(w.path(aside), old); err != nil {
			return err
		}
		w.warn("%s was filled in for the quiz that this one replaces; it is kept as %s", w.path(name), w.path(aside))
	}
	return w.addBytes(name, empty)
}

// asideName returns a free name, such as answers.old-1.csv, for a file of a quiz that is replaced.
func (w *writer) asideName(name string) string {
	aside, ext := name, path.Ext(name)
	for n := 1; exists(w.path(aside)); n++ {
		aside = fmt.Sprintf("%s.old-%d%s", strings.TrimSuffix(name, ext), n, ext)
	}
	return aside
}

// setResultsAside renames what marking a replaced quiz gave. It cannot be made again, and must not pass for the new quiz's.
func (w *writer) setResultsAside() error {
	defer w.giveWarnings()
	for _, name := range []string{marksCSV, marksXLSX, "feedback.html", "feedback.pdf", "report.html", "report.pdf"} {
		if aside := w.asideName(name); aside != name {
			if err := os.Rename(w.path(name), w.path(aside)); err != nil {
				return fmt.Errorf("%w; it belongs to the quiz that was replaced, so move it yourself", err)
			}
			w.warn("%s belongs to the quiz that this one replaces; it is kept as %s", w.path(name), w.path(aside))
		}
	}
	return nil
}

// commit moves the files into place, and returns the paths of all but the figures.
func (w *writer) commit(ctx context.Context) ([]string, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if _, err := w.batch.Commit(); err != nil {
		return nil, err
	}
	w.giveWarnings()
	var paths []string
	for _, name := range w.names {
		if path.Ext(name) != ".svg" {
			paths = append(paths, w.path(name))
		}
	}
	return paths, nil
}

func (w *writer) giveWarnings() {
	for _, warning := range w.warnings {
		if w.options.Warn != nil {
			w.options.Warn(warning)
		}
	}
	w.warnings = nil
}

// removeStale removes the files that were made from an earlier record and have not been made again.
func (w *writer) removeStale() error {
	reprints := reprintsFolder + "/*/"
	if w.earlier != nil && slices.Equal(w.earlier.Problems, w.quiz.Problems) {
		reprints = reprintsFolder + "/" + everyPaper + "-*/" // a reprint of some papers still holds
	}
	fresh := map[string]bool{}
	for _, name := range w.names {
		fresh[name] = true
	}
	var removed []string
	var faults []error
	for _, out := range outputs() {
		for _, pattern := range out.files {
			here, _ := fs.Glob(os.DirFS(w.dir), pattern)
			reprinted, _ := fs.Glob(os.DirFS(w.dir), reprints+pattern)
			for _, name := range slices.Concat(here, reprinted) {
				if fresh[name] {
					continue
				}
				if err := os.Remove(w.path(name)); err != nil {
					faults = append(faults, fmt.Errorf("%w; it is out of date, so delete it yourself", err))
				} else if path.Ext(name) != ".svg" {
					removed = append(removed, name)
				}
				for folder := path.Dir(name); folder != "." && os.Remove(w.path(folder)) == nil; { // only if it is empty
					folder = path.Dir(folder)
				}
			}
		}
	}
	if len(removed) > 0 {
		w.warn("removed from %s, as they no longer match the quiz: %s; name their formats in --format to make them again", w.dir, strings.Join(removed, ", "))
	}
	w.giveWarnings()
	return errors.Join(faults...)
}

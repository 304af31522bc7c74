package folder

import (
	"context"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"strings"

	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/render/keytable"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/gen/internal/render/pdf"
	"example.com/dotcross/gen/internal/render/qr"
	"example.com/dotcross/internal/atomicfile"
)

// A writer stages the files of one folder, and commits them together. Their names
// are relative to the folder, with slashes.
type writer struct {
	quiz    *deal.Quiz
	papers  []quiz.Paper // those to write
	byName  bool         // they were asked for one by one, so none stands for the others
	earlier *deal.Quiz   // the folder's record, if the quiz continues it
	dir     string
	home    string // where the printing of a PDF goes, if not in dir
	options Options

	emptySheets map[string]func() ([]byte, error) // by name

	changed     bool // the folder had another record
	keepPrinted bool // its papers and keys stay, though they are not made again
	keptRecord  bool // its record is replaced, and a copy is kept
	hadPages    bool // it had homework pages

	wantsTablePDF bool

	firstWeb *quiz.Web // of a new retake's first quiz

	table    keytable.Class
	lengths  []pdf.Length // of the papers, once they are printed
	printing string       // its ID, likewise
	batch    atomicfile.Batch
	names    []string // staged so far
	warnings []string // to give once the files are in place
}

func (w *writer) path(name string) string { return filepath.Join(w.dir, filepath.FromSlash(name)) }

// printed returns the papers to print. For the copier that is one.
func (w *writer) printed() []quiz.Paper {
	if w.byName {
		return w.papers
	}
	return w.quiz.Printed(w.papers)
}

// job returns the papers to print, and reports their progress as a task.
func (w *writer) job(task string) page.Job { return w.jobOf(w.printed(), task) }

func (w *writer) jobOf(papers []quiz.Paper, task string) page.Job {
	done := 0
	w.progress(task, done, len(papers))
	return page.Job{Quiz: &w.quiz.Record, Texts: w.quiz, Papers: papers, Language: w.quiz.Language, QR: qr.SVG, Done: func() {
		done++
		w.progress(task, done, len(papers))
	}}
}

func (w *writer) progress(task string, done, total int) {
	if w.options.Progress != nil {
		w.options.Progress(task, done, total)
	}
}

func (w *writer) warn(format string, args ...any) {
	w.warnings = append(w.warnings, fmt.Sprintf(format, args...))
}

// add stages a file.
func (w *writer) add(name string, write func(io.Writer) error) error {
	if err := w.checkReplaceable(name); err != nil {
		return err
	}
	err := w.batch.Add(w.path(name), write)
	w.names = append(w.names, name)
	return err
}

// addDurable stages a file that cannot be made again, and so must outlast a loss of power.
func (w *writer) addDurable(name string, data []byte) error {
	if err := w.checkReplaceable(name); err != nil {
		return err
	}
	w.names = append(w.names, name)
	return w.batch.AddDurable(w.path(name), data)
}

// checkReplaceable fails if a file is there and cannot be replaced.
func (w *writer) checkReplaceable(name string) error {
	// Windows cannot replace a file that a viewer has open. Finding that out
	// only while moving the files into place would leave old beside new.
	if f, err := os.OpenFile(w.path(name), os.O_WRONLY, 0); err == nil {
		_ = f.Close()
	} else if info, statErr := os.Stat(w.path(name)); statErr == nil && !info.IsDir() {
		return fmt.Errorf("cannot replace the file: %w; close the program that has it open, and check that it is not read-only", err)
	}
	return nil
}

func (w *writer) addBytes(name string, data []byte) error {
	return w.add(name, func(out io.Writer) error {
		_, err := out.Write(data)
		return err
	})
}

// commit moves the files into place, and returns the paths of all but the figures and the papers' homework pages.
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
		if !isFigure(name) && !isPage(name) {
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

// isFigure reports whether the named file is a figure or a picture beside Markdown.
func isFigure(name string) bool { return strings.HasSuffix(path.Dir(name), "-figures") }

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

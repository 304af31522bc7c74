package folder

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/intake/stack"
	"example.com/dotcross/gen/internal/marking/journal"
	"example.com/dotcross/gen/internal/printed"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/render/pdf"
	"example.com/dotcross/internal/browser"
)

// stagePrinting stages, in the quiz's own folder, what a scan of the papers will be read by.
func (w *writer) stagePrinting(result pdf.Result, papers io.ReadSeeker) error {
	if len(result.Unplaced) > 0 {
		w.warn("%s: the browser did not say where the boxes of %s are, so they cannot be marked from a scan; update it, or set %s to another Chrome, Edge or Chromium",
			w.path("papers.pdf"), strings.Join(result.Unplaced, ", "), browser.Setting)
	}
	dir, id := cmp.Or(w.home, w.dir), result.Printing.ID
	w.printing = id
	data, err := result.Printing.Bytes()
	if err != nil {
		return err
	}
	err = w.batch.Add(printed.PDFPath(dir, id), func(out io.Writer) error {
		if _, err := papers.Seek(0, io.SeekStart); err != nil {
			return err
		}
		_, err := io.Copy(out, papers)
		return err
	})
	if err != nil {
		return err
	}
	return w.batch.AddDurable(printed.Path(dir, id), data)
}

// keepPrintingIn has a reprint add its printing to the quiz in dir, which stays locked until unlock.
// If that folder cannot be written in, the printing stays with the reprint.
func (w *writer) keepPrintingIn(ctx context.Context, dir string) (unlock func()) {
	if !exists(filepath.Join(dir, quiz.RecordName)) {
		return func() {}
	}
	_, unlock, err := w.options.lock(ctx, dir)
	if err != nil {
		w.warn("before these papers are scanned, copy the files of %s into %s: %v", w.path(printed.Folder), filepath.Join(dir, printed.Folder), err)
		return func() {}
	}
	w.home = dir
	return unlock
}

// hasBeenScanned reports whether a quiz's folder has scans, or decisions of the marking desk.
func hasBeenScanned(dir string) bool {
	return exists(filepath.Join(dir, stack.Folder)) || exists(filepath.Join(dir, journal.Name))
}

// replacedPrintings is what a folder has printed of a quiz that another replaces.
type replacedPrintings struct {
	ids        []string // of the printings that have no paper of the new quiz
	kept, lost int      // the different papers that the new quiz has just as they were, and those that it has not
}

// replacedPrintings compares the folder's printings with the quiz that is about to be saved. One that cannot be read has none of its papers.
func (w *writer) replacedPrintings() (r replacedPrintings) {
	if w.earlier != nil {
		return r
	}
	ids, _ := printed.IDs(w.dir)
	seen := map[string]bool{}
	for _, id := range ids {
		printing, _ := printed.Read(w.dir, id)
		holds := false
		for _, paper := range printing.Papers {
			same := paper.IsOf(&w.quiz.Record)
			switch holds = holds || same; {
			case seen[paper.Deal]:
			case same:
				r.kept++
			default:
				r.lost++
			}
			seen[paper.Deal] = true
		}
		if !holds && id != w.printing {
			r.ids = append(r.ids, id)
		}
	}
	return r
}

// retire takes a replaced quiz's printings, scans and decisions out of use. They stay if some of its papers do,
// since marking passes over the pages of the others.
func (w *writer) retire(r replacedPrintings) error {
	defer w.giveWarnings()
	if r.kept > 0 || len(r.ids) == 0 && (w.earlier != nil || !w.changed) {
		if r.lost > 0 {
			w.warn("%d of the %d papers that were printed as PDF are not in the new quiz, so scans of them count for nobody; the others can still be scanned and marked", r.lost, r.lost+r.kept)
		}
		return nil
	}
	keep := w.keptRecord || hasBeenScanned(w.dir)
	if exists(w.path(stack.Folder)) || !w.keepsHandIns() {
		// The journal goes first. It names pages by ids that a new stack would use again.
		if err := w.setAside(ofReplacedQuiz, journal.Name, stack.Folder); err != nil {
			return err
		}
	}
	return w.retirePrintings(r.ids, keep)
}

// retirePrintings removes some printings, or with keep moves them to a folder of their own.
func (w *writer) retirePrintings(ids []string, keep bool) error {
	if len(ids) == 0 {
		return nil
	}
	var files []string
	for _, id := range ids {
		files = append(files, printed.Path(w.dir, id), printed.PDFPath(w.dir, id))
	}
	retire := os.Remove
	if keep {
		aside := w.path(w.asideName(printed.Folder))
		if err := os.Mkdir(aside, 0o755); err != nil {
			return err
		}
		retire = func(file string) error { return os.Rename(file, filepath.Join(aside, filepath.Base(file))) }
		w.warn("what %s had %s; it is kept in %s", w.path(printed.Folder), ofReplacedQuiz, aside)
	} else {
		w.warn("papers that were printed from the quiz that this one replaces can no longer be scanned; their files are removed from %s", w.path(printed.Folder))
	}
	var faults []error
	for _, file := range slices.DeleteFunc(files, func(file string) bool { return !exists(file) }) {
		faults = append(faults, retire(file))
	}
	_ = os.Remove(w.path(printed.Folder)) // only if it is empty
	return errors.Join(faults...)
}

package folder

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/quiz"
)

// asideName returns a free name, such as answers.old-1.csv, for a file that is replaced.
func (w *writer) asideName(name string) string {
	aside, ext := name, path.Ext(name)
	for n := 1; exists(w.path(aside)); n++ {
		aside = fmt.Sprintf("%s.old-%d%s", strings.TrimSuffix(name, ext), n, ext)
	}
	return aside
}

// Why a file is set aside.
const (
	markedBefore   = "was marked before the key changed"
	ofReplacedQuiz = "belongs to the quiz that this one replaces"
)

// setResultsAside renames what marking gave under another key, and says why. It
// may have been handed back, and must not pass for what the record now gives.
func (w *writer) setResultsAside(why string, others ...string) error {
	return w.setAside(why, append([]string{marksCSV, marksXLSX, "feedback.html", "feedback.pdf", "report.html", "report.pdf", eachFolder}, others...)...)
}

// setAside renames those of the files that the folder has, in order, and says why.
func (w *writer) setAside(why string, names ...string) error {
	defer w.giveWarnings()
	for _, name := range names {
		if aside := w.asideName(name); aside != name {
			if err := os.Rename(w.path(name), w.path(aside)); err != nil {
				return fmt.Errorf("%w; it %s, so close it or move it yourself", err, why)
			}
			w.warn("%s %s; it is kept as %s", w.path(name), why, w.path(aside))
		}
	}
	return nil
}

// removeStale removes the files that were made from an earlier record and have not been made again.
func (w *writer) removeStale() error {
	reprints := reprintsFolder + "/*/"
	if w.earlier != nil && slices.EqualFunc(w.earlier.Problems, w.quiz.Problems, quiz.Source.Equal) && w.earlier.Sheet.PrintsAs(w.quiz.Sheet) && len(w.earlier.Amendments) == len(w.quiz.Amendments) && addresses(w.earlier.Web) == addresses(w.quiz.Web) {
		reprints = reprintsFolder + "/" + everyPaper + "-*/" // a reprint of some papers still holds
	}
	fresh := map[string]bool{}
	for _, name := range w.names {
		fresh[name] = true
	}
	onlyPages := w.changesOnlyPages()
	var removed []string
	var faults []error
	lostPages := 0
	for _, out := range outputs() {
		if out.format == Web && !w.hadPages || out.format != Web && onlyPages {
			continue
		}
		for _, pattern := range out.files {
			here, _ := fs.Glob(os.DirFS(w.dir), pattern)
			reprinted, _ := fs.Glob(os.DirFS(w.dir), reprints+pattern)
			for _, name := range slices.Concat(here, reprinted) {
				if fresh[name] {
					continue
				}
				if err := os.Remove(w.path(name)); err != nil {
					faults = append(faults, fmt.Errorf("%w; it is out of date, so delete it yourself", err))
				} else if isPage(name) && path.Dir(name) == webFolder && fresh[webIndex] {
					lostPages++
				} else if isPage(name) {
					removed = append(removed, "pages in "+path.Dir(name))
				} else if !isFigure(name) {
					removed = append(removed, name)
				}
				for folder := path.Dir(name); folder != "." && os.Remove(w.path(folder)) == nil; { // only if it is empty
					folder = path.Dir(folder)
				}
			}
		}
	}
	if lostPages > 0 {
		w.warn("pages removed from %s, as their papers have changed or gone: %d. What is handed in from them cannot be marked here, so take them off your host, and give out the links in %s",
			w.path(webFolder), lostPages, w.path(linksName))
	}
	if len(removed) > 0 {
		w.warn("removed from %s, as they no longer match the quiz: %s; to make them again, give their formats in --format to \"dotcross quiz\" or \"dotcross reprint\"", w.dir, strings.Join(slices.Compact(removed), ", "))
	}
	w.giveWarnings()
	return errors.Join(faults...)
}

package folder

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/browser"
)

// A reprint goes by default in a folder such as reprints/7-ja or reprints/all-en.
const (
	reprintsFolder = "reprints"
	everyPaper     = "all"
)

// Reprint writes some papers and their keys again, or all if there are no
// numbers, and returns the paths. They go in out, or else in a folder within
// dir, the quiz's own, whose files stay as they are. A PDF adds its printing to dir.
//
// Homework pages are the exception. They are written in dir, for every paper, and the record takes their
// settings. Only pages in another language, or for out, go with the other reprints.
func (q *Quiz) Reprint(ctx context.Context, dir, out string, numbers []int, layout quiz.Layout, o Options) ([]string, error) {
	w, err := q.reprinter(dir, out, numbers, layout, o)
	if err != nil {
		return nil, err
	}
	defer w.batch.Discard()
	apart := out != "" || w.quiz.Language != q.Language
	var paths []string
	var noBrowser error
	if o.Web.hasAddress() || slices.Contains(o.Formats, Web) && (!apart || q.Web == nil) {
		if paths, noBrowser = q.setAsHomework(ctx, dir, o); paths == nil || noBrowser != nil && !errors.Is(noBrowser, browser.ErrNotFound) {
			return paths, noBrowser
		}
		w.quiz.Web = q.Web
		onlyAddresses := len(o.Formats)+len(numbers) == 0 && layout == quiz.Layout{}
		onlyPages := len(o.Formats) > 0 && !slices.ContainsFunc(o.Formats, func(f Format) bool { return f != Web })
		if !apart && (onlyAddresses || onlyPages) {
			return paths, noBrowser
		}
	}
	ctx, unlock, err := o.lock(ctx, cmp.Or(out, dir))
	if err != nil {
		return paths, err
	}
	defer unlock()
	reprinted, err := w.reprint(ctx, dir, len(numbers) == 0, apart)
	return append(paths, reprinted...), cmp.Or(err, noBrowser)
}

// reprinter returns the writer of a reprint, or says why there can be none.
func (q *Quiz) reprinter(dir, out string, numbers []int, layout quiz.Layout, o Options) (*writer, error) {
	printed := *q.Quiz
	if err := printed.SetLayout(layout); err != nil {
		return nil, err
	}
	w := &writer{quiz: &printed, earlier: q.Quiz, dir: out, options: o, byName: len(numbers) > 0}
	numbers = slices.Compact(slices.Sorted(slices.Values(numbers)))
	for _, number := range numbers {
		paper, err := q.Paper(number)
		if err != nil {
			return nil, err
		}
		w.papers = append(w.papers, paper)
	}
	if len(numbers) == 0 {
		w.papers = printed.Papers
	}
	if out == "" {
		w.dir = filepath.Join(dir, reprintsFolder, selectionName(numbers)+"-"+printed.Language)
	}
	return w, nil
}

// reprint writes the papers, by default in the formats of the quiz in dir. What is for the whole
// class is written only with all of them, and homework pages only if they are to be apart from the quiz's own.
func (w *writer) reprint(ctx context.Context, dir string, all, apart bool) ([]string, error) {
	if exists(w.path(quiz.RecordName)) {
		return nil, fmt.Errorf("%s holds a quiz, whose papers the reprint would replace; choose another folder with -o", w.dir)
	}
	w.warnings = w.quiz.Notices(w.quiz.Language)

	formats, noBrowser := w.formats(dir)
	pages := slices.DeleteFunc(outputs(), func(out output) bool {
		if out.format == Web {
			return out.files[0] != webIndex
		}
		return !slices.Contains([]Format{Markdown, HTML, PDF}, out.format) || !all && !strings.HasPrefix(out.files[0], "papers.")
	})
	formats = slices.DeleteFunc(formats, func(f Format) bool {
		reprintable := slices.ContainsFunc(pages, func(out output) bool { return out.format == f })
		return f == Web && (!apart || w.quiz.Web == nil) || len(w.options.Formats) == 0 && !reprintable
	})
	if len(formats) == 0 {
		formats = []Format{HTML}
	}
	if slices.Contains(formats, PDF) {
		defer w.keepPrintingIn(ctx, dir)()
	}
	if err := w.write(ctx, pages, formats); err != nil {
		return nil, err
	}
	paths, err := w.commit(ctx)
	if err != nil {
		return nil, err
	}
	return paths, noBrowser
}

// selectionName names a choice of papers by their numbers alone, which suit any file system.
func selectionName(numbers []int) string {
	if len(numbers) == 0 {
		return everyPaper
	}
	names := make([]string, len(numbers))
	for i, number := range numbers {
		names[i] = strconv.Itoa(number)
	}
	name := strings.Join(names, "+")
	if len(name) > 30 {
		return names[0] + "+more-" + deal.Code("", name)
	}
	return name
}

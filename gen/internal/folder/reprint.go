package folder

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/quiz"
)

// A reprint goes by default in a folder such as reprints/7-ja or reprints/all-en.
const (
	reprintsFolder = "reprints"
	everyPaper     = "all"
)

// Reprint writes some papers and their keys again, or all if there are no
// numbers, and returns the paths. They go in out, or else in a folder within
// dir, the quiz's own, whose files stay as they are.
func (q *Quiz) Reprint(ctx context.Context, dir, out string, numbers []int, layout quiz.Layout, o Options) ([]string, error) {
	printed := *q.Quiz
	if err := printed.SetLayout(layout); err != nil {
		return nil, err
	}
	w := &writer{quiz: &printed, earlier: q.Quiz, dir: out, options: o}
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
	ctx, unlock, err := o.lock(ctx, cmp.Or(out, dir))
	if err != nil {
		return nil, err
	}
	defer unlock()
	defer w.batch.Discard()
	if exists(w.path(quiz.RecordName)) {
		return nil, fmt.Errorf("%s holds a quiz, whose papers the reprint would replace; choose another folder with -o", w.dir)
	}
	w.warnings = printed.Notices(printed.Language)

	formats, noBrowser := w.formats(dir)
	pages := slices.DeleteFunc(outputs(), func(out output) bool {
		return !slices.Contains([]Format{Markdown, HTML, PDF}, out.format) || len(numbers) > 0 && !strings.HasPrefix(out.files[0], "papers.")
	})
	if len(o.Formats) == 0 {
		formats = slices.DeleteFunc(formats, func(f Format) bool {
			return !slices.ContainsFunc(pages, func(out output) bool { return out.format == f })
		})
	}
	if len(formats) == 0 {
		formats = []Format{HTML}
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

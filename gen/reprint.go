package gen

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.com/dotcross/gen/internal/quiz"
)

// A reprint goes by default in a folder such as reprints/7-ja or reprints/all-en.
const (
	reprintsFolder = "reprints"
	everyPaper     = "all"
)

// ReprintOptions say what Reprint writes. Whatever is left empty is as the quiz was first printed.
type ReprintOptions struct {
	Papers   []int // their numbers, as Find gives them; all of them if empty
	Language string
	PageSize PageSize
	Duplex   *bool
	Folder   string // to write in; by default one within the quiz's, such as reprints/7-ja
	Formats  []Format
	// Progress and Warn are as in SaveOptions.
	Progress func(task string, done, total int)
	Warn     func(message string)
}

// Reprint writes papers and their keys again, and returns the paths. It leaves
// the quiz's own files, which are in dir, as they are.
func (q *Quiz) Reprint(ctx context.Context, dir string, o ReprintOptions) ([]string, error) {
	printed := *q.quiz
	if o.Duplex != nil {
		printed.Duplex = *o.Duplex
	}
	if err := setLayout(&printed, o.Language, o.PageSize, printed.Duplex); err != nil {
		return nil, err
	}
	s := &saving{quiz: &printed, earlier: q.quiz, dir: o.Folder, options: SaveOptions{Formats: o.Formats, Progress: o.Progress, Warn: o.Warn}}
	defer s.batch.Discard()
	numbers := slices.Compact(slices.Sorted(slices.Values(o.Papers)))
	for _, number := range numbers {
		paper, err := q.paper(number)
		if err != nil {
			return nil, err
		}
		s.papers = append(s.papers, paper)
	}
	if len(numbers) == 0 {
		s.papers = printed.Papers
	}
	if s.dir == "" {
		s.dir = filepath.Join(dir, reprintsFolder, selectionName(numbers)+"-"+printed.Language)
	}
	if exists(s.path(quiz.RecordName)) {
		return nil, fmt.Errorf("%s holds a quiz, whose papers the reprint would replace; choose another folder with -o", s.dir)
	}
	s.warnings = printed.Notices(printed.Language)

	formats, noBrowser := s.formats(dir)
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
	if err := s.write(ctx, pages, formats); err != nil {
		return nil, err
	}
	paths, err := s.commit(ctx)
	if err != nil {
		return nil, err
	}
	return paths, noBrowser
}

func (q *Quiz) paper(number int) (quiz.Paper, error) {
	papers := q.quiz.Papers
	i, found := slices.BinarySearchFunc(papers, number, func(p quiz.Paper, number int) int { return p.Number - number })
	if !found {
		return quiz.Paper{}, fmt.Errorf("the quiz has no paper %d; its first is %d and its last is %d", number, papers[0].Number, papers[len(papers)-1].Number)
	}
	return papers[i], nil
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
		return names[0] + "+more-" + quiz.Code("", name)
	}
	return name
}

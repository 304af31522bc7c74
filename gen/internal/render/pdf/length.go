package pdf

import (
	"context"
	"fmt"
	"slices"

	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/internal/browser"
)

// A Length is the pages of one paper or key, without fillers.
type Length struct {
	Questions int
	Answers   int // those of a student's answer sheet, which is handed in without the questions
}

// Pages returns the number of pages, which is that of sheets printed on one side.
func (l Length) Pages() int { return l.Questions + l.Answers }

// DuplexSheets returns the number of sheets printed on both sides.
func (l Length) DuplexSheets() int { return (l.Questions+1)/2 + (l.Answers+1)/2 }

// Measure prints the job's papers, which should be few, only to find their lengths.
func Measure(ctx context.Context, printer *browser.Printer, job page.Job) ([]Length, error) {
	b := batch{job: job, side: page.Paper}
	err := job.Articles(ctx, func(_ int, sides [2][]byte) error {
		b.articles = append(b.articles, sides[page.Paper])
		return nil
	})
	if err != nil {
		return nil, err
	}
	pdf, err := printer.Print(ctx, b.html())
	if err != nil {
		return nil, err
	}
	pages, err := browser.ReadPDF(pdf)
	if err != nil {
		return nil, err
	}
	return b.lengths(pages.Count, pages.Anchors)
}

// lengths shares a batch's printed pages out among its papers.
func (b batch) lengths(pages int, anchors map[string]int) ([]Length, error) {
	lengths := make([]Length, len(b.job.Papers))
	end := pages + 1
	for i := range slices.Backward(lengths) {
		start, answers := anchors[paperAnchor(i)], anchors[answersAnchor(i)]
		if start == 0 || start >= end || i == 0 && start != 1 {
			return nil, fmt.Errorf("the browser did not say where each paper starts; update it, or set %s to another Chrome, Edge or Chromium", browser.Setting)
		}
		if b.side == page.Key || answers <= start || answers >= end {
			answers = end
		}
		lengths[i], end = Length{answers - start, end - answers}, start
	}
	return lengths, nil
}

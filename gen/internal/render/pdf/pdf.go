// Package pdf prints papers and keys as PDF, ready for the copier.
//
// A browser cannot say how long each paper is until it has printed it. So the
// papers are printed with empty margins, and measured from the PDF's anchors.
// The margins and the fillers are then printed on pages of their own, which
// costs little, and each page of a paper is laid over its margins. Both go a
// batch at a time, so the browser's memory does not grow with the class.
//
// The first pass also tells where each box is. That settles the printing's ID,
// so the second can stamp each page with the marks and the code that a scan needs.
package pdf

import (
	"context"
	"crypto/sha256"
	"errors"
	"hash"
	"io"
	"slices"

	"example.com/dotcross/gen/internal/printed"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/internal/browser"
	"example.com/dotcross/internal/parallel"
	"example.com/dotcross/internal/words"
)

// These do not depend on the machine, so that the file does not. Each batch repeats the fonts.
const (
	batchProblems = 100 // the most in a batch, unless it is one paper
	marginPapers  = 50  // the most whose margins are printed together
)

// batchesAhead is how many batches are in hand at once: enough to keep the printer busy.
const batchesAhead = 3

// A Cut is a problem that is taller than a page, and so runs over a page break.
type Cut struct {
	Side    page.Side
	Problem string // its id
	Papers  []int  // the numbers of those on which it does
}

// A Result is what printing found out.
type Result struct {
	Lengths  []Length // of each of the job's papers
	Cuts     []Cut
	Printing printed.Printing // of the papers
	Unplaced []string         // the ids of the blanks that have a box that the browser did not report
}

// Write prints the job's papers and its keys, each as one PDF; if keys is nil, only the papers.
// It tells progress how many papers are done, at the start and after each batch.
func Write(ctx context.Context, printer *browser.Printer, job page.Job, papers, keys io.Writer, progress func(done int)) (Result, error) {
	job.Locate = true
	p := printing{printer: printer, job: job, digest: sha256.New(), files: []*browser.Joiner{browser.NewJoiner(papers)}}
	if keys != nil {
		p.files = append(p.files, browser.NewJoiner(keys))
	}
	if err := p.printPapers(ctx, progress); err != nil {
		return Result{}, err
	}
	described, err := p.describe()
	if err != nil {
		return Result{}, err
	}
	if err := p.printMargins(ctx, described); err != nil {
		return Result{}, err
	}
	title := job.Quiz.Sheet.Title.In(job.Language)
	titles := [2]string{title, title + " – " + words.Get(job.Language, "page.key")}
	for side, file := range p.files {
		err = errors.Join(err, file.Close(titles[side]))
	}
	return Result{p.lengths, p.cuts, described, p.unplaced}, err
}

// A printing is a job on its way into its files.
type printing struct {
	printer  *browser.Printer
	job      page.Job
	files    []*browser.Joiner // by side
	stacks   [2][]stack        // by side, for each paper so far
	lengths  []Length          // of the papers' side
	cuts     []Cut
	digest   hash.Hash // of all that the papers say
	unplaced []string
}

func (p *printing) printPapers(ctx context.Context, progress func(done int)) error {
	type part struct {
		batches [2]batch
		pdfs    [2][]byte
	}
	parts := slices.Collect(slices.Chunk(p.job.Papers, max(1, batchProblems/max(1, len(p.job.Quiz.Problems)))))
	progress(0)
	return parallel.AtMost(ctx, batchesAhead, len(parts), func(i int) (out part, err error) {
		job := p.job
		job.Papers = parts[i]
		out.batches = [2]batch{{job: job, side: page.Paper}, {job: job, side: page.Key}}
		err = job.Articles(ctx, func(i int, sides [2][]byte) error {
			for side, article := range sides {
				out.batches[side].articles = append(out.batches[side].articles, withAnchors(article, i))
			}
			return nil
		})
		if err == nil {
			out.pdfs, err = p.printSides(ctx, func(side page.Side) []byte { return out.batches[side].html() })
		}
		return out, err
	}, func(_ int, out part) error {
		for side, file := range p.files {
			pages, anchors, err := file.Hold(out.pdfs[side])
			if err != nil {
				return err
			}
			b := out.batches[side]
			lengths, err := b.lengths(len(pages), anchors)
			if err != nil {
				return err
			}
			if b.side == page.Paper {
				p.lengths = append(p.lengths, lengths...)
				p.note(b, b.stacks(pages, lengths))
			}
			p.stacks[side], p.cuts = append(p.stacks[side], b.stacks(pages, lengths)...), b.addCuts(p.cuts, anchors)
		}
		progress(len(p.stacks[page.Paper]))
		return nil
	})
}

func (p *printing) printMargins(ctx context.Context, described printed.Printing) error {
	parts := slices.Collect(slices.Chunk(p.job.Papers, marginPapers))
	stacks := func(side page.Side, i int) []stack { return p.stacks[side][i*marginPapers:][:len(parts[i])] }
	return parallel.AtMost(ctx, batchesAhead, len(parts), func(i int) ([2][]byte, error) {
		job := p.job
		job.Papers = parts[i]
		return p.printSides(ctx, func(side page.Side) []byte { return marginsHTML(job, side, stacks(side, i)) })
	}, func(i int, pdfs [2][]byte) error {
		var stamps [2][]browser.Stamp
		var err error
		if stamps[page.Paper], err = stampsOf(described, described.Papers[i*marginPapers:][:len(parts[i])]); err != nil {
			return err
		}
		for side, file := range p.files {
			if err := file.AddOver(pdfs[side], slices.Concat(stacks(page.Side(side), i)...), stamps[side]...); err != nil {
				return err
			}
		}
		return nil
	})
}

// printSides prints a page for each file, side by side.
func (p *printing) printSides(ctx context.Context, html func(page.Side) []byte) (pdfs [2][]byte, err error) {
	err = parallel.InOrder(ctx, len(p.files), func(side int) ([]byte, error) {
		return p.printer.Print(ctx, html(page.Side(side)))
	}, func(side int, pdf []byte) error {
		pdfs[side] = pdf
		return nil
	})
	return pdfs, err
}

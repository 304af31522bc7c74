// Package pdf prints papers and keys as PDF, ready for the copier.
//
// A browser cannot say how long each paper is until it has printed it. So the
// papers are printed on a guess at their lengths, measured from the PDF's
// anchors, and printed again if the guess was wrong. They go a batch at a
// time, so the browser's memory does not grow with the class.
package pdf

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"html"
	"io"
	"slices"

	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/internal/browser"
	"example.com/dotcross/internal/parallel"
	"example.com/dotcross/internal/words"
)

// A batch has at most this many problems, unless it is one paper.
const batchProblems = 200

// A Cut is a problem that is taller than a page, and so runs over a page break.
type Cut struct {
	Side    page.Side
	Problem string // its id
	Papers  []int  // the numbers of those on which it does
}

// Write prints the job's papers and its keys, each as one PDF. It tells
// progress how many papers are done, at the start and after each batch.
func Write(ctx context.Context, job page.Job, papers, keys io.Writer, progress func(done int)) ([]Cut, error) {
	files := [2]*browser.Joiner{browser.NewJoiner(papers), browser.NewJoiner(keys)}
	var cuts []Cut
	var guess [2]int
	done := 0
	progress(done)
	for part := range slices.Chunk(job.Papers, max(1, batchProblems/len(job.Quiz.Problems))) {
		batches := [2]batch{{job: job, side: page.Paper}, {job: job, side: page.Key}}
		for side := range batches {
			batches[side].job.Papers = part
		}
		err := batches[0].job.Articles(ctx, func(i int, sides [2][]byte) error {
			for side, article := range sides {
				batches[side].articles = append(batches[side].articles, withAnchors(article, i))
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
		err = parallel.InOrder(ctx, len(batches), func(side int) (printed, error) {
			return batches[side].settle(ctx, guess[side])
		}, func(side int, p printed) error {
			guess[side] = slices.Sorted(slices.Values(p.lengths))[len(part)/2]
			cuts = batches[side].addCuts(cuts, p.anchors)
			return files[side].Add(p.pdf)
		})
		if err != nil {
			return nil, err
		}
		done += len(part)
		progress(done)
	}
	title := job.Quiz.Sheet.Title.In(job.Language)
	return cuts, errors.Join(files[page.Paper].Close(title), files[page.Key].Close(title+" – "+words.Get(job.Language, "page.key")))
}

// A batch is one side of some papers.
type batch struct {
	job      page.Job
	side     page.Side
	articles [][]byte
}

type printed struct {
	pdf     []byte
	anchors map[string]int
	lengths []int // of each paper in pages, without the blank one that duplex may add
}

// settle prints until the page counts in the margins are true. Guess is the
// likely length of a paper, or 0 if there is none yet.
func (b batch) settle(ctx context.Context, guess int) (printed, error) {
	if guess == 0 && len(b.articles) > 2 {
		first := b
		first.job.Papers, first.articles = b.job.Papers[:1], b.articles[:1]
		p, err := first.print(ctx, []int{1})
		if err != nil {
			return p, err
		}
		guess = p.lengths[0]
	}
	lengths := slices.Repeat([]int{max(guess, 1)}, len(b.articles))
	for range 3 {
		p, err := b.print(ctx, lengths)
		if err != nil || slices.Equal(p.lengths, lengths) {
			return p, err
		}
		lengths = p.lengths
	}
	return printed{}, fmt.Errorf("the browser lays the pages out differently each time; update it, or set %s to another Chrome, Edge or Chromium", browser.Setting)
}

// print prints the papers as if they had the given lengths, and measures them.
func (b batch) print(ctx context.Context, lengths []int) (printed, error) {
	pdf, err := browser.PrintPDF(ctx, b.html(lengths))
	if err != nil {
		return printed{}, err
	}
	pages, err := browser.ReadPDF(pdf)
	if err != nil {
		return printed{}, err
	}
	p := printed{pdf, pages.Anchors, make([]int, len(lengths))}
	end := pages.Count + 1
	for i := range slices.Backward(lengths) {
		start := pages.Anchors[paperAnchor(i)]
		if p.lengths[i] = end - start; b.padded(lengths[i]) {
			p.lengths[i]--
		}
		if end = start; start == 0 || p.lengths[i] < 1 {
			return p, fmt.Errorf("the browser did not say where each paper starts; update it, or set %s to another Chrome, Edge or Chromium", browser.Setting)
		}
	}
	return p, nil
}

// padded reports whether a paper of this length needs a blank page to fill its last sheet.
func (b batch) padded(length int) bool { return b.job.Quiz.Duplex && length%2 == 1 }

func (b batch) html(lengths []int) []byte {
	totals := slices.Clone(lengths)
	var body, links bytes.Buffer
	for i, article := range b.articles {
		body.Write(article)
		if b.padded(lengths[i]) {
			totals[i]++
			fmt.Fprintf(&body, `<div class="paper filler" style="page:p%d">%s</div>`, i+1, html.EscapeString(words.Get(b.job.Language, "class.blank-page")))
		}
		// The browser records only the anchors that something links to.
		fmt.Fprintf(&links, `<a href="#%s"></a>`, paperAnchor(i))
		for j := range b.job.Papers[i].Problems {
			fmt.Fprintf(&links, `<a href="#%s"></a><a href="#%s"></a>`, problemAnchor("top", i, j), problemAnchor("end", i, j))
		}
	}
	return fmt.Appendf(nil, "%s%s<nav hidden>%s</nav>%s", b.job.Opening(b.side, totals), &body, &links, page.Closing)
}

func paperAnchor(i int) string { return fmt.Sprint("paper-", i+1) }

func problemAnchor(edge string, i, j int) string { return fmt.Sprintf("%s-%d-%d", edge, i, j) }

// withAnchors marks the top and the end of each problem of paper i. A
// teacher's text is escaped, so every section is a problem. The end's mark is
// just inside it, since the very foot of a page counts as the top of the next.
func withAnchors(article []byte, i int) []byte {
	var out bytes.Buffer
	for j := 0; ; j++ {
		before, rest, found := bytes.Cut(article, []byte("<section "))
		if out.Write(before); !found {
			return out.Bytes()
		}
		inside, after, _ := bytes.Cut(rest, []byte("</section>"))
		fmt.Fprintf(&out, `<section id="%s" %s<div id="%s" style="margin-top:-2mm;height:2mm"></div></section>`, problemAnchor("top", i, j), inside, problemAnchor("end", i, j))
		article = after
	}
}

func (b batch) addCuts(cuts []Cut, anchors map[string]int) []Cut {
	for i, paper := range b.job.Papers {
		for j, e := range paper.Problems {
			if anchors[problemAnchor("top", i, j)] == anchors[problemAnchor("end", i, j)] {
				continue
			}
			at := slices.IndexFunc(cuts, func(c Cut) bool { return c.Side == b.side && c.Problem == e.ID })
			if at < 0 {
				at, cuts = len(cuts), append(cuts, Cut{Side: b.side, Problem: e.ID})
			}
			cuts[at].Papers = append(cuts[at].Papers, paper.Number)
		}
	}
	return cuts
}

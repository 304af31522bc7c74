package pdf

import (
	"bytes"
	"fmt"
	"slices"

	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/internal/browser"
)

// bareMargins leaves the margins empty, and so needs no named pages, which are slow to lay out.
const bareMargins = `<style>
* { page: auto !important }
.paper ~ .paper { break-before: page }
@page { @top-left { content: none } @top-center { content: none } @top-right { content: none } }
@page { @bottom-left { content: none } @bottom-center { content: none } @bottom-right { content: none } }
</style>`

// A batch is one side of some papers.
type batch struct {
	job      page.Job
	side     page.Side
	articles [][]byte
}

// html returns the papers with nothing in their margins.
func (b batch) html() []byte {
	var links bytes.Buffer
	for i, paper := range b.job.Papers {
		// The browser records only the anchors that something links to.
		fmt.Fprintf(&links, `<a href="#%s"></a><a href="#%s"></a>`, paperAnchor(i), answersAnchor(i))
		for j := range paper.Problems {
			fmt.Fprintf(&links, `<a href="#%s"></a><a href="#%s"></a>`, problemAnchor("top", i, j), problemAnchor("end", i, j))
		}
	}
	return fmt.Appendf(nil, "%s%s<style>%s</style>%s<nav hidden>%s</nav>%s", b.job.Opening(b.side, nil), bareMargins, page.LocateCSS(), bytes.Join(b.articles, nil), &links, page.Closing)
}

// A stack is the pages of one paper in order. A nil page is a filler, which duplex adds.
type stack []*browser.Page

// stacks deals a batch's printed pages out to its papers.
func (b batch) stacks(pages []browser.Page, lengths []Length) []stack {
	stacks := make([]stack, len(lengths))
	for i, l := range lengths {
		for _, n := range []int{l.Questions, l.Answers} {
			for range n {
				stacks[i], pages = append(stacks[i], &pages[0]), pages[1:]
			}
			stacks[i] = b.padded(stacks[i])
		}
	}
	return stacks
}

// padded fills the last sheet of a duplex stack, so that what follows starts a sheet.
func (b batch) padded(s stack) stack {
	if b.job.Quiz.Duplex && len(s)%2 == 1 {
		return append(s, nil)
	}
	return s
}

func paperAnchor(i int) string { return fmt.Sprint("paper-", i+1) }

func answersAnchor(i int) string { return fmt.Sprint("answers-", i+1) }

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

package pdf

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"math"
	"slices"

	"example.com/dotcross/gen/internal/printed"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/gen/internal/render/qr"
	"example.com/dotcross/internal/browser"
)

// note takes account of a batch of printed papers: what they say, and any box that the browser has not reported.
func (p *printing) note(b batch, stacks []stack) {
	fmt.Fprint(p.digest, b.job.Opening(page.Paper, nil))
	for i, article := range b.articles {
		_, _ = p.digest.Write(article)
		reported := map[string]bool{}
		for _, held := range stacks[i] {
			for _, area := range areasOf(held) {
				reported[area.Name] = true
			}
		}
		for _, name := range page.Areas(article) {
			if reported[name] {
				continue
			}
			for _, box := range page.ParseArea(name) {
				if !slices.Contains(p.unplaced, box.Blank) {
					p.unplaced = append(p.unplaced, box.Blank)
				}
			}
		}
	}
}

// areasOf returns what is on a page of each of its areas. A filler has none.
func areasOf(held *browser.Page) (areas []browser.Area) {
	const least = 1 // millimetre; a sliver that a page break leaves holds no writing
	if held == nil {
		return nil
	}
	for _, a := range held.Areas {
		x, y := printed.Round(max(a.X, 0)), printed.Round(max(a.Y, 0))
		a.Rect = browser.Rect{X: x, Y: y, W: printed.Round(min(a.X+a.W, held.Width) - x), H: printed.Round(min(a.Y+a.H, held.Height) - y)}
		if a.W >= least && a.H >= least {
			areas = append(areas, a)
		}
	}
	return areas
}

// joinLines makes one area of the ruled lines of an answer, as far as each is just below the last.
func joinLines(areas []browser.Area) (joined []browser.Area) {
	const near = 1 // millimetre
	for _, a := range areas {
		i := slices.IndexFunc(joined, func(above browser.Area) bool {
			return above.Name == a.Name && math.Abs(above.X-a.X) < near && math.Abs(above.Y+above.H-a.Y) < near
		})
		if i < 0 {
			joined = append(joined, a)
		} else {
			joined[i].Rect = browser.Rect(printed.Rect(joined[i].Rect).Union(printed.Rect(a.Rect)))
		}
	}
	return joined
}

// needsNameLine reports whether a page could be anybody's, and has no head to write a name in.
func needsNameLine(paper quiz.Paper, held *browser.Page) bool {
	return page.IsShared(paper) && len(paper.Problems) > 0 && held != nil &&
		!slices.ContainsFunc(held.Areas, func(a browser.Area) bool { return a.Name == page.NameArea })
}

// describe says where everything is on the printed papers. The ID is a digest of that and of all that they say.
func (p *printing) describe() (printed.Printing, error) {
	first := p.stacks[page.Paper][0][0]
	described := printed.Printing{Frame: printed.NewFrame(first.Width, first.Height)}
	inPDF := 0
	for i, paper := range p.job.Papers {
		out := printed.Paper{Number: paper.Number, Code: paper.Code, Deal: printed.Deal(p.job.Quiz, paper), Shared: page.IsShared(paper)}
		if paper.Code == "" {
			out.Number = 0
		}
		for _, held := range p.stacks[page.Paper][i] {
			out.Pages, inPDF = append(out.Pages, p.describePage(paper, held, inPDF)), inPDF+1
		}
		if len(out.Pages) > printed.MaxPages {
			return described, fmt.Errorf("paper %d has %d pages, and one paper can have %d; split the sheet", paper.Number, len(out.Pages), printed.MaxPages)
		}
		if err := json.NewEncoder(p.digest).Encode(out); err != nil {
			return described, err
		}
		described.Papers = append(described.Papers, out)
	}
	fmt.Fprint(p.digest, described.Frame)
	described.ID = printed.NewID([sha256.Size]byte(p.digest.Sum(nil)))
	return described, nil
}

func (p *printing) describePage(paper quiz.Paper, held *browser.Page, inPDF int) printed.Page {
	out := printed.Page{InPDF: inPDF, Filler: held == nil}
	if needsNameLine(paper, held) {
		out.Name = new(p.job.NameLine())
	}
	for _, area := range joinLines(areasOf(held)) {
		rect := printed.Rect(area.Rect)
		if area.Name == page.NameArea {
			if out.Name != nil {
				rect = rect.Union(*out.Name)
			}
			out.Name = &rect
		}
		for _, box := range page.ParseArea(area.Name) {
			box.Rect = rect
			out.Boxes = append(out.Boxes, box)
		}
	}
	return out
}

// stampsOf returns the corner marks and the code of each page of some of a printing's papers.
func stampsOf(p printed.Printing, papers []printed.Paper) (stamps []browser.Stamp, err error) {
	var discs []browser.Rect
	for _, centre := range p.Frame.Marks {
		r := p.Frame.MarkRadius
		discs = append(discs, browser.Rect{X: centre.X - r, Y: centre.Y - r, W: 2 * r, H: 2 * r})
	}
	for _, paper := range papers {
		for n := range paper.Pages {
			runs, err := qr.Tag(printed.Tag{Printing: p.ID, Paper: paper.Number, Page: n + 1}, p.Frame.Code)
			if err != nil {
				return nil, err
			}
			stamp := browser.Stamp{Discs: discs}
			for _, run := range runs {
				stamp.Rects = append(stamp.Rects, browser.Rect(run))
			}
			stamps = append(stamps, stamp)
		}
	}
	return stamps, nil
}

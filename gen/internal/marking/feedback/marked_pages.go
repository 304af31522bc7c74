package feedback

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"fmt"
	"html/template"
	"slices"

	"example.com/dotcross/gen/internal/marking/grade"
	"example.com/dotcross/gen/internal/marking/scanned"
	"example.com/dotcross/gen/internal/printed"
	"example.com/dotcross/gen/internal/question"
)

// A markedPage is one of a student's scanned pages, with what a teacher's pen would have added.
type markedPage struct {
	Job
	scanned.Page
	Result      grade.Result
	Lost        bool // its picture cannot be had
	Ticks       []tick
	Corrections []correction
	Notes       []note
}

// An outcome is how an answer went. Each has a sign, a name and a class of its own.
type outcome string

const (
	right   outcome = "right"
	part    outcome = "part"
	wrong   outcome = "wrong"
	pending outcome = "pending"
)

// Outcomes returns them all, for the legend.
func (markedPage) Outcomes() []outcome { return []outcome{right, part, wrong, pending} }

// A tick is the sign and the points of an answer.
type tick struct {
	grade.Score
	Area  printed.Rect // of the answer's boxes
	Label printed.Rect // where it is written
	Note  int          // its number on the page, from 1; 0 if it has none
}

// Outcome says which sign it has.
func (t tick) Outcome() outcome {
	switch {
	case t.Pending > 0:
		return pending
	case t.Earned == t.Max:
		return right
	case t.Earned == 0:
		return wrong
	}
	return part
}

// Points returns what is written beside the sign, such as 1/2.
func (t tick) Points() string {
	if t.Pending > 0 {
		return "?/" + t.Max.String()
	}
	return t.Earned.String() + "/" + t.Max.String()
}

// A correction is the right value of a box that does not hold it.
type correction struct {
	Area, Label printed.Rect // the box, and where the value is written
	Right       template.HTML
	letters     int // that it takes on one line
}

// A note is what there is to say about an answer, and no room for beside it.
type note struct {
	place
	Number, Problem int
	Right           template.HTML
	Why             []template.HTML
	Comments        []string
}

// At returns the CSS that lays an element over an area of the page.
func (p markedPage) At(r printed.Rect) template.CSS {
	x, y := 100/p.Frame.Width, 100/p.Frame.Height
	return template.CSS(fmt.Sprintf("left:%.2f%%;top:%.2f%%;width:%.2f%%;height:%.2f%%", r.X*x, r.Y*y, r.W*x, r.H*y))
}

// pictureMark stands for a page's picture while its layout is filled in, which would be slow to escape it.
const pictureMark = `src="scan"`

// writeMarkedPages writes each of a student's own scanned pages.
func (j Job) writeMarkedPages(out *bytes.Buffer, r grade.Result) error {
	pages := make([]markedPage, len(r.Pages))
	for i, scan := range r.Pages {
		pages[i] = markedPage{Job: j, Page: scan, Result: r}
	}
	for _, p := range r.Problems {
		if err := j.markProblem(pages, p); err != nil {
			return err
		}
	}
	for _, p := range pages {
		file, picture := j.Picture(p.ID)
		if p.Lost = picture == nil; !p.Lost {
			p.findRoom(picture)
		}
		var html bytes.Buffer
		if err := layouts().ExecuteTemplate(&html, "marked-page", p); err != nil {
			return err
		}
		before, after, found := bytes.Cut(html.Bytes(), []byte(pictureMark))
		if out.Write(before); found {
			fmt.Fprintf(out, `src="data:image/jpeg;base64,%s"%s`, base64.StdEncoding.EncodeToString(file), after)
		}
	}
	return nil
}

func (j Job) markProblem(pages []markedPage, p grade.Problem) error {
	var q *question.Question
	var places map[string]place
	ticked := false
	for _, a := range p.Answers {
		first := slices.IndexFunc(pages, func(page markedPage) bool { return len(page.boxes(a)) > 0 })
		if first < 0 {
			continue
		}
		var n note
		if lost(p, a) || len(a.Comments) > 0 {
			var err error
			if q == nil {
				if q, places, err = j.wordingWithPlaces(p); err != nil {
					return err
				}
			}
			if n, err = j.correct(pages, q, p, a); err != nil {
				return err
			}
		}
		page := &pages[first]
		if n.Right != "" || len(n.Why)+len(n.Comments) > 0 {
			n.place, n.Number, n.Problem = places[a.Key.Name], len(page.Notes)+1, p.Number
			page.Notes = append(page.Notes, n)
		}
		switch {
		case p.Whole && !ticked: // its answers have no scores of their own
			page.tick(a, p.Score, n.Number)
			ticked = true
		case a.Max > 0 || n.Number > 0:
			page.tick(a, a.Score, n.Number)
		}
	}
	return nil
}

// boxes returns where an answer is written on the page.
func (p *markedPage) boxes(a grade.Answer) []scanned.Place {
	return slices.DeleteFunc(slices.Clone(a.Places), func(at scanned.Place) bool { return at.Page != p.ID || at.Box < 0 })
}

func (p *markedPage) tick(a grade.Answer, score grade.Score, note int) {
	boxes := p.boxes(a)
	t := tick{Score: score, Area: boxes[0].Rect, Note: note}
	for _, at := range boxes {
		t.Area = t.Area.Union(at.Rect)
	}
	p.Ticks = append(p.Ticks, t)
}

// correct writes the right value in each box of an answer that lacks it, and returns what is left to say.
func (j Job) correct(pages []markedPage, q *question.Question, p grade.Problem, a grade.Answer) (n note, err error) {
	if n.Comments = a.Comments; !lost(p, a) {
		return n, nil
	}
	for _, name := range a.Mistakes() {
		why, err := inline(j.explanation(q, name))
		if err != nil {
			return n, err
		}
		n.Why = append(n.Why, why)
	}
	if a.Doubt != "" { // no answer is given as right
		return n, nil
	}
	c, corrected := compareWith(q, a), false
	values, wrongs := c.wrongCells(a)
	for i := range pages {
		for _, at := range pages[i].boxes(a) {
			if cell := c.cellAt(pages[i].printedBox(at)); cell >= 0 && cell < len(wrongs) && wrongs[cell] {
				fix := correction{Area: at.Rect, Right: c.write(values[cell]), letters: typesetLetters(values[cell])}
				pages[i].Corrections, corrected = append(pages[i].Corrections, fix), true
			}
		}
	}
	if !corrected {
		n.Right = cmp.Or(j.drawingAdvice(c.key), c.whole())
	}
	return n, c.err
}

// printedBox returns what a place on the page was printed as.
func (p *markedPage) printedBox(at scanned.Place) printed.Box {
	sides := p.Result.Copy.Sides
	return sides[slices.IndexFunc(sides, func(s *scanned.Side) bool { return s.ID == p.ID })].Layout().Boxes[at.Box]
}

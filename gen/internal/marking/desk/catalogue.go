package desk

import (
	"cmp"
	"context"
	"fmt"
	"html"
	"slices"
	"strconv"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/marking/grade"
	"example.com/dotcross/gen/internal/marking/ink"
	"example.com/dotcross/gen/internal/marking/journal"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/marking/scanned"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/internal/parallel"
)

// A catalogue is every scanned box that can be read, whatever is decided about its page.
type catalogue struct {
	all     []*box
	byID    map[string]*box
	ink     map[string][]ink.Features // of each page's boxes, by its id
	notices []string

	index  *ink.Index
	labels []string // that the boxes' opinions were formed with
}

// A blank is one answer of one printed paper.
type blank struct {
	key      question.Blank
	entry    quiz.Entry
	name     string     // its problem and itself, for people
	right    []string   // what belongs in its boxes
	mistakes [][]string // and what each known mistake puts there
}

// A box is one area of one scanned page.
type box struct {
	at       journal.Box
	place    Place
	blank    *blank
	area     mark.Area
	expected string
	heading  *Group // with no boxes
	siblings []*box // those of its blank on its page, with itself

	empty          bool
	opinion        ink.Opinion
	reading, label string // the last that was ranked, and how the class would spell it
}

func boxID(at journal.Box) string { return at.Page + "-" + strconv.Itoa(at.Index) }

// newCatalogue lists the boxes. Handwriting that an earlier catalogue has looked over is not looked over again.
func newCatalogue(ctx context.Context, a *grade.Answers, language string, earlier *catalogue, progress func(done, of int)) (*catalogue, error) {
	c := &catalogue{byID: map[string]*box{}, ink: map[string][]ink.Features{}}
	sides := slices.DeleteFunc(slices.Clone(a.Scans.Sides), func(s *scanned.Side) bool { return s.Paper == nil || len(s.Boxes) == 0 })
	type looked struct {
		features []ink.Features
		fault    error
	}
	err := parallel.InOrder(ctx, len(sides), func(i int) (l looked, _ error) {
		if earlier != nil && earlier.ink[sides[i].ID] != nil {
			return looked{features: earlier.ink[sides[i].ID]}, nil
		}
		crops, err := a.Scans.Stack.Crops(sides[i].ID)
		for _, crop := range crops {
			l.features = append(l.features, ink.Of(crop.Ink))
		}
		return looked{l.features, err}, nil
	}, func(i int, l looked) error {
		if c.ink[sides[i].ID] = l.features; l.fault != nil {
			c.notices = append(c.notices, l.fault.Error()) // its boxes stay pending, and the page can be set aside
		}
		if progress != nil {
			progress(i+1, len(sides))
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	l := lister{Answers: a, language: language, blanks: map[*quiz.Paper]map[string]*blank{}, headings: map[string]*Group{}}
	var samples []ink.Sample
	for _, side := range sides {
		if c.ink[side.ID] == nil {
			continue
		}
		for _, b := range l.boxesOn(side) {
			sample := ink.Sample{Features: c.ink[side.ID][b.at.Index], Expected: b.expected}
			if b.heading.Choice {
				sample.Choice = b.blank.key.ID
			}
			b.empty = sample.Empty
			c.all, c.byID[boxID(b.at)], samples = append(c.all, b), b, append(samples, sample)
		}
	}
	c.index = ink.NewIndex(samples)
	return c, nil
}

// A lister finds what should be in each box. It reads each paper's key, and typesets each value, once.
type lister struct {
	*grade.Answers
	language string
	blanks   map[*quiz.Paper]map[string]*blank
	headings map[string]*Group
}

func (l lister) boxesOn(side *scanned.Side) (boxes []*box) {
	blanks, together := l.blanksOf(side.Paper), map[*blank][]*box{}
	for i, p := range side.Layout().Boxes {
		own := blanks[p.Blank]
		if own == nil || together[own] == nil && !scanned.Readable(side.Printed, &own.key) {
			continue
		}
		b := &box{at: journal.Box{Page: side.ID, Index: i}, place: side.Place(i), blank: own, area: mark.Area{Blank: &own.key, First: p.First, Count: p.Count}}
		b.expected = b.area.Model(own.right)
		b.heading = l.heading(b)
		boxes, together[own] = append(boxes, b), append(together[own], b)
	}
	for _, b := range boxes {
		b.siblings = together[b.blank]
	}
	return boxes
}

// blanksOf returns those of a paper's blanks that have a right value, by id. A void problem has none, and nor has a key in doubt.
func (l lister) blanksOf(paper *quiz.Paper) map[string]*blank {
	if l.blanks[paper] != nil {
		return l.blanks[paper]
	}
	blanks := map[string]*blank{}
	for n, e := range paper.Problems {
		for _, stored := range e.Answers {
			key, err := stored.Blank(e.ID)
			if err != nil || stored.Doubt != "" || key.ByHand() || l.Quiz.Source(e.ID).Void {
				continue
			}
			b := &blank{key: key, entry: e, name: answerName(l.Texts, n+1, e.ID, stored.Name, l.language)}
			b.right, _ = mark.ModelBoxes(&b.key, key.Value)
			b.mistakes = mistakenBoxes(&b.key)
			blanks[key.ID] = b
		}
	}
	l.blanks[paper] = blanks
	return blanks
}

// answerName names an answer by its problem's number and title, and its own name.
func answerName(texts quiz.Texts, number int, problem, name, language string) string {
	title := cmp.Or(strings.ReplaceAll(texts.Title(problem, language), "$", ""), problem)
	if number > 0 {
		title = fmt.Sprintf("%d. %s", number, title)
	}
	return title + ": " + name
}

// heading returns the group of the boxes that should hold what b should.
func (l lister) heading(b *box) *Group {
	g := &Group{ID: "value " + b.expected, Expected: b.expected, Choice: b.blank.key.Input() == question.Choice}
	if g.Choice {
		g.ID = "choice " + b.expected
	} else if b.area.Key().Kind() == answer.KindWord { // each problem spells its own
		g.ID = "word " + b.blank.entry.ID + " " + b.expected
	}
	if l.headings[g.ID] == nil {
		g.HTML, l.headings[g.ID] = typeset(l.Texts, l.Quiz.Language, b, b.area.Key()), g
	}
	return l.headings[g.ID]
}

// typeset returns a value of a box as HTML. A word is in the language that the student wrote.
func typeset(texts quiz.Texts, language string, b *box, v answer.Value) string {
	if b.blank.key.Input() == question.Choice {
		return html.EscapeString(mark.Model(b.blank.key.Answer, v))
	}
	q := &question.Question{}
	if v.Kind() == answer.KindWord {
		if worded, err := texts.Wording(b.blank.entry, language); err == nil {
			q = worded
		} else {
			q.Words = map[answer.Word]string{v.(answer.Word): markdown.Escape(answer.Plain(v))}
		}
	}
	if typeset, err := page.ValueHTML(q, v); err == nil {
		return typeset
	}
	return html.EscapeString(answer.Pretty(v))
}

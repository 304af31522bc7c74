package deal

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/words"
)

// NewRetake returns a quiz with a paper for each of missed, in variants that q
// has not given out, and notes them in q, which must be the first quiz of marked. The
// paths lead from q's folder to the retake's and back.
func (q *Quiz) NewRetake(ctx context.Context, marked *Quiz, missed []quiz.Missed, there, back string) (*Quiz, error) {
	if len(missed) == 0 {
		return nil, errors.New("no student has a problem to do again")
	}
	number := len(q.Retakes) + 1
	dealer := q.withCorrectionsOf(marked)
	r := &Quiz{problems: map[string]*problem.Problem{}, Record: quiz.Record{
		Format: quiz.Format, Seed: q.Seed, Language: q.Language, Convention: q.Convention, PageSize: q.PageSize, Duplex: q.Duplex, Layout: q.Layout,
		Sheet: retakeHeading(q.Sheet, number), Origin: &quiz.Origin{Folder: back, Number: number}, Pictures: dealer.Pictures,
	}}
	wanted := map[string]bool{}
	for _, m := range missed {
		for _, id := range m.Problems {
			if q.Source(id) == nil {
				return nil, fmt.Errorf("the first quiz has no problem %q; restore its record from a copy", id)
			}
			wanted[id] = true
		}
	}
	piles := map[string]*pile{} // repeats have the same one
	var distinct []*pile
	for _, s := range dealer.Problems {
		if !wanted[s.ID] {
			continue
		}
		if piles[s.ID] == nil {
			p, err := dealer.newPile(ctx, s.ID)
			if err != nil {
				return nil, err
			}
			for _, id := range p.ids {
				piles[id] = p
			}
			distinct = append(distinct, p)
		}
		s.Void = false // that is for each sitting to say
		r.Problems, r.problems[s.ID] = append(r.Problems, s), dealer.problems[s.ID]
	}
	r.Sheet.Inserts = q.InsertsFor(r.ProblemIDs())
	r.texts = sheet.StoredTexts(r.Sheet, r.Pictures)
	note, code := quiz.Retake{Folder: there, Variants: map[string]quiz.Span{}}, r.coder(q.codes())
	for _, m := range missed {
		paper := m.Paper
		paper.Problems = nil
		for _, id := range m.Problems {
			span, noted := note.Variants[id]
			if !noted {
				span.First = piles[id].next
			}
			e, err := piles[id].take(ctx, id, paper.Problems, m.Paper.Problems)
			if err != nil {
				return nil, err
			}
			note.Variants[id], paper.Problems = quiz.Span{First: span.First, Last: e.Variant}, append(paper.Problems, e)
		}
		paper.Code = code(fmt.Sprint("retake/", number), paper)
		r.Papers = append(r.Papers, paper)
	}
	for _, p := range distinct {
		if warning := p.warning(); warning != "" {
			r.Warnings = append(r.Warnings, warning)
		}
	}
	if fault := r.ShapeFault(); fault != "" {
		return nil, errors.New("cannot make the retake: " + fault)
	}
	q.Retakes = append(q.Retakes, note)
	return r, nil
}

// withCorrectionsOf returns q, a first quiz, with each correction that one of its retakes has had without it.
func (q *Quiz) withCorrectionsOf(retake *Quiz) *Quiz {
	corrected := q.clone()
	for i, own := range q.Problems {
		s := retake.Source(own.ID)
		if s == nil || s.SameText(own) || retake.unreadable[s.ID] != nil || !own.Void && (q.Corrected(s.ID) || !retake.Corrected(s.ID)) {
			continue
		}
		corrected.Amendments = append(corrected.Amendments, quiz.Amendment{Problem: s.ID, Source: own.Text, Pictures: own.Pictures, Dealt: q.firstUnused(s.ID)})
		corrected.Problems[i].Text, corrected.Problems[i].Pictures, corrected.problems[s.ID] = s.Text, s.Pictures, retake.problems[s.ID]
		corrected.Pictures = corrected.Pictures.With(retake.Pictures)
		delete(corrected.unreadable, s.ID)
	}
	return corrected
}

// retakeHeading says in the subtitle which retake this is. It drops the date, which was the first sitting's.
func retakeHeading(h quiz.Heading, number int) quiz.Heading {
	subtitles := quiz.Translated{}
	for _, language := range courselang.All() {
		subtitles[language] = words.Get(language, "class.retake", strconv.Itoa(number))
		if before := h.Subtitle.In(language); before != "" {
			subtitles[language] = before + " · " + subtitles[language]
		}
	}
	h.Subtitle, h.Date = subtitles, ""
	return h
}

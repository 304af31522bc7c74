package deal

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"example.com/dotcross/gen/internal/author/problem"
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
	r := &Quiz{problems: map[string]*problem.Problem{}, place: q.place, Record: quiz.Record{
		Format: quiz.Format, Seed: q.Seed, Language: q.Language, Convention: q.Convention, PageSize: q.PageSize, Duplex: q.Duplex,
		Sheet: retakeHeading(q.Sheet, number), Origin: &quiz.Origin{Folder: back, Number: number},
	}}
	wanted := map[string]int{}
	for _, m := range missed {
		for _, id := range m.Problems {
			if q.Source(id) == nil {
				return nil, fmt.Errorf("the first quiz has no problem %q; restore its record from a copy", id)
			}
			wanted[id]++
		}
	}
	note, dealt := quiz.Retake{Folder: there, Variants: map[string]quiz.Span{}}, map[string][]quiz.Entry{}
	dealer := q.withCorrectionsOf(marked)
	r.Pictures = dealer.Pictures
	for _, s := range dealer.Problems {
		if wanted[s.ID] == 0 {
			continue
		}
		entries, warning, err := dealer.Deal(ctx, s.ID, wanted[s.ID])
		if warning != "" { // the deck has come round, so each student may need to pass one over
			r.Warnings = append(r.Warnings, warning)
			entries, _, err = dealer.Deal(ctx, s.ID, 2*wanted[s.ID])
		}
		if err != nil {
			return nil, err
		}
		dealt[s.ID], note.Variants[s.ID] = entries, quiz.Span{First: entries[0].Variant}
		s.Void = false // that is for each sitting to say
		r.Problems, r.problems[s.ID] = append(r.Problems, s), dealer.problems[s.ID]
	}
	code := r.coder(q.codes())
	for _, m := range missed {
		paper := m.Paper
		paper.Problems = nil
		for _, id := range m.Problems {
			if len(dealt[id]) > wanted[id] && m.Paper.Has(dealt[id][0]) {
				dealt[id] = dealt[id][1:]
			}
			note.Variants[id] = quiz.Span{First: note.Variants[id].First, Last: dealt[id][0].Variant}
			paper.Problems, dealt[id] = append(paper.Problems, dealt[id][0]), dealt[id][1:]
			wanted[id]--
		}
		paper.Code = code(fmt.Sprint("retake/", number), paper)
		r.Papers = append(r.Papers, paper)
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

// retakeHeading says in the subtitle which retake this is.
func retakeHeading(h quiz.Heading, number int) quiz.Heading {
	subtitles := quiz.Translated{}
	for _, language := range courselang.All() {
		subtitles[language] = words.Get(language, "class.retake", strconv.Itoa(number))
		if before := h.Subtitle.In(language); before != "" {
			subtitles[language] = before + " · " + subtitles[language]
		}
	}
	h.Subtitle = subtitles
	return h
}

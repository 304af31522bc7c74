package quiz

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/words"
)

// An Origin ties a retake to the first quiz, whose record notes the variants
// of all its retakes, and of theirs.
type Origin struct {
	Folder string `json:"folder"` // of the first quiz, from the retake's, with slashes
	Number int    `json:"retake"` // the place in the first quiz's Retakes, from 1
}

// A Retake notes the variants that a retake was given.
type Retake struct {
	Folder   string          `json:"folder"`   // of the retake, from the first quiz's, with slashes
	Variants map[string]Span `json:"variants"` // by problem
}

// A Span is a run of places in a problem's deck.
type Span struct {
	First int `json:"first"`
	Last  int `json:"last"`
}

// Missed says what one student is to do again.
type Missed struct {
	Paper    Paper    // the one that was marked; the new one gets its Number, Student and Version
	Problems []string // ids, in the order to ask them
}

// NewRetake returns a quiz with a paper for each of missed, in variants that q
// has not given out, and notes them in q, which must be a first quiz. The
// paths lead from q's folder to the retake's and back.
func (q *Quiz) NewRetake(ctx context.Context, missed []Missed, there, back string) (*Quiz, error) {
	if len(missed) == 0 {
		return nil, errors.New("no student has a problem to do again")
	}
	number := len(q.Retakes) + 1
	r := &Quiz{problems: map[string]*problem.Problem{}, Record: Record{
		Format: Format, Seed: q.Seed, Language: q.Language, Convention: q.Convention, PageSize: q.PageSize, Duplex: q.Duplex,
		Sheet: retakeHeading(q.Sheet, number), Origin: &Origin{back, number},
	}}
	wanted := map[string]int{}
	for _, m := range missed {
		for _, id := range m.Problems {
			if q.problems[id] == nil {
				return nil, fmt.Errorf("the first quiz has no problem %q; restore its record from a copy", id)
			}
			wanted[id]++
		}
	}
	note, dealt := Retake{there, map[string]Span{}}, map[string][]Entry{}
	for _, s := range q.Problems {
		if wanted[s.ID] == 0 {
			continue
		}
		entries, warning, err := q.Deal(ctx, s.ID, wanted[s.ID])
		if warning != "" { // the deck has come round, so each student may need to pass one over
			r.Warnings = append(r.Warnings, warning)
			entries, _, err = q.Deal(ctx, s.ID, 2*wanted[s.ID])
		}
		if err != nil {
			return nil, err
		}
		dealt[s.ID], note.Variants[s.ID] = entries, Span{First: entries[0].Variant}
		r.Problems, r.problems[s.ID] = append(r.Problems, s), q.problems[s.ID]
	}
	codes := q.codes()
	for _, m := range missed {
		paper := m.Paper
		paper.Code, paper.Problems = codes.add(q.Seed, fmt.Sprintf("retake/%d/%d", number, paper.Number)), nil
		for _, id := range m.Problems {
			if len(dealt[id]) > wanted[id] && m.Paper.has(dealt[id][0]) {
				dealt[id] = dealt[id][1:]
			}
			note.Variants[id] = Span{note.Variants[id].First, dealt[id][0].Variant}
			paper.Problems, dealt[id] = append(paper.Problems, dealt[id][0]), dealt[id][1:]
			wanted[id]--
		}
		r.Papers = append(r.Papers, paper)
	}
	if fault := r.shapeFault(); fault != "" {
		return nil, errors.New("cannot make the retake: " + fault)
	}
	q.Retakes = append(q.Retakes, note)
	return r, nil
}

// Asks reports whether q's papers ask just what was missed, of the same students.
func (q *Quiz) Asks(missed []Missed) bool {
	return slices.EqualFunc(q.Papers, missed, func(p Paper, m Missed) bool {
		return p.Number == m.Paper.Number && p.Student == m.Paper.Student && slices.Equal(p.ProblemIDs(), m.Problems)
	})
}

// has reports whether the paper has the problem with the same numbers.
func (p Paper) has(e Entry) bool {
	return slices.ContainsFunc(p.Problems, func(own Entry) bool { return own.ID == e.ID && slices.Equal(own.Choices, e.Choices) })
}

// ProblemIDs returns the ids of the paper's problems, in order.
func (p Paper) ProblemIDs() []string {
	ids := make([]string, len(p.Problems))
	for i, e := range p.Problems {
		ids[i] = e.ID
	}
	return ids
}

// retakeHeading says in the subtitle which retake this is.
func retakeHeading(h sheet.Heading, number int) sheet.Heading {
	subtitles := sheet.Translated{}
	for _, language := range courselang.All() {
		subtitles[language] = words.Get(language, "class.retake", strconv.Itoa(number))
		if before := h.Subtitle.In(language); before != "" {
			subtitles[language] = before + " · " + subtitles[language]
		}
	}
	h.Subtitle = subtitles
	return h
}

func (r Retake) equal(other Retake) bool {
	return r.Folder == other.Folder && maps.Equal(r.Variants, other.Variants)
}

// Notes reports whether q is the first quiz of the retake, and has its variants noted.
func (q *Quiz) Notes(retake *Quiz) bool {
	if retake.Origin == nil || retake.Seed != q.Seed || retake.Origin.Number > len(q.Retakes) {
		return false
	}
	note := q.Retakes[retake.Origin.Number-1]
	for _, p := range retake.Papers {
		for _, e := range p.Problems {
			if span, ok := note.Variants[e.ID]; !ok || e.Variant < span.First || e.Variant > span.Last {
				return false
			}
		}
	}
	return true
}

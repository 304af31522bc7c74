package deal

import (
	"context"
	"fmt"
	"slices"

	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/quiz"
)

// A pile is what the record has not given out of one deck, which a problem shares with its repeats.
type pile struct {
	quiz    *Quiz
	ids     []string // of the problems that draw from it
	deck    *problem.Deck
	given   map[string]bool
	next    int // place in the deck
	skipped int // places that were passed over for a student who had them
	unshown int
}

// deckOf returns the deck of p, which is or is to be one of the quiz's problems.
func (q *Quiz) deckOf(p *problem.Problem) *problem.Deck {
	first := *p
	first.ID = q.SharingDeck(p.ID)[0]
	return first.Deck(q.Seed)
}

// pileMates returns the ids of the problems that are dealt from one pile with the given one, which is among them.
func (q *Quiz) pileMates(id string) []string {
	// A void repeat may have kept an earlier text.
	return slices.DeleteFunc(q.SharingDeck(id), func(other string) bool { return q.Source(other).Text != q.Source(id).Text })
}

func (q *Quiz) newPile(ctx context.Context, id string) (*pile, error) {
	ids := q.pileMates(id)
	for _, id := range ids {
		if err := q.unreadable[id]; err != nil {
			return nil, err
		}
	}
	return &pile{quiz: q, ids: ids, deck: q.deckOf(q.problems[id]), given: q.givenOut(ctx, id), next: q.firstUnused(id)}, nil
}

// take returns the next variant as an entry of the problem with the id. As far as the deck allows, it is
// none that the paper has so far, and after that, none that the student had on an earlier paper.
func (p *pile) take(ctx context.Context, id string, paper, earlier []quiz.Entry) (e quiz.Entry, err error) {
	q := p.quiz
	for passed := 0; ; p.next++ {
		if p.next > quiz.MaxVariant {
			return e, fmt.Errorf("%q would be dealt more than the %d times that a record can hold; lower its count, or make a quiz for each class", p.ids[0], quiz.MaxVariant)
		}
		draw, err := p.deck.At(ctx, p.next)
		if err != nil {
			return e, err
		}
		same := func(e quiz.Entry) bool { return slices.Contains(p.ids, e.ID) && slices.Equal(e.Choices, draw.Choices) }
		switch distinct := p.deck.Distinct(); {
		case p.next < distinct && p.given[fmt.Sprint(draw.Choices)]:
		case p.unshown < maxUnshown && !q.canShow(q.problems[id], draw):
			p.unshown++
		case passed < 2*distinct && slices.ContainsFunc(paper, same), passed < distinct && distinct > 1 && slices.ContainsFunc(earlier, same):
			passed, p.skipped = passed+1, p.skipped+1
		default:
			e = quiz.Entry{ID: id, Variant: p.next, Choices: append([]int{}, draw.Choices...)}
			p.next++
			e.Answers, err = q.answersOf(id, draw)
			return e, err
		}
	}
}

// warning says that the deck has come round, if it has and that was not meant.
func (p *pile) warning() string {
	id, distinct, dealt := p.ids[0], p.deck.Distinct(), p.next-p.skipped
	file, pinned, remedy := p.quiz.problems[id].File, len(p.quiz.Source(id).With) > 0, "widen its ranges"
	if pinned {
		remedy = "pin fewer of its numbers"
	}
	switch {
	case distinct >= dealt || p.quiz.problems[id].Fixed || pinned && distinct == 1:
		return ""
	case len(p.ids) > 1:
		return fmt.Sprintf("%s: %q has only %d distinct variants, and each paper takes %d, so papers share some; lower its count, or %s", file, id, distinct, len(p.ids), remedy)
	case distinct == 1:
		return fmt.Sprintf(`%s: %q has only 1 variant, so every paper has the same one; widen its ranges, or add "fixed: true" to its front matter`, file, id)
	}
	return fmt.Sprintf("%s: %q has only %d distinct variants for %d papers, so they repeat every %d papers; %s", file, id, distinct, dealt, distinct, remedy)
}

// givenOut returns the draws of a problem's deck that somebody has had. A correction, of the problem
// or of a function that it calls, can move one of them to a place in the deck that is still to come.
func (q *Quiz) givenOut(ctx context.Context, id string) map[string]bool {
	given, ids := map[string]bool{}, q.SharingDeck(id)
	for _, id := range ids {
		for _, e := range q.entries(id) {
			given[fmt.Sprint(e.Choices)] = true
		}
	}
	// The record has only the places of a retake's draws, in the deck of the text that it then had.
	for _, a := range q.Amendments {
		if !slices.Contains(ids, a.Problem) || a.Source == "" || len(q.Retakes) == 0 {
			continue
		}
		earlier, err := q.parseEarlier(a)
		if err != nil {
			continue
		}
		deck := q.deckOf(earlier)
		for k := range a.Dealt {
			draw, err := deck.At(ctx, k)
			if err != nil {
				break
			}
			given[fmt.Sprint(draw.Choices)] = true
		}
	}
	return given
}

// firstUnused returns the first place in a problem's deck after all that the record has given out.
func (q *Quiz) firstUnused(id string) (first int) {
	for _, id := range q.SharingDeck(id) {
		for _, e := range q.entries(id) {
			first = max(first, e.Variant+1)
		}
		for _, retake := range q.Retakes {
			if span, ok := retake.Variants[id]; ok {
				first = max(first, span.Last+1)
			}
		}
	}
	return first
}

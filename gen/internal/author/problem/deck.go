package problem

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/script"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/mathkit"
)

const (
	// The search for one more variant gives up after this many draws, or this much work.
	maxTries = 20_000
	maxWork  = 20_000_000
	// maxWaiting is how many variants may wait because their answers are the last one's.
	maxWaiting = 50
	// maxRepeats is how many draws in a row may look like earlier ones, when pins hide what was drawn.
	maxRepeats = 300
)

// BaseConvention is the one in which variants are compared with each other.
// It is fixed, so that the order of a deck does not depend on the sheet's.
const BaseConvention = mathkit.DirectX

// A Deck deals a problem's distinct variants in an order that depends on the
// seed and the problem alone, and not on how many are asked for.
type Deck struct {
	Tried    int // draws so far
	Rejected int // of those, how many were thrown away as unfit

	problem    *Problem
	explorer   explorer
	dealt      []Draw
	waiting    []Draw
	seen       map[[sha256.Size]byte]bool
	rejections map[script.Rejection]int
	dry        bool // no more variants can be found
}

// A Draw is one variant, as little of it as a record needs.
type Draw struct {
	Choices []int // give these to Replay
	answers map[mathkit.Convention][]answer.Answer
	key     string // equal for draws with equal answers
}

// Answers returns what the variant asks for. It is nil in a convention that is
// unknown or that the script has no answers for, where a View gives the reason.
func (d Draw) Answers(c mathkit.Convention) []answer.Answer { return d.answers[c] }

// Deck returns the problem's deck for a seed.
func (p *Problem) Deck(seed string) *Deck {
	return &Deck{
		problem:    p,
		explorer:   explorer{stream: NewStream(seed, p.ID), closed: map[string][]int{}},
		seen:       map[[sha256.Size]byte]bool{},
		rejections: map[script.Rejection]int{},
	}
}

// At returns variant k, counting from 0. Past the last distinct variant the
// deck starts again, which keeps repeats as far apart as they can be.
func (d *Deck) At(ctx context.Context, k int) (Draw, error) {
	for len(d.dealt) <= k {
		more, err := d.deal(ctx)
		if err != nil {
			return Draw{}, err
		}
		if !more {
			break
		}
	}
	if len(d.dealt) == 0 {
		return Draw{}, d.neverFit()
	}
	return d.dealt[k%len(d.dealt)], nil
}

// Distinct returns how many distinct variants have been dealt. If that is k
// or fewer after At(k), it is all that the problem has.
func (d *Deck) Distinct() int { return len(d.dealt) }

// deal adds the next variant, preferring one whose answers differ from the last.
func (d *Deck) deal(ctx context.Context) (bool, error) {
	if (d.problem.Fixed || d.problem.pinning.still) && len(d.dealt) == 1 {
		return false, nil
	}
	differs := func(draw Draw) bool { return len(d.dealt) == 0 || draw.key != d.dealt[len(d.dealt)-1].key }
	for !slices.ContainsFunc(d.waiting, differs) && len(d.waiting) < maxWaiting && !d.dry {
		if err := d.search(ctx); err != nil {
			return false, err
		}
	}
	if len(d.waiting) == 0 {
		return false, nil
	}
	i := max(0, slices.IndexFunc(d.waiting, differs))
	d.dealt = append(d.dealt, d.waiting[i])
	d.waiting = slices.Delete(d.waiting, i, i+1)
	return true, nil
}

// search draws until it has a new variant waiting, or finds that the deck is dry.
func (d *Deck) search(ctx context.Context) error {
	for tries, repeats, work := 0, 0, uint64(0); !d.dry; tries++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		run, identity, err := d.problem.draw(&d.explorer)
		work += run.Steps
		d.Tried++
		d.dry = !d.explorer.finish() || tries == maxTries || work > maxWork
		if rejection, ok := errors.AsType[*script.Rejection](err); ok {
			d.Rejected++
			d.rejections[*rejection]++
			continue
		} else if err != nil {
			return err
		}
		if values := sha256.Sum256([]byte(identity)); !d.seen[values] {
			d.seen[values] = true
			d.waiting = append(d.waiting, newDraw(run))
			return nil
		}
		if repeats++; repeats == maxRepeats && d.problem.isPinned() {
			d.dry = true
		}
	}
	return nil
}

func newDraw(run *script.Run) Draw {
	d := Draw{Choices: run.Choices, answers: map[mathkit.Convention][]answer.Answer{}}
	for _, c := range mathkit.Conventions() {
		d.answers[c] = run.Answers(c)
	}
	for _, a := range d.answers[BaseConvention] {
		d.key += answer.JSON(a.Value)
	}
	return d
}

// Rejections counts the draws that were thrown away for one reason.
type Rejections struct {
	script.Rejection
	Count int
}

// Rejections returns why draws were thrown away, the commonest reason first.
func (d *Deck) Rejections() []Rejections {
	var all []Rejections
	for r, count := range d.rejections {
		all = append(all, Rejections{r, count})
	}
	slices.SortFunc(all, func(a, b Rejections) int {
		return cmp.Or(b.Count-a.Count, a.Line-b.Line, strings.Compare(a.Reason, b.Reason))
	})
	return all
}

// neverFit blames the furthest point that any draw reached, since that let none through.
func (d *Deck) neverFit() error {
	worst := slices.MaxFunc(d.Rejections(), func(a, b Rejections) int { return cmp.Compare(reach(a.Rejection), reach(b.Rejection)) })
	return diagnostic.Errorf(d.problem.File, worst.Line, "none of %d draws could be used: %s", d.Tried, worst.Reason)
}

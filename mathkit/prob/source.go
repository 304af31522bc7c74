package prob

import (
	"math/bits"
	"sync"
)

// A source is the dice that a Dist came from, with the exact distributions
// that cutting their waits short has given.
type source struct {
	dice *expression
	mu   sync.Mutex
	cuts map[int]Dist // empty where it was too large
	work float64
}

// Work returns about how many multiplications have gone into reading and counting
// the dice that d came straight from, and into exact answers to questions about
// it since. It is the same on every machine, so a program can ration it.
func (d Dist) Work() float64 {
	if d.source == nil {
		return 0
	}
	d.source.mu.Lock()
	defer d.source.mu.Unlock()
	return d.source.work
}

// cutFor returns an exact distribution that has the true chance of lying in event.
func (s *source) cutFor(event interval) (Dist, bool) {
	if s == nil {
		return Dist{}, false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	c := newCalculation(s.dice.named)
	cut, ok := c.shortestCut(s.dice.root, func(changed interval) bool {
		inside := changed.within(event)
		return inside.empty() || inside == changed
	})
	if s.work += c.spent(); !ok {
		return Dist{}, false
	}
	cut = 1 << bits.Len(uint(cut-1)) // so that a few serve every question
	d, ok := s.cuts[cut]
	if !ok {
		const withheld = 0.9 * maxWork // there is a good answer already, so do not try for long
		c.exactWork.spent = withheld
		d, _ = c.cutAt(cut).count(s.dice.root)
		if s.cuts == nil {
			s.cuts = map[int]Dist{}
		}
		s.cuts[cut], s.work = d, s.work+c.exactWork.spent-withheld
	}
	if d.empty() {
		return Dist{}, false
	}
	s.work += d.momentWork() / 4 // adding up chances is a part of that
	return d, true
}

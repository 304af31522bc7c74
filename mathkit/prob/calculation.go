package prob

import (
	"errors"
	"math/big"
	"math/bits"
	"slices"
)

// A calculation works out the distributions of an expression's nodes.
type calculation struct {
	named   []node
	settled nameSet  // the names whose value is being supposed,
	values  []number // and those values

	// cut, unless it is 0, stops every wait there, which keeps the chances exact.
	// With no cut, a wait is followed until next to nothing is left, and rounded.
	cut int

	work      *budget
	exactWork *budget       // for counting with a cut, which may fail without harm
	known     map[node]Dist // of nodes that have no names
	sum       struct {      // the last plain dice that were added up
		pool
		dist Dist
	}
}

func newCalculation(named []node) *calculation {
	return &calculation{named: named, values: make([]number, len(named)), work: new(budget), exactWork: new(budget), known: map[node]Dist{}}
}

func (c *calculation) spent() float64 { return c.work.spent + c.exactWork.spent }

// mayRound reports whether rounded chances will do for n, if exact ones are too long.
func (c *calculation) mayRound(n node) bool { return c.cut == 0 && n.about().waits }

// count returns the distribution of n. Parts that share a name are not
// independent, but they are once its value is known, so each value is supposed in turn.
func (c *calculation) count(n node) (d Dist, err error) {
	if d, ok := c.known[n]; ok {
		return d, nil
	}
	if err := c.work.spend(workPerOutcome); err != nil {
		return Dist{}, err
	}
	if exact, ok := c.countExactly(n); ok {
		d = exact
	} else if i, ok := c.sharedName(n); ok {
		d, err = c.suppose(i, n)
	} else {
		d, err = n.dist(c)
	}
	switch {
	case err != nil:
		return Dist{}, err
	case n.about().names == 0:
		c.known[n] = d
	case c.work.spend(d.storage()/8) != nil: // it may be made afresh for each value of a name
		return Dist{}, errTooMuchWork
	}
	return d, nil
}

// countExactly counts a node with waits in it whose value does not depend on
// how long the longest are, such as until(5%) <= 20 or a wait with pity.
func (c *calculation) countExactly(n node) (Dist, bool) {
	if !c.mayRound(n) {
		return Dist{}, false
	}
	cut, ok := c.shortestCut(n, interval.empty)
	if !ok {
		return Dist{}, false
	}
	d, err := c.cutAt(cut).count(n)
	return d, err == nil && d.rounded == nil
}

func (c *calculation) cutAt(cut int) *calculation {
	return &calculation{named: c.named, settled: c.settled, values: slices.Clone(c.values), cut: cut, work: c.exactWork, exactWork: c.exactWork, known: map[node]Dist{}}
}

// unsettled returns the names that are not settled, and those that they depend on.
func (c *calculation) unsettled(names, settled nameSet) nameSet {
	names &^= settled
	for i := bits.Len64(uint64(names)) - 1; i >= 0; i-- { // a name depends only on earlier ones
		if names&(1<<i) != 0 {
			names |= c.named[i].about().names &^ settled
		}
	}
	return names
}

// sharedName picks a name that two of n's parts depend on. It takes the latest
// whose own rolls matter to n only through it: in a = d6; b = d6; s = a+b; s*s
// there are 11 cases of s to suppose, and 36 of a and b.
func (c *calculation) sharedName(n node) (index int, ok bool) {
	var seen, shared nameSet
	for _, part := range n.about().parts {
		names := c.unsettled(part.about().names, c.settled)
		seen, shared = seen|names, shared|seen&names
	}
	for i := bits.Len64(uint64(shared)) - 1; i >= 0; i-- {
		if shared&(1<<i) != 0 && c.unsettled(c.named[i].about().names, c.settled)&c.unsettled(n.about().names, c.settled|1<<i) == 0 {
			return i, true
		}
	}
	return 0, false
}

// suppose counts n for each value of a name.
func (c *calculation) suppose(name int, n node) (Dist, error) {
	return c.cases(n, []node{c.named[name]}, func(values []number) (Dist, error) {
		c.settled, c.values[name] = c.settled|1<<name, values[0]
		defer func() { c.settled &^= 1 << name }()
		return c.count(n)
	})
}

// cases returns the distribution of n from its distribution given each
// combination of values of some independent nodes: P(x) = Σ P(case) P(x given case).
func (c *calculation) cases(n node, nodes []node, given func(values []number) (Dist, error)) (Dist, error) {
	dists, total, count, exact := make([]Dist, len(nodes)), big.NewInt(1), 1.0, true
	for i, part := range nodes {
		d, err := c.count(part)
		if err != nil {
			return Dist{}, err
		}
		dists[i], count, exact = d, count*float64(len(d.values)), exact && d.rounded == nil
		total.Mul(total, d.total)
	}
	stored := count * bitsPerCase
	if stored > maxCaseBits || c.work.spend(count*(3*workPerOutcome+float64(total.BitLen()))) != nil {
		return Dist{}, errTooMuchWork
	}
	branches, values := make([]Branch, int(count)), make([]number, len(nodes))
	for i := range branches {
		ways, rest := big.NewInt(1), i
		for k, d := range dists { // i's digits, in mixed bases, pick an outcome of each
			at := rest % len(d.values)
			values[k], rest = newNumber(d.values[at], d.den), rest/len(d.values)
			ways.Mul(ways, d.weights[at])
		}
		d, err := given(values)
		if err != nil {
			return Dist{}, err
		}
		if stored+d.storage() > maxCaseBits/2 && c.cut == 0 && d.total.BitLen() > roundedBits && c.work.spend(d.momentWork()) == nil {
			d = d.round()
		}
		if stored += d.storage(); stored > maxCaseBits {
			return Dist{}, errTooMuchWork
		}
		branches[i] = Branch{lowestTerms(ways, total), d} // they need not be lowest for mixing
	}
	return c.mix(n, branches, exact)
}

// The memory that is taken by a case, by an outcome apart from its weight, and by the longest rounded weight.
const bitsPerCase, bitsPerOutcome, roundedBits = 4096, 512, 1200

// storage returns about how many bits of memory d takes.
func (d Dist) storage() float64 {
	return float64(len(d.values)) * float64(bitsPerOutcome+d.total.BitLen())
}

// mix returns the distribution of n from its branches, whose chances may not be exact.
func (c *calculation) mix(n node, branches []Branch, exact bool) (Dist, error) {
	if exact && !slices.ContainsFunc(branches, Branch.isRounded) {
		if d, err := mixExactly(branches, c.work); !errors.Is(err, ErrTooLarge) || !c.mayRound(n) {
			return d, err
		}
	}
	d, err := mixRounded(branches, c.reach(n), c.work)
	if err == nil && exact {
		d.rounded.moments = mixedMoments(branches, c.exactWork)
	}
	return d, err
}

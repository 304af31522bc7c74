package prob

import "math"

// A wait such as until(5%) has no last outcome, so its chances cannot all be
// listed. But many questions do not need them all: until(5%) <= 20 has the same
// answer if every player gives up on try 21. This file finds such a cut.
//
// It takes one wait at a time, supposes that it reached the cut, and follows
// through the expression what difference the giving up can make.

// An effect is what giving up a wait does to a node. Either the node's value
// is the same as without, and lies in same, or both values lie in changed.
type effect struct{ same, changed interval }

func unaffected(values interval) effect { return effect{values, nowhere} }

func (e effect) all() interval { return e.same.with(e.changed) }

// A tracer follows the effect of giving up one wait, or none.
type tracer struct {
	*calculation
	givenUp *call
	at      float64
	names   map[int]effect
	waits   []*call // all that it has passed
	nodes   int     // how many joints and rows of tables it has passed
}

// workPerTrace is the cost of following an effect through one node.
const workPerTrace = 300

func (c *calculation) tracer(givenUp *call, at int) *tracer {
	return &tracer{calculation: c, givenUp: givenUp, at: float64(at), names: map[int]effect{}}
}

// trace notes its work once it is done, for the next request to be refused.
func (t *tracer) trace(n node, work *budget) effect {
	t.nodes = 1
	e := n.trace(t)
	work.spent += workPerTrace * float64(t.nodes)
	return e
}

func (t *tracer) name(i int) effect {
	if t.settled&(1<<i) != 0 {
		return unaffected(span{t.values[i].num, t.values[i].num, t.values[i].den}.interval())
	}
	if _, ok := t.names[i]; !ok {
		t.names[i] = t.named[i].trace(t)
	}
	return t.names[i]
}

// reach returns where the values of n lie, however long its waits are.
func (c *calculation) reach(n node) interval { return c.tracer(nil, 0).trace(n, c.work).all() }

// shortestCut returns the first try on which all of n's waits can be given up,
// such that the values of n which that changes are harmless.
func (c *calculation) shortestCut(n node, harmless func(changed interval) bool) (cut int, ok bool) {
	all := c.tracer(nil, 0)
	all.trace(n, c.work)
	enough := func(cut int) bool {
		for _, wait := range all.waits {
			if c.exactWork.spend(workPerOutcome) != nil || !harmless(c.tracer(wait, cut).trace(n, c.exactWork).changed) {
				return false
			}
		}
		return true
	}
	tooShort, cut := 0, MaxCount
	if !enough(cut) {
		return 0, false
	}
	for cut-tooShort > 1 {
		if middle := (tooShort + cut) / 2; enough(middle) {
			cut = middle
		} else {
			tooShort = middle
		}
	}
	return cut, true
}

func (n *call) trace(t *tracer) effect {
	e := unaffected(n.reach)
	for _, argument := range n.parts {
		if !argument.trace(t).changed.empty() {
			e = effect{nowhere, n.reach}
		}
	}
	if n.isWait {
		t.waits = append(t.waits, n)
	}
	if n == t.givenUp && t.at < n.reach.high {
		return effect{nowhere, interval{max(t.at, n.reach.low), n.reach.high}}
	}
	return e
}

func (n *table) trace(t *tracer) effect {
	t.nodes += len(n.values)
	e := effect{nowhere, nowhere}
	for _, value := range n.values {
		v := value.trace(t)
		e = effect{e.same.with(v.same), e.changed.with(v.changed)}
	}
	for _, weight := range n.weights {
		if !weight.trace(t).changed.empty() {
			e = effect{nowhere, e.all()}
		}
	}
	return e
}

func (j *joint) trace(t *tracer) effect {
	t.nodes++
	sides := [2]effect{j.parts[0].trace(t), j.parts[1].trace(t)}
	e := unaffected(j.op.interval(sides[0].same, sides[1].same))
	add := func(result interval, isSame bool) {
		if isSame || result.low == result.high {
			e.same = e.same.with(result)
		} else {
			e.changed = e.changed.with(result)
		}
	}
	add(j.op.interval(sides[0].changed, sides[1].changed), false)
	for i, side := range sides {
		// Times 0 nothing matters, and any other factor is at least 1/den in size.
		other, unit := sides[1-i].same, span{1, 1, j.parts[1-i].about().den}.interval().low
		for _, part := range []interval{{math.Inf(-1), -unit}, {0, 0}, {unit, math.Inf(1)}} {
			part = part.within(other)
			var both [2]interval
			both[i], both[1-i] = side.changed, part
			ignored := j.op == smaller && side.changed.low >= part.high || j.op == larger && side.changed.high <= part.low
			add(j.op.interval(both[0], both[1]), ignored)
		}
	}
	return e
}

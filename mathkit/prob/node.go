package prob

import (
	"errors"
	"math/big"
	"math/rand/v2"
	"strconv"
)

// A node is a part of an expression. Its values are numerators over the
// denominator of its span. named holds what each name has rolled.
type node interface {
	about() *outline
	// dist may take the node's parts to be independent: see [calculation.count].
	dist(c *calculation) (Dist, error)
	// trace says where the node's values lie: see [tracer].
	trace(t *tracer) effect
	roll(r *rand.Rand, named []int64) int64
	// roller returns a function that rolls a whole block, for one goroutine.
	roller(named []block) roller
}

// An outline is what is known of a node before it is rolled or counted.
type outline struct {
	span          // of its rolls, in which a wait is given up after [hopeless]
	parts []node  // what it is made of
	names nameSet // those written in it
	waits bool    // whether it depends on a wait, such as until(5%) or 1d6!
}

func (o *outline) about() *outline { return o }

func newOutline(s span, parts ...node) outline {
	o := outline{span: s, parts: parts}
	for _, part := range parts {
		o.names |= part.about().names
		o.waits = o.waits || part.about().waits
	}
	return o
}

// fixed returns the value of a node that has only one.
func fixed(n node) (value number, ok bool) {
	o := n.about()
	return newNumber(o.low, o.den), o.low == o.high && !o.waits
}

// A number is a fraction in lowest terms.
type number struct{ num, den int64 }

func newNumber(num, den int64) number {
	common := gcd(num, den)
	return number{num / common, den / common}
}

func (n number) rat() *big.Rat  { return big.NewRat(n.num, n.den) }
func (n number) float() float64 { return float64(n.num) / float64(n.den) }

// String writes a decimal if that is exact, and otherwise a fraction.
func (n number) String() string {
	if _, ends := n.rat().FloatPrec(); !ends {
		return n.rat().RatString()
	}
	return strconv.FormatFloat(n.float(), 'f', -1, 64)
}

// A constant is a number in an expression.
type constant struct{ outline }

func newConstant(n number) *constant { return &constant{newOutline(span{n.num, n.num, n.den})} }

func (n *constant) dist(*calculation) (Dist, error) { return certain(n.low, n.den), nil }
func (n *constant) trace(*tracer) effect            { return unaffected(n.interval()) }
func (n *constant) roll(*rand.Rand, []int64) int64  { return n.low }

func (n *constant) roller([]block) roller {
	return func(_ *stream, results *block) { results.fill(n.low) }
}

// A nameSet has a bit for each name of an expression.
type nameSet uint64

// A name stands for a roll that is made once, however often it is used.
type name struct {
	outline
	index int
	value node
}

func newName(index int, value node) *name {
	return &name{outline{span: value.about().span, names: 1 << index, waits: value.about().waits}, index, value}
}

// unnamed returns what n stands for if it is a name, and otherwise n.
func unnamed(n node) node {
	if name, ok := n.(*name); ok {
		return unnamed(name.value)
	}
	return n
}

func (n *name) dist(c *calculation) (Dist, error) {
	if c.settled&n.names != 0 {
		return certain(c.values[n.index].num, c.values[n.index].den), nil
	}
	return c.count(n.value)
}

func (n *name) trace(t *tracer) effect                 { return t.name(n.index) }
func (n *name) roll(_ *rand.Rand, named []int64) int64 { return named[n.index] }

func (n *name) roller(named []block) roller {
	return func(_ *stream, results *block) { *results = named[n.index] }
}

// A joint is an operator with its two parts, left and right.
type joint struct {
	outline
	op    operator
	apply func(x, y int64) int64
}

// join makes a joint. A divisor is counted exactly, to be sure it is never 0.
func join(op operator, left, right node, c *calculation) (node, error) {
	var divisors []int64
	if op.divides() {
		var err error
		if divisors, err = listDivisors(op, right, c); err != nil {
			return nil, err
		}
	}
	r, err := op.rule(left.about().span, right.about().span, divisors)
	return &joint{newOutline(r.span, left, right), op, r.apply}, err
}

var errManyDivisors = tooLarge("the divisor has too many values")

// listDivisors returns the numerators that n can take. For a division that
// rounds down, the two ends will do if there is no 0 between them.
func listDivisors(op operator, n node, c *calculation) ([]int64, error) {
	s := n.about().span
	if op == overFloored && (s.low > 0 || s.high < 0) {
		return []int64{s.low, s.high}, nil
	}
	d, err := c.count(n)
	switch {
	case err == nil && d.Exactly(0).Sign() > 0:
		return nil, errZeroDivisor
	case err != nil || d.rounded != nil:
		return nil, errManyDivisors
	}
	divisors := make([]int64, len(d.values))
	for i, v := range d.values {
		divisors[i] = v * (s.den / d.den)
	}
	return divisors, nil
}

func (j *joint) dist(c *calculation) (Dist, error) {
	left, err := c.count(j.parts[0])
	if err != nil {
		return Dist{}, err
	}
	if p, ok := plainSum(j.parts[1]); ok && j.op == plus && left.rounded == nil && left.consecutive() {
		die, err := p.die.dist(c) // adding a die at a time is far quicker than pairing outcomes
		if err != nil {
			return Dist{}, err
		}
		if sum, err := left.addDraws(die, p.count, c.work); err == nil || !c.mayRound(j) {
			return sum, err
		}
	}
	right, err := c.count(j.parts[1])
	if err != nil {
		return Dist{}, err
	}
	d, err := left.combine(j.op, right, c.work)
	if errors.Is(err, ErrTooLarge) && c.mayRound(j) && left.rounded == nil && right.rounded == nil {
		d, err = left.combineRounded(j.op, right, c.work)
	}
	if other, ok := opposites[j.op]; ok && d.rounded != nil {
		// Of X and Y one is the larger and one the smaller, which may well have an end.
		if rest, ok := c.countExactly(&joint{outline: j.outline, op: other}); ok && c.exactWork.spend(left.momentWork()+right.momentWork()+rest.momentWork()) == nil {
			d.rounded.moments = left.moments().plus(right.moments(), 1).plus(rest.moments(), -1)
		}
	}
	return d, err
}

var opposites = map[operator]operator{larger: smaller, smaller: larger}

func (j *joint) roll(r *rand.Rand, named []int64) int64 {
	return j.apply(j.parts[0].roll(r, named), j.parts[1].roll(r, named))
}

func (j *joint) roller(named []block) roller {
	left, right, others := j.parts[0].roller(named), j.parts[1].roller(named), new(block)
	return func(s *stream, results *block) {
		left(s, results)
		right(s, others)
		for i := range results {
			results[i] = j.apply(results[i], others[i])
		}
	}
}

// rollers returns a function that rolls a block for each of the nodes.
func rollers(nodes []node, named []block) func(s *stream) []block {
	each, results := make([]roller, len(nodes)), make([]block, len(nodes))
	for i, n := range nodes {
		each[i] = n.roller(named)
	}
	return func(s *stream) []block {
		for i, roll := range each {
			roll(s, &results[i])
		}
		return results
	}
}

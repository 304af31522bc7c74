package prob

import (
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

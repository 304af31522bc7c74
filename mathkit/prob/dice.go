package prob

import (
	"math/rand/v2"
	"slices"
)

// Dice is an expression in dice notation, ready to be rolled or counted
// exactly. It never changes, so goroutines may share it. The zero Dice is "0".
type Dice struct {
	text string
	root node
}

func (d Dice) tree() node {
	if d.root == nil {
		return number{0, 1}
	}
	return d.root
}

// String returns the expression in plain ASCII with regular spacing:
// "３Ｄ６ ＋ ２" becomes "3d6+2".
func (d Dice) String() string {
	if d.root == nil {
		return "0"
	}
	return d.text
}

// IsComparison reports whether the expression asks a question, as 2d6 >= 8
// does. Its result is then 1 for yes and 0 for no, and its mean is the chance.
func (d Dice) IsComparison() bool {
	j, ok := d.root.(joint)
	return ok && j.op.compares()
}

// Dist returns the exact distribution. The error wraps [ErrTooLarge] for dice
// such as 1000d1000, which can still be rolled.
func (d Dice) Dist() (Dist, error) { return d.tree().dist(new(budget)) }

// Roll rolls every die once and works out the result.
func (d Dice) Roll(r *rand.Rand) float64 {
	root := d.tree()
	return float64(root.roll(r)) / float64(root.bounds().den)
}

// A node is a part of an expression. Its values are numerators over the
// denominator of its bounds.
type node interface {
	bounds() span
	dist(work *budget) (Dist, error)
	roll(r *rand.Rand) int64
	// roller returns a function that rolls a whole block, for one goroutine.
	roller() roller
}

// A number is a constant.
type number struct{ num, den int64 }

func (n number) bounds() span               { return span{n.num, n.num, n.den} }
func (n number) dist(*budget) (Dist, error) { return certain(n.num, n.den), nil }
func (n number) roll(*rand.Rand) int64      { return n.num }

// A pool is the sum of the highest, or the lowest, keep of count dice.
type pool struct {
	count, sides, keep int
	highest            bool
}

func (p pool) bounds() span { return span{int64(p.keep), int64(p.keep) * int64(p.sides), 1} }

func (p pool) die(work *budget) (Dist, error) {
	if err := work.spend(100 * float64(p.sides)); err != nil {
		return Dist{}, err
	}
	return Uniform(1, p.sides)
}

func (p pool) dist(work *budget) (Dist, error) {
	die, err := p.die(work)
	if err != nil {
		return Dist{}, err
	}
	return die.keep(p.count, p.keep, p.highest, work)
}

func (p pool) roll(r *rand.Rand) int64 {
	faces := make([]int, 0, 32)
	for range p.count {
		faces = append(faces, 1+r.IntN(p.sides))
	}
	if p.keep < p.count {
		slices.Sort(faces)
	}
	if p.highest {
		faces = faces[p.count-p.keep:]
	}
	var sum int64
	for _, face := range faces[:p.keep] {
		sum += int64(face)
	}
	return sum
}

// A joint is an operator with what stands on either side of it.
type joint struct {
	op          operator
	left, right node
	rule        rule
}

// join makes a joint. A divisor is counted exactly, to be sure it is never 0.
func join(op operator, left, right node, work *budget) (node, error) {
	var divisors []int64
	if op.divides() {
		d, err := right.dist(work)
		if err != nil {
			return nil, err
		}
		for _, v := range d.values {
			divisors = append(divisors, v*(right.bounds().den/d.den))
		}
	}
	r, err := op.rule(left.bounds(), right.bounds(), divisors)
	return joint{op, left, right, r}, err
}

func (j joint) bounds() span { return j.rule.span }

func (j joint) dist(work *budget) (Dist, error) {
	left, err := j.left.dist(work)
	if err != nil {
		return Dist{}, err
	}
	if p, ok := j.right.(pool); ok && j.op == plus && p.keep == p.count && left.consecutive() {
		die, err := p.die(work) // adding a die at a time is far quicker than pairing outcomes
		if err != nil {
			return Dist{}, err
		}
		return left.addDraws(die, p.count, work)
	}
	right, err := j.right.dist(work)
	if err != nil {
		return Dist{}, err
	}
	return left.combine(j.op, right, work)
}

func (j joint) roll(r *rand.Rand) int64 {
	return j.rule.apply(j.left.roll(r), j.right.roll(r))
}

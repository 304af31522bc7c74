package prob

import (
	"cmp"
	"math/rand/v2"
)

// Dice is an expression in dice notation, ready to be rolled or counted
// exactly. It never changes, so goroutines may share it. The zero Dice is "0".
type Dice struct {
	parsed *expression // behind a pointer, so that Dice can be compared and be a map's key
}

// An expression is dice notation that has been read.
type expression struct {
	text  string
	named []node // what each name stands for, in the order written
	root  node
	work  float64 // of reading it
}

var zeroExpression = expression{text: "0", root: newConstant(number{0, 1})}

func (d Dice) expression() *expression { return cmp.Or(d.parsed, &zeroExpression) }

// String returns the expression with regular spacing, and in plain ASCII but
// for its names: "３Ｄ６ ＋ ２" becomes "3d6+2".
func (d Dice) String() string { return d.expression().text }

// IsComparison reports whether the expression asks a question, as 2d6 >= 8
// does. Its result is then 1 for yes and 0 for no, and its mean is the chance.
func (d Dice) IsComparison() bool { return isComparison(d.expression().root) }

func isComparison(n node) bool {
	j, ok := unnamed(n).(*joint)
	return ok && j.op.compares()
}

// CountsTries reports whether the result is a number of tries, as those of
// until(5%), collect(8) and until(5%)+until(5%) are.
func (d Dice) CountsTries() bool { return countsTries(d.expression().root, map[node]bool{}) }

func countsTries(n node, known map[node]bool) (is bool) {
	n = unnamed(n)
	if is, ok := known[n]; ok {
		return is
	}
	switch n := n.(type) {
	case *call:
		is = n.form.countsTries
	case *table:
		is = true
		for _, value := range n.values {
			is = is && countsTries(value, known)
		}
	case *joint:
		for i, side := range n.parts {
			other := n.parts[1-i]
			_, isFixed := fixed(other)
			switch n.op {
			case plus, larger, smaller:
				is = is || countsTries(side, known) && (isFixed || countsTries(other, known))
			case times: // tries that only some players need
				is = is || countsTries(side, known) && other.about().span == span{0, 1, 1}
			}
		}
	}
	known[n] = is
	return is
}

// Dist returns the exact distribution. The error wraps [ErrTooLarge] for dice
// such as 1000d1000, which can still be rolled.
func (d Dice) Dist() (Dist, error) {
	e := d.expression()
	c := newCalculation(e.named)
	dist, err := c.count(e.root)
	if err != nil {
		return Dist{}, err
	}
	dist.source = &source{dice: e, work: e.work + c.spent()}
	return dist, nil
}

// Roll plays the game once: it rolls every die, makes every try, and works out
// the result.
func (d Dice) Roll(r *rand.Rand) float64 {
	e := d.expression()
	named := make([]int64, len(e.named))
	for i, n := range e.named {
		named[i] = n.roll(r, named)
	}
	return float64(e.root.roll(r, named)) / float64(e.root.about().den)
}

// roller is like [Dice.Roll] for a whole block, and gives numerators.
func (e *expression) roller() roller {
	named := make([]block, len(e.named))
	rollers := make([]roller, len(e.named))
	for i, n := range e.named {
		rollers[i] = n.roller(named)
	}
	root := e.root.roller(named)
	return func(s *stream, results *block) {
		for i, roll := range rollers {
			roll(s, &named[i])
		}
		root(s, results)
	}
}

package prob

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"
	"slices"
)

// combineWeights counts the ways of each result of X op Y.
func (d Dist) combineWeights(op operator, e Dist, work *budget) (Dist, error) {
	r, err := op.rule(d.span(), e.span(), e.values)
	if err != nil {
		return Dist{}, err
	}
	if op.compares() || op == larger || op == smaller {
		return d.merge(op, r, e, work)
	}
	pairs := float64(len(d.values)) * float64(len(e.values))
	if op == plus || op == minus {
		if c := newConvolution(r, d, e); c.work() < multiplications(pairs, d.total.BitLen(), e.total.BitLen()) && c.fits() {
			return c.dist(work)
		}
	}

	// The product rule gives the ways of each pair of outcomes, and the sum rule
	// gathers the pairs with the same result.
	if err := work.multiply(pairs, d.total.BitLen(), e.total.BitLen()); err != nil {
		return Dist{}, err
	}
	bits := log2(d.total) + log2(e.total)
	ways, pair := tally{}, new(big.Int)
	for i, x := range d.values {
		before := len(ways)
		for j, y := range e.values {
			ways.add(r.apply(x, y), pair.Mul(d.weights[i], e.weights[j]))
		}
		if err := cmp.Or(checkTable(float64(len(ways)), bits), work.spend(workPerOutcome*float64(len(ways)-before))); err != nil {
			return Dist{}, err
		}
	}
	return ways.dist(r.den), nil
}

// workPerOutcome is the cost of storing and sorting one outcome of a new Dist.
const workPerOutcome = 800

// merge counts an operator that asks only which side is greater. It goes through
// the outcomes of both in order, and pairs each with all those of the other side
// that it has passed, since they all give the same result.
func (d Dist) merge(op operator, r rule, e Dist, work *budget) (Dist, error) {
	before, direction := below, 1
	i, j := 0, 0
	if op == smaller {
		before, direction, i, j = above, -1, len(d.values)-1, len(e.values)-1
	}
	order, _ := before.rule(d.span(), e.span(), nil) // it fits if r does
	steps := float64(len(d.values) + len(e.values))
	if err := work.multiply(2*steps, d.total.BitLen(), e.total.BitLen()); err != nil {
		return Dist{}, err
	}
	ways, passedD, passedE := tally{}, new(big.Int), new(big.Int)
	same, _ := equal.rule(d.span(), e.span(), nil)
	for range int(steps) {
		leftD, leftE := i >= 0 && i < len(d.values), j >= 0 && j < len(e.values)
		if leftD && (!leftE || order.apply(d.values[i], e.values[j])+same.apply(d.values[i], e.values[j]) > 0) {
			if passedE.Sign() > 0 {
				ways.add(r.apply(d.values[i], e.values[j-direction]), product(d.weights[i], passedE))
			}
			passedD.Add(passedD, d.weights[i])
			i += direction
			continue
		}
		if last := i - direction; passedD.Sign() > 0 { // the last that was passed may be a tie
			ways.add(r.apply(d.values[last], e.values[j]), product(d.weights[last], e.weights[j]))
			if rest := new(big.Int).Sub(passedD, d.weights[last]); rest.Sign() > 0 {
				ways.add(r.apply(d.values[last-direction], e.values[j]), rest.Mul(rest, e.weights[j]))
			}
		}
		passedE.Add(passedE, e.weights[j])
		j += direction
	}
	if err := cmp.Or(checkTable(float64(len(ways)), log2(d.total)+log2(e.total)), work.spend(workPerOutcome*float64(len(ways)))); err != nil {
		return Dist{}, err
	}
	return ways.dist(r.den), nil
}

// A convolution adds two distributions by one long multiplication. Write the
// ways of each as the digits of a number, in a base too large for any carry:
// two coins are 11 × 11 = 121. Long numbers multiply far faster than pair by pair.
type convolution struct {
	sides  [2]Dist
	places [2][]int64 // of each outcome's digit
	digits [2]int64   // in each number
	bits   int        // in a digit

	lowest, step, den int64 // digit i of the product is the ways of (lowest + i·step)/den
}

func newConvolution(r rule, d, e Dist) convolution {
	c := convolution{sides: [2]Dist{d, e}, bits: d.total.BitLen() + e.total.BitLen(), den: r.den}
	for _, x := range d.values {
		c.places[0] = append(c.places[0], r.apply(x, 0))
	}
	for _, y := range e.values {
		c.places[1] = append(c.places[1], r.apply(0, y))
	}
	for _, places := range c.places {
		least := slices.Min(places)
		c.lowest += least
		for i := range places {
			places[i] -= least
			c.step = gcd(places[i], c.step)
		}
	}
	c.step = max(c.step, 1)
	for k, places := range c.places {
		for i := range places {
			places[i] /= c.step
		}
		c.digits[k] = slices.Max(places) + 1
	}
	return c
}

func (c convolution) fits() bool {
	return checkTable(float64(c.digits[0]+c.digits[1]), float64(c.bits)) == nil
}

// work is that of Karatsuba's multiplication, which takes n^1.585 steps for n words.
func (c convolution) work() float64 {
	words := float64(c.bits/64 + 1)
	short, long := words*float64(min(c.digits[0], c.digits[1])), words*float64(max(c.digits[0], c.digits[1]))
	return 8*long*math.Pow(short, 0.585) + 20*long
}

func (c convolution) dist(work *budget) (Dist, error) {
	digits := c.digits[0] + c.digits[1] - 1
	outcomes := min(float64(digits), float64(len(c.places[0]))*float64(len(c.places[1])))
	if err := work.spend(c.work() + workPerOutcome*outcomes); err != nil {
		return Dist{}, err
	}
	width := int64(c.bits/bits.UintSize + 1)
	var numbers [2]big.Int
	for k, d := range c.sides {
		words := make([]big.Word, c.digits[k]*width)
		for i, place := range c.places[k] {
			copy(words[place*width:], d.weights[i].Bits())
		}
		numbers[k].SetBits(words)
	}
	var values []int64
	var weights []*big.Int
	value := c.lowest
	for digit := range slices.Chunk(new(big.Int).Mul(&numbers[0], &numbers[1]).Bits(), int(width)) {
		if w := new(big.Int).SetBits(digit); w.Sign() > 0 {
			values, weights = append(values, value), append(weights, w)
		}
		value += c.step
	}
	return newDist(values, c.den, weights), nil
}

package prob

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"sort"
	"strings"
)

// A Dist is an exact discrete distribution: a list of outcomes, each with its
// chance. It never changes, so goroutines may share it.
//
// Dice such as until(5%) have no last outcome. Their list goes on until less
// than 10⁻⁹ is left, but means and chances take in the rest too: see
// [Dist.Endless] and [Dist.IsRounded].
//
// The zero Dist, which comes with every error, has no outcomes. Its chances,
// mean and draws are 0, and building on it is an error.
type Dist struct {
	// Outcome i is values[i]/den, and happens in weights[i] ways out of total.
	values  []int64 // ascending
	den     int64
	weights []*big.Int
	total   *big.Int
	running []float64 // running[i] is the chance of outcomes 0 to i, for Draw
	rounded *rounding // nil if the weights are exact
	source  *source   // if it came straight from dice
}

// newDist finishes a distribution from ascending values and positive weights.
func newDist(values []int64, den int64, weights []*big.Int) Dist {
	common := den
	for _, v := range values {
		common = gcd(common, v)
	}
	d := Dist{values: values, den: den / common, weights: weights, total: new(big.Int)}
	for i, w := range weights {
		values[i] /= common
		d.total.Add(d.total, w)
	}
	d.running = d.allChances()
	for i := 1; i < len(d.running); i++ {
		d.running[i] += d.running[i-1]
	}
	return d
}

func certain(num, den int64) Dist {
	return newDist([]int64{num}, den, []*big.Int{big.NewInt(1)})
}

func (d Dist) empty() bool { return len(d.values) == 0 }

var errNoDist = errors.New("the distribution has no outcomes; check the error from the call that made it")

// A tally counts the ways of reaching each value while a Dist is worked out.
type tally map[int64]*big.Int

func (t tally) add(value int64, ways *big.Int) {
	if sum, ok := t[value]; ok {
		sum.Add(sum, ways)
	} else if ways.Sign() != 0 {
		t[value] = new(big.Int).Set(ways)
	}
}

// dist returns the distribution whose outcomes are the tally's values over den.
func (t tally) dist(den int64) Dist {
	values := slices.Sorted(maps.Keys(t))
	weights := make([]*big.Int, len(values))
	for i, v := range values {
		weights[i] = t[v]
	}
	return newDist(values, den, weights)
}

// Uniform returns the distribution in which every whole number from low to
// high, both included, is as likely as any other. Uniform(1, 6) is a die, and
// Uniform(3, 3) is the constant 3.
func Uniform(low, high int) (Dist, error) {
	if low > high {
		return Dist{}, fmt.Errorf("range %d to %d is empty; put the smaller number first", low, high)
	}
	if err := checkValues(float64(low), float64(high)); err != nil {
		return Dist{}, err
	}
	if err := checkTable(float64(high)-float64(low)+1, 1); err != nil {
		return Dist{}, err
	}
	values := make([]int64, high-low+1)
	for i := range values {
		values[i] = int64(low + i)
	}
	return newDist(values, 1, slices.Repeat([]*big.Int{big.NewInt(1)}, len(values))), nil
}

// Weighted returns the distribution in which each outcome's chance is its
// weight over the sum of the weights: {0: 3, 10: 1} is 10 one time in four.
func Weighted(weights map[int]int) (Dist, error) {
	if err := checkTable(float64(len(weights)), 1); err != nil {
		return Dist{}, err
	}
	ways := tally{}
	for _, outcome := range slices.Sorted(maps.Keys(weights)) {
		if weights[outcome] < 0 {
			return Dist{}, fmt.Errorf("outcome %d has weight %d; a weight must be 0 or more", outcome, weights[outcome])
		}
		if err := checkValues(float64(outcome)); err != nil {
			return Dist{}, err
		}
		ways.add(int64(outcome), big.NewInt(int64(weights[outcome])))
	}
	if len(ways) == 0 {
		return Dist{}, errEmptyTable
	}
	return ways.dist(1), nil
}

var errEmptyTable = errors.New("the table is empty; give something a weight above 0")

func (d Dist) outcome(i int) float64 { return float64(d.values[i]) / float64(d.den) }

// Outcomes returns every outcome that can happen, smallest first. Of an endless
// tail it leaves out the far end: see [Dist.Unlisted].
func (d Dist) Outcomes() []float64 {
	first, end := d.listed()
	outcomes := make([]float64, end-first)
	for i := range outcomes {
		outcomes[i] = d.outcome(first + i)
	}
	return outcomes
}

// Chances returns the chance of each of [Dist.Outcomes] in floating point, for
// tables and figures. [Dist.Exactly] gives one as a fraction.
func (d Dist) Chances() []float64 {
	first, end := d.listed()
	return d.allChances()[first:end]
}

// allChances returns the chance of each of the values, listed or not.
func (d Dist) allChances() []float64 {
	if d.empty() {
		return nil
	}
	chances := make([]float64, len(d.weights))
	total, share := new(big.Float).SetPrec(128).SetInt(d.total), new(big.Float).SetPrec(128)
	for i, w := range d.weights {
		if i > 0 && w == d.weights[i-1] {
			chances[i] = chances[i-1]
			continue
		}
		chances[i], _ = share.Quo(share.SetInt(w), total).Float64()
	}
	return chances
}

// Chance returns the chance of an event: the sum of the chances of the outcomes
// for which it is true. If the Dist is rounded, so is the answer.
func (d Dist) Chance(event func(x float64) bool) *big.Rat {
	if d.empty() {
		return new(big.Rat)
	}
	ways := new(big.Int)
	for i, w := range d.weights {
		if event(d.outcome(i)) {
			ways.Add(ways, w)
		}
	}
	return new(big.Rat).SetFrac(ways, d.total)
}

// Exactly returns P(X = x).
func (d Dist) Exactly(x float64) *big.Rat { return d.between(x, x) }

// AtMost returns P(X ≤ x).
func (d Dist) AtMost(x float64) *big.Rat { return d.between(math.Inf(-1), x) }

// AtLeast returns P(X ≥ x).
func (d Dist) AtLeast(x float64) *big.Rat { return d.between(x, math.Inf(1)) }

func (d Dist) between(low, high float64) *big.Rat {
	p, _ := d.ExactBetween(low, high)
	return p
}

// Quantile returns the smallest outcome x with P(X ≤ x) ≥ q.
// At Percent(50) that is the median, which for one die is 3.
// It is an error if x is in the unlisted part of an endless tail, or if rounded
// chances cannot tell it from its neighbours.
func (d Dist) Quantile(q *big.Rat) (float64, error) {
	if err := checkChances(q); err != nil {
		return 0, err
	}
	if d.empty() {
		return 0, errNoDist
	}
	if d.rounded != nil {
		return d.roundedQuantile(q)
	}
	return d.outcome(d.reaching(q)), nil
}

// reaching returns the index of the first outcome at which the weights add up to a share q.
func (d Dist) reaching(q *big.Rat) (i int) {
	for left := ceilingShare(q, d.total); left.Sub(left, d.weights[i]).Sign() > 0; {
		i++
	}
	return i
}

// ceilingShare returns q · total, rounded up.
func ceilingShare(q *big.Rat, total *big.Int) *big.Int {
	n := product(q.Num(), total)
	return n.Neg(n.Div(n.Neg(n), q.Denom()))
}

// Draw picks one outcome at random, by the chances rounded to float64.
func (d Dist) Draw(r *rand.Rand) float64 {
	if d.empty() {
		return 0
	}
	u := r.Float64()
	return d.outcome(sort.Search(len(d.running)-1, func(i int) bool { return u < d.running[i] }))
}

// String lists the outcomes and their chances, a line each. Of a long list it
// gives the two ends.
func (d Dist) String() string {
	outcomes, chances := d.Outcomes(), d.Chances()
	list := listOutcomes(len(chances), func(i int) string {
		percent := fmt.Sprintf("%.4f", 100*chances[i])
		if d.rounded != nil && percent == "0.0000" {
			percent = "<0.0001"
		} else if d.rounded != nil && percent == "100.0000" {
			percent = ">99.9999"
		}
		line := fmt.Sprintf("%8.8g %9s %%", outcomes[i], percent)
		if d.rounded == nil && d.total.BitLen() <= 40 {
			line += "  " + new(big.Rat).SetFrac(d.weights[i], d.total).RatString()
		}
		return line
	})
	if rest := d.Unlisted(); rest > 0 {
		list += fmt.Sprintf("\n       … and endlessly more, with a chance of %.2g in all", rest)
	}
	return list
}

func listOutcomes(n int, line func(i int) string) string {
	const ends = 20
	var lines []string
	for i := 0; i < n; i++ {
		if i == ends && n > 2*ends+1 {
			lines = append(lines, fmt.Sprintf("       … %d more", n-2*ends))
			i = n - ends
		}
		lines = append(lines, line(i))
	}
	return strings.Join(lines, "\n")
}

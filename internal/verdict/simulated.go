package verdict

import (
	"math"
	"math/rand/v2"
	"slices"
	"sort"

	"gonum.org/v1/gonum/stat/distuv"
)

const (
	// simulatedSets is how many sets of results are played to learn what is usual.
	simulatedSets = 10_000
	// mostCells is about how many cells the outcomes are gathered into, which bounds the work.
	mostCells = 200
	// leastExpected is the number of results that each class of the chi-square expects. The usual 5 is for its formula's sake.
	leastExpected = 2
)

// The statistics of a set of results.
const (
	meanStatistic       = iota
	spreadStatistic     // the mean squared distance of the results' percentiles from the middle
	cumulativeStatistic // Anderson and Darling's distance between the cumulative curves
	classStatistic      // Pearson's chi-square, over n
	statisticCount
)

type statistics [statisticCount]float64

// A cell is one outcome, or a run of unlikely ones.
type cell struct {
	last, mean, chance float64
	atMost             float64 // the chance of this cell or an earlier one
	endsClass          bool
}

// A simulatedTest ranks each statistic of the results among those of simulated
// sets, and then their worst rank among the worst ranks of those sets. So
// looking at four statistics raises no more false alarms than looking at one.
type simulatedTest struct {
	n      int
	cells  []cell
	sorted [statisticCount][]float64
	worst  []int // ascending
}

func newSimulatedTest(ref reference, n int) *simulatedTest {
	t := &simulatedTest{n: n, cells: gather(ref, n)}
	random := rand.New(rand.NewPCG(1, uint64(n)))
	sets := make([]statistics, simulatedSets)
	for i := range sets {
		sets[i] = t.measure(t.play(random))
		for s, x := range sets[i] {
			t.sorted[s] = append(t.sorted[s], x)
		}
	}
	for _, column := range t.sorted {
		slices.Sort(column)
	}
	for _, set := range sets {
		t.worst = append(t.worst, slices.Min(t.ranks(set, 0)))
	}
	slices.Sort(t.worst)
	return t
}

// gather returns the cells, and marks off runs of them as classes.
func gather(ref reference, n int) (cells []cell) {
	const enough = 1.0 / mostCells
	reached := 0.0
	for i, x := range ref.outcomes {
		chance := max(ref.chances[i], 1e-300)
		if i == 0 || len(ref.outcomes) <= mostCells || chance >= enough || cells[len(cells)-1].chance >= enough {
			cells = append(cells, cell{})
		}
		c := &cells[len(cells)-1]
		reached += chance
		c.last, c.chance, c.atMost = x, c.chance+chance, reached
		c.mean += (x - c.mean) * (chance / c.chance)
	}
	inClass := 0.0
	for i, c := range cells {
		if inClass += c.chance; min(inClass, 1-c.atMost)*float64(n) >= leastExpected || i == len(cells)-1 {
			cells[i].endsClass, inClass = true, 0
		}
	}
	return cells
}

// play returns how many of n random results fall in each cell.
func (t *simulatedTest) play(random *rand.Rand) []int {
	counts, last := make([]int, len(t.cells)), len(t.cells)-1
	if t.n <= 4*len(t.cells) {
		for range t.n {
			u := random.Float64()
			counts[sort.Search(last, func(i int) bool { return u < t.cells[i].atMost })]++
		}
		return counts
	}
	// Each cell takes a binomial share of the results that the later ones have left.
	left := t.n
	for i := last; i > 0 && left > 0; i-- {
		counts[i] = left
		if p := t.cells[i].chance / t.cells[i].atMost; p < 1 {
			counts[i] = int(distuv.Binomial{N: float64(left), P: p, Src: random}.Rand())
		}
		left -= counts[i]
	}
	counts[0] = left
	return counts
}

func (t *simulatedTest) measure(counts []int) (s statistics) {
	n := float64(t.n)
	var reached, seen, expected float64
	for i, c := range t.cells {
		share := float64(counts[i]) / n
		fromMiddle := c.atMost - c.chance/2 - 0.5
		s[meanStatistic] += share * c.mean
		s[spreadStatistic] += share * fromMiddle * fromMiddle
		if reached += share; i+1 < len(t.cells) && c.atMost < 1-1e-12 {
			gap, weight := reached-c.atMost, (c.chance+t.cells[i+1].chance)/2
			s[cumulativeStatistic] += gap * gap * weight / (c.atMost * (1 - c.atMost))
		}
		if seen, expected = seen+share, expected+c.chance; c.endsClass {
			s[classStatistic] += (seen - expected) * (seen - expected) / expected
			seen, expected = 0, 0
		}
	}
	return s
}

// beyond returns how many simulated sets have a statistic at most x, and at least x. Rounding does not part a tie.
func (t *simulatedTest) beyond(statistic int, x float64) (lower, higher int) {
	column, slack := t.sorted[statistic], 1e-12*math.Abs(x)+1e-15
	return sort.Search(len(column), func(i int) bool { return column[i] > x+slack }), len(column) - sort.SearchFloat64s(column, x-slack)
}

// ranks returns, for each statistic, how many sets are at least as unusual as
// this one. Itself is 1 for a set that is not among the simulated ones.
func (t *simulatedTest) ranks(s statistics, itself int) []int {
	ranks := make([]int, statisticCount)
	for statistic, x := range s {
		lower, higher := t.beyond(statistic, x)
		switch {
		case statistic == meanStatistic: // either way, but with twice the weight of the others, since a wrong chance shows here first
			ranks[statistic] = min(lower, higher) + itself
		case statistic == spreadStatistic && t.n >= fewestResults: // nobody would doubt a few results for being typical
			ranks[statistic] = 2 * (min(lower, higher) + itself)
		default:
			ranks[statistic] = 2 * (higher + itself)
		}
	}
	return ranks
}

func (t *simulatedTest) pValue(results []Result) (float64, Reason) {
	counts := make([]int, len(t.cells))
	for _, r := range results {
		counts[sort.Search(len(t.cells)-1, func(i int) bool { return r.Value <= t.cells[i].last })] += r.Count
	}
	s := t.measure(counts)
	ranks := t.ranks(s, 1)
	worst := slices.Min(ranks)
	p := float64(1+sort.SearchInts(t.worst, worst+1)) / (1 + simulatedSets)

	// The mean and the spread are the easier to explain, so either is the reason if it is unusual at all.
	unusual := max(worst, int(simulatedSets*MisfitBelow))
	for _, c := range []struct {
		statistic int
		low, high Reason
	}{{meanStatistic, MeanLow, MeanHigh}, {spreadStatistic, SpreadNarrow, SpreadWide}} {
		if lower, higher := t.beyond(c.statistic, s[c.statistic]); ranks[c.statistic] <= unusual {
			if lower < higher {
				return p, c.low
			}
			return p, c.high
		}
	}
	return p, Shape
}

func (t *simulatedTest) usualMeans() (low, high float64) {
	const tail = int(simulatedSets * DoubtfulBelow / 2)
	return t.sorted[meanStatistic][tail], t.sorted[meanStatistic][simulatedSets-1-tail]
}

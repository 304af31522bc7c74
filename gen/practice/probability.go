package practice

import (
	"fmt"
	"math"
	"math/big"
	"strconv"

	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/prob"
	"example.com/dotcross/plots"
)

// KillsNeeded tries a function that gives the fewest kills after which the chance of at least one
// drop is target or more, when each kill drops with chance p. Both are above 0 and below 1.
func KillsNeeded(killsNeeded func(p, target float64) int) {
	killsTrial().show(func(g grind) int { return killsNeeded(g.p/100, g.target/100) })
}

// DiceWays tries a function that counts the ways in which some rolls, each from 1 to sides, add up
// to total. Order counts: 1 then 2 is another way than 2 then 1.
func DiceWays(ways func(rolls, sides, total int) int) {
	waysTrial().show(func(t throw) int { return ways(t.rolls, t.sides, t.total) })
}

func probabilityWord(key string, values ...string) string {
	return words.Get(courselang.Current(), "practice-probability."+key, values...)
}

// A grind is a drop's chance and how sure of it a player wants to be, both in per cent.
type grind struct{ p, target float64 }

func killsTrial() trial[grind, int] {
	// Only the halves meet their target exactly, since floating point holds those without error.
	cases := []grind{{50, 90}, {25, 50}, {20, 90}, {50, 75}, {50, 50}, {90, 50}}
	for _, p := range []float64{10, 5, 2, 1, 0.3} {
		for _, target := range []float64{50, 80, 90, 99} {
			cases = append(cases, grind{p, target})
		}
	}
	return trial[grind, int]{
		cases: cases,
		want:  grind.needed,
		same:  func(got, want int) bool { return got == want },
		call:  func(g grind) string { return fmt.Sprintf("killsNeeded(%v, %v)", g.p/100, g.target/100) },
		slips: []slip[grind, int]{
			{"practice-probability.added-chances", func(g grind) int { return int(math.Ceil(g.target / 100 / (g.p / 100))) }},
			{"practice-probability.added-chances", func(g grind) int { return int(g.target / 100 / (g.p / 100)) }},
			{"practice-probability.one-short", func(g grind) int { return g.needed() - 1 }},
			{"practice-probability.one-short", func(g grind) int { return g.beyond() - 1 }},
			{"practice-probability.exactly-enough", grind.beyond},
			{"practice-probability.chance-of-none", func(g grind) int { return grind{g.p, 100 - g.target}.needed() }},
		},
		draw: drawGrind,
	}
}

func (g grind) needed() int {
	n, _ := prob.TriesNeeded(prob.Percent(g.p), prob.Percent(g.target)) // every case is in range
	return n
}

// beyond returns the fewest kills that pass the target, rather than reach it.
func (g grind) beyond() int { return grind{g.p, g.target + 1e-9}.needed() }

func drawGrind(g grind, got, want int) plots.Picture {
	within := func(kills float64) float64 { return 100 * (1 - math.Pow(1-g.p/100, kills)) }
	mark := func(kills int, role plots.Role, key string) plots.Layer {
		return plots.Point(mathkit.V2(float64(kills), within(float64(kills)))).As(role).Label(probabilityWord(key, strconv.Itoa(kills)))
	}
	end := float64(2*want + 2)
	f := plots.Chart(
		plots.Graph(within, 0, end).As(plots.Guide),
		plots.Segment(mathkit.V2(0, g.target), mathkit.V2(end, g.target)).As(plots.Target).Legend(probabilityWord("target")),
		mark(want, plots.Exact, "right"),
	).Title(probabilityWord("kills-title")).Axes(probabilityWord("kills"), "%")
	if got >= 0 && float64(got) <= end {
		f.Add(mark(got, plots.Wrong, "yours"))
	}
	return f
}

type throw struct{ rolls, sides, total int }

func waysTrial() trial[throw, int] {
	var cases []throw
	for _, dice := range [][2]int{{2, 4}, {1, 6}, {2, 6}, {3, 6}, {5, 4}} {
		for total := dice[0] - 1; total <= dice[0]*dice[1]+1; total++ {
			cases = append(cases, throw{dice[0], dice[1], total})
		}
	}
	// faces counts as if each roll ran from low to sides + extra.
	faces := func(low, extra int) func(throw) int {
		return func(t throw) int { return throw{t.rolls, t.sides + extra - low + 1, t.total + t.rolls*(1-low)}.ways() }
	}
	return trial[throw, int]{
		cases: cases,
		want:  throw.ways,
		same:  func(got, want int) bool { return got == want },
		call:  func(t throw) string { return fmt.Sprintf("ways(%d, %d, %d)", t.rolls, t.sides, t.total) },
		slips: []slip[throw, int]{
			{"practice-probability.from-zero", faces(0, -1)},
			{"practice-probability.from-zero", faces(0, 0)},
			{"practice-probability.top-face", faces(1, -1)},
			{"practice-probability.one-way-each", func(t throw) int { return min(1, t.ways()) }},
		},
		draw: drawThrow,
	}
}

// ways is the chance of the total, times the number of equally likely sequences.
func (t throw) ways() int {
	die, _ := prob.Uniform(1, t.sides) // every case is in range
	sum, _ := die.Sum(t.rolls)
	sequences := new(big.Rat).SetFloat64(math.Pow(float64(t.sides), float64(t.rolls)))
	return int(prob.Float(sequences.Mul(sequences, sum.Exactly(float64(t.total)))))
}

func drawThrow(t throw, got, want int) plots.Picture {
	var tops []mathkit.Vec2
	for total := t.rolls; total <= t.rolls*t.sides; total++ {
		tops = append(tops, mathkit.V2(float64(total), float64(throw{t.rolls, t.sides, total}.ways())))
	}
	mark := func(ways int, role plots.Role, key string) plots.Layer {
		return plots.Point(mathkit.V2(float64(t.total), float64(ways))).As(role).Label(probabilityWord(key, strconv.Itoa(ways)))
	}
	return plots.Chart(plots.Bars(0.8, tops...).As(plots.Guide), mark(want, plots.Exact, "right"), mark(got, plots.Wrong, "yours")).
		Title(probabilityWord("ways-title", fmt.Sprintf("%dd%d", t.rolls, t.sides))).Axes(probabilityWord("total"), probabilityWord("ways"))
}

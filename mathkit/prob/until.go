package prob

import (
	"math"
	"math/big"
	"math/bits"
	"math/rand/v2"
)

var untilForm = form{
	parameters: []parameter{
		{name: "p", isChance: true}, {name: "pity", least: 1, most: maxEffort}, {name: "soft", least: 1, most: maxEffort}, {name: "step", isChance: true},
	},
	required: 1, example: "until(0.6%, pity=90, soft=74, step=6%)", newGame: newUntil, countsTries: true,
}

// never is the number of a try that nobody reaches.
const never = math.MaxInt32

// until is the number of tries to the first success. From try soft on, each has
// step more chance than the one before, and try last always succeeds.
type until struct {
	chance, step number
	soft, last   int
}

func newUntil(a arguments) (game, *argumentError) {
	const p, pity, soft, step = 0, 1, 2, 3
	if a.has(soft) != a.has(step) {
		return nil, refuse(wholeForm, "soft-and-step")
	}
	u := until{chance: a[p], step: number{0, 1}, soft: never, last: never}
	if a.has(pity) {
		u.last = a.whole(pity)
	}
	if a[p] == (number{1, 1}) {
		u.last = 1
	} else if a[step].num > 0 {
		u.soft, u.step = a.whole(soft), a[step]
		rises := ceilingShare(new(big.Rat).Quo(complement(u.chance.rat()), u.step.rat()), big.NewInt(1))
		u.last = int(min(int64(u.last), int64(u.soft-1)+rises.Int64()))
	}
	if u.chance.num == 0 && u.step.num == 0 && u.last == never {
		return nil, refuse(p, "endless-wait")
	}
	return u, nil
}

// rises returns how many steps the chance of a try has risen by.
func (u until) rises(try int) int { return max(0, try-u.soft+1) }

// longest returns a try that at most the given share of players get past.
func (u until) longest(share float64) int {
	flat := math.Abs(math.Log(share) / math.Log1p(-u.chance.float()))
	rising := float64(u.soft) + math.Sqrt(-2*math.Log(share)/u.step.float()) // k rises leave less than e^(−step·k²/2)
	return int(max(1, math.Ceil(min(flat, rising, float64(u.last)))))
}

// typical returns about the mean number of tries.
func (u until) typical() int { return u.longest(1 / math.E) }

func (u until) size() gameSize {
	s := gameSize{low: 1, high: int64(u.longest(hopeless)), top: float64(u.last), isWait: true}
	s.effort = float64(u.typical()) + effortPerRise*float64(u.rises(u.typical()))
	if u.last == never {
		s.top = math.Inf(1)
	} else if u.last <= MaxCount { // every try is counted, so every one must be checked
		s.high = int64(u.last)
	}
	return s
}

func (u until) dist(c *calculation) (Dist, error) {
	if c.cut == 0 {
		return u.roundedDist(c.work)
	}
	last := min(u.last, c.cut)
	bits := float64(last) * math.Log2(float64(u.chance.den))
	if err := checkTable(float64(last), bits); err != nil {
		return Dist{}, err
	}
	if err := c.work.spend(float64(last) * (3*workPerOutcome + bits/4)); err != nil {
		return Dist{}, err
	}
	return Wait(func(try int) *big.Rat {
		if try == last {
			return big.NewRat(1, 1)
		}
		rise := big.NewRat(int64(u.rises(try)), 1)
		return rise.Add(rise.Mul(rise, u.step.rat()), u.chance.rat())
	})
}

func (u until) roundedDist(work *budget) (Dist, error) {
	first, last := 1, u.last
	if u.chance.num == 0 {
		first = min(u.soft, u.last)
	}
	if last > MaxCount {
		last = min(u.longest(negligible)+2, u.longest(hopeless))
	}
	if err := checkTable(float64(last-first+1), 1); err != nil {
		return Dist{}, err
	}
	if err := work.spend(workPerOutcome * float64(last-first+1)); err != nil {
		return Dist{}, err
	}
	chances := make([]float64, 0, last-first+1)
	waiting := 0.0 // the logarithm of the share of players who are
	miss := math.Log1p(-u.chance.float())
	if u.chance.float() > 0.5 { // 1 − p would lose its digits
		miss = math.Log(number{u.chance.den - u.chance.num, u.chance.den}.float())
	}
	for try := first; try <= last; try++ {
		p := min(1, u.chance.float()+float64(float64(u.rises(try))*u.step.float()))
		if try == u.last {
			p = 1
		}
		chances = append(chances, p*math.Exp(waiting))
		if waiting += math.Log1p(-p); try < u.soft {
			waiting = float64(try) * miss // with no errors adding up
		}
	}
	var m *moments
	if u.last == never && u.soft == never {
		mean, _ := WaitMean(u.chance.rat()) // newUntil refused a chance of 0
		variance, _ := WaitVariance(u.chance.rat())
		m = newMoments(mean, variance)
	}
	return countingFrom(first, chances, interval{float64(first), u.size().top}, m), nil
}

func (u until) coin(try int) coin { return newCoin(u.chance) + coin(u.rises(try))*newCoin(u.step) }

// play makes one player's tries, 64 at a time while their chance is the same.
func (u until) play(r *rand.Rand) int64 {
	s, last, c := quickStream(r.Uint64()), u.longest(hopeless), u.coin(1)
	for try := 1; try < last; {
		if try >= u.soft {
			c = u.coin(try)
		}
		tries := min(max(1, min(u.soft, last)-try), 64)
		if successes := c.toss(upTo64(tries), &s); successes != 0 {
			return int64(try + bits.TrailingZeros64(successes))
		}
		try += tries
	}
	return int64(last)
}

// roller has all the players of a block make each try together, unless most
// would spend long waiting for the unluckiest.
func (u until) roller() roller {
	if u.typical() > 200 {
		return oneByOne(u)
	}
	last, chance, step := u.longest(hopeless), newCoin(u.chance), newCoin(u.step)
	return func(s *stream, results *block) {
		c := newCrowd(quickStream(s.Uint64()))
		for try := 1; try < last && len(c.busy) > 0; try++ {
			c.try(chance+coin(u.rises(try))*step, int64(try), results)
		}
		c.giveUp(int64(last), results)
	}
}

package prob

import (
	"errors"
	"math"
	"math/bits"
	"math/rand/v2"
)

var hitsForm = form{
	parameters: []parameter{{name: "n", most: maxEffort}, {name: "p", isChance: true}},
	required:   2, example: "hits(20, 5%)",
	newGame: func(a arguments) (game, *argumentError) { return hits{a.whole(0), a[1]}, nil },
}

// hits is the number of successes in some tries.
type hits struct {
	tries  int
	chance number
}

func (h hits) size() gameSize {
	return gameSize{high: int64(h.tries), top: float64(h.tries), effort: float64(h.tries)}
}

func (h hits) dist(c *calculation) (Dist, error) {
	outcomes, bits := float64(h.tries+1), float64(h.tries)*math.Log2(float64(h.chance.den))
	if h.chance.den == 1 {
		return certain(int64(h.tries)*h.chance.num, 1), nil
	}
	if err := c.work.spend(outcomes * (workPerOutcome + min(bits, maxWeightBits)/16)); err != nil {
		return Dist{}, err
	}
	d, err := Binomial(h.tries, h.chance.rat())
	if errors.Is(err, ErrTooLarge) && c.cut == 0 && h.tries <= MaxCount {
		return h.roundedDist(), nil
	}
	return d, err
}

// roundedDist works outwards from the likeliest outcome, since the chances at
// the ends are too small for a float64.
func (h hits) roundedDist() Dist {
	n, odds := h.tries, float64(h.chance.num)/float64(h.chance.den-h.chance.num)
	chances, likeliest := make([]float64, n+1), min(n, int(float64(n+1)*h.chance.float()))
	chances[likeliest] = 1
	for k := likeliest; k < n; k++ {
		chances[k+1] = chances[k] * (float64(n-k) / float64(k+1) * odds)
	}
	for k := likeliest; k > 0; k-- {
		chances[k-1] = chances[k] * (float64(k) / float64(n-k+1) / odds)
	}
	mean := number{int64(n), 1}.rat()
	mean.Mul(mean, h.chance.rat())
	variance := complement(h.chance.rat())
	return countingFrom(0, chances, interval{0, float64(n)}, newMoments(mean, variance.Mul(variance, mean)))
}

func (h hits) play(r *rand.Rand) int64 {
	if h.chance.den == 1 {
		return int64(h.tries) * h.chance.num
	}
	s, chance, count := quickStream(r.Uint64()), newCoin(h.chance), 0
	for left := h.tries; left > 0; left -= 64 {
		count += bits.OnesCount64(chance.toss(upTo64(left), &s))
	}
	return int64(count)
}

func (h hits) roller() roller { return oneByOne(h) }

package prob

import (
	"math"
	"math/rand/v2"
)

var drawForm = form{
	parameters: []parameter{{name: "n", most: MaxCount}, {name: "good", most: MaxCount}, {name: "of", most: MaxCount}},
	required:   3, example: "draw(5, good=5, of=10)", newGame: newDraw,
}

// draw is the number of good ones among some that are drawn and not put back.
type draw struct{ draws, good, of int }

func newDraw(a arguments) (game, *argumentError) {
	d := draw{a.whole(0), a.whole(1), a.whole(2)}
	switch {
	case d.draws > d.of:
		return nil, refuse(0, "too-many-drawn", a[0].String(), a[2].String())
	case d.good > d.of:
		return nil, refuse(1, "too-many-good", a[1].String(), a[2].String())
	}
	return d, nil
}

func (d draw) size() gameSize {
	most := min(d.draws, d.good)
	return gameSize{high: int64(most), top: float64(most), effort: effortPerThrow * float64(d.draws)}
}

func (d draw) dist(c *calculation) (Dist, error) {
	bits := min(float64(d.draws)*math.Log2(float64(d.of+1)), float64(d.of))
	if err := c.work.spend(float64(d.draws+1) * (workPerOutcome + bits/8)); err != nil {
		return Dist{}, err
	}
	return Hypergeometric(d.of, d.good, d.draws)
}

// play keeps the good ones that are left at the front of the box.
func (d draw) play(r *rand.Rand) int64 {
	good := d.good
	for left := d.of; left > d.of-d.draws; left-- {
		if r.IntN(left) < good {
			good--
		}
	}
	return int64(d.good - good)
}

func (d draw) roller() roller { return oneByOne(d) }

package practice

import (
	"math"
	"testing"
)

func TestTurnToward(t *testing.T) {
	by := func(f func(heading, turn, limit float64) float64) func(aiming) float64 {
		return func(a aiming) float64 { return f(a.heading, math.Remainder(a.target-a.heading, 360), a.limit) }
	}
	held := func(turn, limit float64) float64 { return max(-limit, min(limit, turn)) }
	expectAdvice(t, turnTowardTrial(), by(func(h, turn, limit float64) float64 { return h + held(turn, limit) }), map[string]func(aiming) float64{
		"long way round":   func(a aiming) float64 { return a.heading + held(a.target-a.heading, a.limit) },
		"snaps":            by(func(h, turn, _ float64) float64 { return h + turn }),
		"can be negative":  by(func(h, turn, limit float64) float64 { return h + min(turn, limit) }),
		"turns away":       by(func(h, turn, limit float64) float64 { return h - held(turn, limit) }),
		"That is the turn": by(func(_, turn, limit float64) float64 { return held(turn, limit) }),
		"swings past":      by(func(h, turn, limit float64) float64 { return h + math.Copysign(limit, turn) }),
		"the whole limit": by(func(h, turn, limit float64) float64 {
			if turn == 0 {
				return h
			}
			return h + math.Copysign(limit, turn)
		}),
	})
}

package chase

import (
	"fmt"

	"example.com/dotcross/mathkit"
)

// An Actor is a hunter or its prey, at one moment.
type Actor struct{ Position, Velocity mathkit.Vec2 }

// A State is what an actor knows when it chooses its move.
type State struct {
	Self, Other Actor
	Time        float64 // since the start
	Step        float64 // how long the move will last
}

// A Move is what an actor does for one step.
type Move struct {
	Velocity mathkit.Vec2
	Aim      mathkit.Vec2 // the point it has in mind; recorded for figures, with no effect on the chase

	err error // a built-in strategy's complaint about its settings, which stops the simulation
}

// A Strategy chooses a move. Any function of this shape will do, for hunter or prey:
//
//	func(s chase.State) chase.Move { return s.Toward(s.Other.Position, 5) }
type Strategy func(State) Move

// Toward returns the move at the given speed along the unit vector to aim. It brakes so as not to
// overshoot, and stands still when it is already there. Aimed at moving prey it lands on where
// the prey has just been, so give such a chase a Radius of at least one of the prey's steps.
func (s State) Toward(aim mathkit.Vec2, speed float64) Move {
	if err := checkSpeed(speed); err != nil {
		return Move{err: err}
	}
	gap := aim.Sub(s.Self.Position)
	direction, ok := gap.Unit()
	if !ok {
		return Move{Aim: aim}
	}
	return Move{Velocity: direction.Scale(min(speed, gap.Len()/s.Step)), Aim: aim}
}

// Coast keeps the velocity that the actor has. It is the strategy of an actor that is given none.
func Coast(s State) Move {
	return Move{Velocity: s.Self.Velocity, Aim: s.Self.Position.Add(s.Self.Velocity.Scale(s.Step))}
}

// ByShare covers a share of the gap at each step, from 0 to 1. It starts fast and slows down, and
// with a share below 1 it never quite arrives.
func ByShare(share float64) Strategy {
	return func(s State) Move {
		if !(0 <= share && share <= 1) {
			return Move{err: fmt.Errorf("the share of the gap is %v; it must be from 0 to 1", share)}
		}
		gap := s.Other.Position.Sub(s.Self.Position)
		if share < 1 && (1-share)*gap.Len() < 1e-10*s.Other.Position.Len()+1e-100 {
			gap = mathkit.Vec2{} // any closer, and rounding would close a gap that never closes
		}
		return Move{Velocity: gap.Scale(share / s.Step), Aim: s.Other.Position}
	}
}

// Direct runs at a constant speed towards where the other is now: pure pursuit. Like [ByEstimate],
// it pounces along the exact intercept once the other is within a step's run, so as to finish.
func Direct(speed float64) Strategy {
	return func(s State) Move { return s.hunt(s.Other.Position, speed) }
}

// ByEstimate runs at a constant speed towards the point given by [Estimate], worked afresh at each
// step. With no estimate, it runs at the other as [Direct] does.
//
// The estimate cannot tell closing from parting. A faster hunter that gets exactly ahead of its
// prey, going the same way, keeps aiming further ahead and may never turn back.
func ByEstimate(speed float64) Strategy {
	return func(s State) Move {
		if m, ok := Estimate(s.Self.Position, s.Self.Velocity, s.Other.Position, s.Other.Velocity); ok {
			return s.hunt(m.Point, speed)
		}
		return s.hunt(s.Other.Position, speed)
	}
}

// ByIntercept runs at a constant speed towards the point given by [Intercept], worked afresh at
// each step. With no intercept, it runs at the other as [Direct] does.
func ByIntercept(speed float64) Strategy {
	return func(s State) Move {
		if m, ok := Intercept(s.Self.Position, speed, s.Other.Position, s.Other.Velocity); ok {
			return s.hunt(m.Point, speed)
		}
		return s.hunt(s.Other.Position, speed)
	}
}

// hunt is Toward, but pounces along the intercept once the other is within a step's run or can be
// met within the step. Without that, a hunter would land on where its prey has just been, for ever.
// A pounce need not brake, since the capture ends the step.
func (s State) hunt(aim mathkit.Vec2, speed float64) Move {
	m, ok := Intercept(s.Self.Position, speed, s.Other.Position, s.Other.Velocity)
	if ok && (m.Time <= s.Step || s.Self.Position.Dist(s.Other.Position) <= speed*s.Step) {
		direction, _ := m.Point.Sub(s.Self.Position).Unit() // on top of the other, it stands still
		return Move{Velocity: direction.Scale(speed), Aim: m.Point}
	}
	return s.Toward(aim, speed)
}

// Flee runs at a constant speed straight away from the other.
func Flee(speed float64) Strategy {
	return func(s State) Move {
		if err := checkSpeed(speed); err != nil {
			return Move{err: err}
		}
		away, _ := s.Self.Position.Sub(s.Other.Position).Unit() // on top of the other, it stands still
		s.Self.Velocity = away.Scale(speed)
		return Coast(s)
	}
}

// Follow keeps to a path given as a position for each time, and ignores the other.
// Start the actor at path(0).
func Follow(path func(time float64) mathkit.Vec2) Strategy {
	if path == nil {
		return Coast
	}
	return func(s State) Move {
		next := path(s.Time + s.Step)
		return Move{Velocity: next.Sub(s.Self.Position).Scale(1 / s.Step), Aim: next}
	}
}

func checkSpeed(speed float64) error {
	if speed < 0 || !finite(speed) {
		return fmt.Errorf("the speed is %v; it must be a finite number, 0 or more", speed)
	}
	return nil
}

package chase

import (
	"cmp"
	"fmt"
	"math"

	"example.com/dotcross/mathkit"
)

// MaxSteps is the most steps, or turns on tiles, that one simulation may be asked for.
const MaxSteps = 1_000_000

// A Setup describes a chase in the plane.
type Setup struct {
	// Hunter and Prey say where each starts, and with what velocity.
	Hunter, Prey Actor
	// HunterStrategy and PreyStrategy choose the moves. Nil means [Coast].
	HunterStrategy, PreyStrategy Strategy
	// Step is the time between decisions. Zero means 1/60.
	Step float64
	// Duration is when the hunter gives up. Zero means 10.
	Duration float64
	// Radius is the distance at which the prey is caught. With zero, the two must really meet,
	// so prey that keeps turning is missed by a hair for ever.
	Radius float64
}

// A Result is the record of a chase in the plane.
type Result struct {
	// Hunter[k] and Prey[k] are the positions at Times[k], from the start to the end. The times
	// are a step apart, but for the last, which a capture or the end of the chase can cut short.
	Hunter, Prey []mathkit.Vec2
	Times        []float64
	// Aims[k] is the point that the hunter aimed at from Hunter[k]. The last position has none.
	Aims []mathkit.Vec2
	// Caught says whether the chase ended in a capture, and Time is when it ended either way.
	Caught bool
	Time   float64
	// Closest is the least distance there ever was between the two.
	Closest float64
}

// String says how the chase ended.
func (r Result) String() string {
	if r.Caught && len(r.Prey) > 0 {
		return fmt.Sprintf("caught at time %.5g, at %v", r.Time, r.Prey[len(r.Prey)-1])
	}
	return fmt.Sprintf("not caught by time %.5g; the closest was %.5g", r.Time, r.Closest)
}

// Simulate plays out a chase. At each step both actors choose a move from the same state, then
// both run straight. A capture is found at its moment within the step, so a fast hunter cannot
// jump over its prey. A strategy that gives a NaN or an infinity is an error.
func Simulate(setup Setup) (Result, error) {
	setup.Step, setup.Duration = cmp.Or(setup.Step, 1.0/60), cmp.Or(setup.Duration, 10)
	if err := setup.check(); err != nil {
		return Result{}, err
	}
	hunter, prey := setup.Hunter, setup.Prey
	r := Result{Closest: hunter.Position.Dist(prey.Position)}
	r.Caught = r.Closest <= setup.Radius
	r.record(hunter, prey)
	steps := max(1, int(math.Ceil(setup.Duration/setup.Step-1e-9)))
	for k := 0; k < steps && !r.Caught; k++ {
		hunterMove, err := decide("hunter", setup.HunterStrategy, State{hunter, prey, r.Time, setup.Step})
		if err != nil {
			return Result{}, err
		}
		preyMove, err := decide("prey", setup.PreyStrategy, State{prey, hunter, r.Time, setup.Step})
		if err != nil {
			return Result{}, err
		}
		hunter.Velocity, prey.Velocity = hunterMove.Velocity, preyMove.Velocity

		dt := min(setup.Step, setup.Duration-r.Time)
		when, distance, caught := approach(hunter, prey, dt, setup.Radius)
		if caught {
			dt, r.Time = when, r.Time+when
		} else {
			r.Time = min(float64(k+1)*setup.Step, setup.Duration)
		}
		hunter.Position = hunter.Position.Add(hunter.Velocity.Scale(dt))
		prey.Position = prey.Position.Add(prey.Velocity.Scale(dt))
		r.Caught, r.Closest, r.Aims = caught, min(r.Closest, distance), append(r.Aims, hunterMove.Aim)
		r.record(hunter, prey)
	}
	return r, nil
}

func (r *Result) record(hunter, prey Actor) {
	r.Hunter, r.Prey, r.Times = append(r.Hunter, hunter.Position), append(r.Prey, prey.Position), append(r.Times, r.Time)
}

// approach follows two actors as they run straight for dt. It returns when they first come within
// radius, or else when they are closest, and how far apart they are then.
func approach(hunter, prey Actor, dt, radius float64) (when, distance float64, caught bool) {
	gap, v := prey.Position.Sub(hunter.Position), prey.Velocity.Sub(hunter.Velocity)
	direction, moving := v.Unit()
	if !moving {
		return 0, gap.Len(), false
	}
	ahead, aside := -gap.Dot(direction), gap.Cross(direction) // the nearest point of their relative course
	when = mathkit.Clamp(ahead/v.Len(), 0, dt)
	distance = gap.Add(v.Scale(when)).Len()
	if rounding := 1e-9*gap.Len() + 1e-13*prey.Position.Len(); distance > radius+rounding {
		return when, distance, false
	}
	halfChord := math.Sqrt(max(0, radius*radius-aside*aside))
	return mathkit.Clamp((ahead-halfChord)/v.Len(), 0, dt), radius, true
}

func decide(who string, strategy Strategy, s State) (Move, error) {
	if strategy == nil {
		strategy = Coast
	}
	move := strategy(s)
	switch {
	case move.err != nil:
		return Move{}, fmt.Errorf("the %s's strategy: %w", who, move.err)
	case !inRange(move.Velocity) || !move.Aim.IsFinite():
		return Move{}, fmt.Errorf("at time %.5g the %s's strategy gave velocity %v and aim %v; look for a division by zero", s.Time, who, move.Velocity, move.Aim)
	}
	return move, nil
}

// limit bounds lengths, speeds and times, so that no product of them overflows.
const limit = 1e50

func inRange(v mathkit.Vec2) bool { return v.Len() <= limit }

func (s Setup) check() error {
	switch {
	case !inRange(s.Hunter.Position) || !inRange(s.Hunter.Velocity):
		return fmt.Errorf("the hunter starts at %v with velocity %v; use numbers within ±%g", s.Hunter.Position, s.Hunter.Velocity, limit)
	case !inRange(s.Prey.Position) || !inRange(s.Prey.Velocity):
		return fmt.Errorf("the prey starts at %v with velocity %v; use numbers within ±%g", s.Prey.Position, s.Prey.Velocity, limit)
	case !(0 < s.Step && s.Step <= limit) || !(0 < s.Duration && s.Duration <= limit):
		return fmt.Errorf("the step is %v and the duration %v; both must be above 0 and at most %g", s.Step, s.Duration, limit)
	case !(0 <= s.Radius && s.Radius <= limit):
		return fmt.Errorf("the radius is %v; it must be from 0 to %g", s.Radius, limit)
	case s.Duration/s.Step > MaxSteps:
		return fmt.Errorf("a duration of %v in steps of %v is more than %d steps; use a longer step or a shorter duration", s.Duration, s.Step, MaxSteps)
	}
	return nil
}

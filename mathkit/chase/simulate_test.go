package chase_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/chase"
)

func simulate(t *testing.T, setup chase.Setup) chase.Result {
	t.Helper()
	r, err := chase.Simulate(setup)
	if n := len(r.Times); err != nil || len(r.Hunter) != n || len(r.Prey) != n || len(r.Aims) != n-1 || r.Times[n-1] != r.Time {
		t.Fatalf("%v, with %d times and %d aims: %v", r, n, len(r.Aims), err)
	}
	return r
}

func TestSimulationMeetsTheFormulas(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(5, 6))
	vec := func(size float64) mathkit.Vec2 {
		return mathkit.Polar(size*random.Float64(), mathkit.Degrees(360*random.Float64()))
	}
	for range 300 {
		hunter, prey := chase.Actor{Position: vec(10)}, chase.Actor{Position: vec(10), Velocity: vec(4)}
		speed := 1 + 6*random.Float64()
		r := simulate(t, chase.Setup{Hunter: hunter, Prey: prey, HunterStrategy: chase.ByIntercept(speed), Step: 0.1, Duration: 50})
		m, ok := chase.Intercept(hunter.Position, speed, prey.Position, prey.Velocity)
		if r.Caught != (ok && m.Time <= 50) || r.Caught && !(mathkit.Near(r.Time, m.Time, 1e-7) && r.Hunter[len(r.Hunter)-1].Near(m.Point, 1e-7)) {
			t.Fatalf("%v at speed %v after %v: %v, but the intercept is %v, %v", hunter, speed, prey, r, m, ok)
		}
		speed += 3.5
		r = simulate(t, chase.Setup{Hunter: hunter, Prey: prey, HunterStrategy: chase.Direct(speed), Step: 0.002, Duration: 100})
		if m, ok = chase.PurePursuit(hunter.Position, speed, prey.Position, prey.Velocity); !ok || !r.Caught || !(math.Abs(r.Time-m.Time) < 0.02) {
			t.Fatalf("%v at speed %v after %v: %v, but pure pursuit gives %v", hunter, speed, prey, r, m)
		}
		r = simulate(t, chase.Setup{Hunter: hunter, Prey: prey, HunterStrategy: chase.ByEstimate(speed), Duration: 50})
		if m, _ = chase.Intercept(hunter.Position, speed, prey.Position, prey.Velocity); !r.Caught || r.Time < m.Time-1e-9 {
			t.Fatalf("%v at speed %v after %v by estimate: %v; the best possible is %v", hunter, speed, prey, r, m)
		}
	}
}

func TestEqualSpeedsDoNotMeetByRounding(t *testing.T) {
	t.Parallel()
	for degrees := range 360 {
		gap := mathkit.Polar(7, mathkit.Degrees(float64(degrees)))
		for _, v := range []mathkit.Vec2{gap.Scale(3.0 / 7), gap.Perp().Scale(3.0 / 7)} {
			m, intercepts := chase.Intercept(mathkit.Vec2{}, 3, gap, v)
			if p, pursues := chase.PurePursuit(mathkit.Vec2{}, 3, gap, v); intercepts || pursues {
				t.Fatalf("prey at %v moving %v is met: %v, %v", gap, v, m, p)
			}
		}
	}
	if m, ok := chase.PurePursuit(mathkit.Vec2{}, 1, mathkit.V2(8, 0), mathkit.V2(-3, 0)); !ok || m.Time != 2 {
		t.Errorf("a slow hunter meets prey head on at %v, %v", m, ok)
	}
}

func TestEndings(t *testing.T) {
	t.Parallel()
	still := chase.Actor{Position: mathkit.V2(10, 0)}
	orbit := func(t float64) mathkit.Vec2 { return mathkit.Polar(10, mathkit.Angle(t)) }
	for want, setup := range map[string]chase.Setup{
		"caught at time 0, at (10, 0)":              {Hunter: still, Prey: still, HunterStrategy: chase.Direct(1)},
		"caught at time 3.3333, at (10, 0)":         {Prey: still, HunterStrategy: chase.Direct(3), Step: 1},
		"caught at time 1, at (10, 0)":              {Prey: still, HunterStrategy: chase.ByShare(1), Step: 1},
		"caught at time 0.008, at (10, 0)":          {Prey: still, Hunter: chase.Actor{Velocity: mathkit.V2(1000, 0)}, Step: 1, Radius: 2},
		"caught at time 5, at (25, 0)":              {Prey: still, HunterStrategy: chase.Direct(5), PreyStrategy: chase.Flee(3)},
		"not caught by time 2.5; the closest was 5": {Prey: still, HunterStrategy: chase.Direct(2), Step: 1, Duration: 2.5},
		"caught at time 3.1416, at (-10, 0)":        {Prey: still, Hunter: chase.Actor{Position: mathkit.V2(-10, 0)}, PreyStrategy: chase.Follow(orbit), Step: math.Pi / 8},
	} {
		if got := simulate(t, setup).String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAShareOfTheGapNeverArrives(t *testing.T) {
	t.Parallel()
	for _, prey := range []mathkit.Vec2{{}, mathkit.V2(10, 11)} {
		r := simulate(t, chase.Setup{
			Hunter: chase.Actor{Position: mathkit.V2(5, 8)}, Prey: chase.Actor{Position: prey},
			HunterStrategy: chase.ByShare(0.5), Step: 1, Duration: 5000,
		})
		if r.Caught || !(0 < r.Closest && r.Closest < 1e-8) {
			t.Errorf("towards %v: %v", prey, r)
		}
	}
}

func TestOnTopOfTheTarget(t *testing.T) {
	t.Parallel()
	here := chase.Actor{Position: mathkit.V2(2, 3)}
	for i, strategy := range []chase.Strategy{chase.ByShare(0.5), chase.Direct(1), chase.ByEstimate(1), chase.ByIntercept(1), chase.Flee(1)} {
		if move := strategy(chase.State{Self: here, Other: here, Step: 1}); move.Velocity != (mathkit.Vec2{}) || move.Aim != here.Position {
			t.Errorf("strategy %d moves %v", i, move)
		}
	}
}

func TestSimulateErrors(t *testing.T) {
	t.Parallel()
	broken := func(chase.State) chase.Move { return chase.Move{Velocity: mathkit.V2(math.NaN(), 0)} }
	for want, setup := range map[string]chase.Setup{
		"hunter's strategy: the speed is -1":     {HunterStrategy: chase.ByIntercept(-1)},
		"share of the gap is 1.5":                {HunterStrategy: chase.ByShare(1.5)},
		"prey's strategy gave velocity (NaN, 0)": {PreyStrategy: broken},
		"the step is -1":                         {Step: -1},
		"the radius is -1":                       {Radius: -1},
		"more than 1000000 steps":                {Step: 1e-9},
	} {
		setup.Prey.Position = mathkit.V2(1, 0)
		if _, err := chase.Simulate(setup); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// Running ahead at 5 with the prey behind at 3, the estimate is t = gap/2, which puts the aim
// half a gap in front of the hunter.
func TestTheEstimateCannotTellParting(t *testing.T) {
	t.Parallel()
	setup := chase.Setup{
		Hunter: chase.Actor{Velocity: mathkit.V2(5, 0)},
		Prey:   chase.Actor{Position: mathkit.V2(-4, 0), Velocity: mathkit.V2(3, 0)},
	}
	setup.HunterStrategy = chase.ByEstimate(5)
	if r := simulate(t, setup); r.Caught || r.Aims[0] != mathkit.V2(2, 0) {
		t.Errorf("by estimate: %v, first aiming at %v", r, r.Aims[0])
	}
	setup.HunterStrategy = chase.ByIntercept(5)
	if r := simulate(t, setup); !r.Caught || !mathkit.Near(r.Time, 0.5, 1e-9) {
		t.Errorf("by intercept: %v", r)
	}
}

// The gap shrinks by at least the difference of the speeds, which bounds the time however long
// the step. A hunter that only ever braked at the prey's old place would trail it for ever.
func TestAFasterHunterFinishesInLongSteps(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(7, 8))
	heading := func() mathkit.Angle { return mathkit.Degrees(360 * random.Float64()) }
	for range 500 {
		speed := 1 + 9*random.Float64()
		prey := chase.Actor{Position: mathkit.Polar(1+10*random.Float64(), heading()), Velocity: mathkit.Polar(0.98*speed*random.Float64(), heading())}
		bound := prey.Position.Len() / (speed - prey.Velocity.Len())
		for _, radius := range []float64{0, 0.05} {
			r := simulate(t, chase.Setup{Prey: prey, HunterStrategy: chase.Direct(speed), Step: 0.25, Radius: radius, Duration: bound + 0.25})
			if !r.Caught {
				t.Fatalf("speed %v after %v, radius %v: %v", speed, prey, radius, r)
			}
		}
	}
}

package vision_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/vision"
)

func TestEdgesOfSight(t *testing.T) {
	t.Parallel()
	for heading := range 360 {
		facing := mathkit.Degrees(float64(heading))
		eye := vision.Eye{Position: mathkit.V2(31.7, -8.3), Forward: mathkit.Polar(2, facing), Range: 10, Threshold: 0.5}
		for _, c := range []struct {
			distance, degrees float64
			want              vision.Reason
		}{
			{10, 60, vision.Seen}, {10, -60, vision.Seen}, {5, 2, vision.Seen}, // facing 179°, the last is at −179°
			{10.000001, 180, vision.TooFar}, {10, 60.000001, vision.OutsideView},
			{0, 0, vision.Seen}, {0.0009, 180, vision.Seen}, {0.0011, 180, vision.OutsideView},
		} {
			s, err := eye.Look(eye.Position.Add(mathkit.Polar(c.distance, (facing + mathkit.Degrees(c.degrees)).Wrap())))
			if err != nil || s.Reason != c.want {
				t.Fatalf("facing %v, %+v: %v, %v", facing, c, s, err)
			}
		}
	}
}

func point(r *rand.Rand) mathkit.Vec2 { return mathkit.V2(20*r.Float64()-10, 20*r.Float64()-10) }

func scatter(r *rand.Rand, n int) (walls []mathkit.Segment) {
	for range n {
		a := point(r)
		walls = append(walls, mathkit.Segment{A: a, B: a.Add(point(r).Scale(0.6))})
	}
	return walls
}

func TestSpaceAgreesWithThePlane(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(1, 2))
	lift := func(v mathkit.Vec2, y float64) mathkit.Vec3 { return mathkit.V3(v.X, y, v.Y) }
	for range 3000 {
		eye, target, corner := vision.Eye{Position: point(r), Forward: point(r), Range: 15}, point(r), point(r)
		b := mathkit.Box{Min: corner, Max: corner.Add(mathkit.V2(4, 3))}
		flat, _ := eye.Look(target, b.Polygon().Edges()...)
		s, err := vision.Eye3{Position: lift(eye.Position, 1), Forward: lift(eye.Forward, 0), Range: 15}.
			Look(lift(target, 1), mathkit.Box3{Min: lift(b.Min, 0), Max: lift(b.Max, 2)})
		if b.Locate(eye.Position) == mathkit.Inside && flat.Reason >= vision.Blocked { // a block is solid
			flat.Reason, flat.Hit = vision.Blocked, eye.Position
		}
		if err != nil || s.Reason != flat.Reason || !s.Hit.XZ().Near(flat.Hit, 1e-9) {
			t.Fatalf("%v looking at %v past %v: %v in space, %v in the plane: %v", eye, target, b, s, flat, err)
		}
	}
}

func TestRegionIsWhatLookSees(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(3, 4))
	for i := range 100 {
		eye := vision.Eye{Position: point(r), Forward: point(r), Range: 10, Threshold: []float64{0.5, 0, -0.7, -1}[i%4]}
		walls := scatter(r, i%13)
		region, err := eye.Region(walls...)
		half, _ := vision.HalfAngle(eye.Threshold)
		if err != nil || len(walls) == 0 && !mathkit.Near(region.SignedArea(), 100*half.Radians(), 1e-4) {
			t.Fatalf("%v: area %v, %v", eye, region.SignedArea(), err)
		}
		for range 300 {
			p := eye.Position.Add(point(r))
			s, _ := eye.Look(p, walls...)
			if math.Abs(s.Distance-10) > 0.001 && s.Seen() != (region.Locate(p) != mathkit.Outside) { // the arc is drawn with chords
				t.Fatalf("%v among %v: %v is %v, but %v the region", eye, walls, p, s, region.Locate(p))
			}
		}
	}
}

// However a target lures it among walls, a guard never crosses one or attacks through one, and
// once the target has gone it finds its way home.
func TestGuardAmongWalls(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(5, 6))
	states := map[vision.State]bool{}
	for i := range 200 {
		home, lure := point(r), mathkit.Bezier{point(r), point(r), point(r), point(r), point(r), point(r)}
		g := vision.Guard{Eye: vision.Eye{Position: home, Forward: point(r), Range: 12, Threshold: -0.5}, Walls: scatter(r, 10), Speed: 3, AttackRange: 1}
		if i%2 == 0 {
			g.Route = []mathkit.Vec2{home}
		}
		frames, err := g.Run(func(t float64) mathkit.Vec2 {
			if t > 15 {
				return mathkit.V2(1000, 0)
			}
			return lure.Point(t / 15)
		}, 0.1, 40)
		if err != nil || g.Eye.Position != home || g.State() != []vision.State{vision.Patrol, vision.Idle}[i%2] {
			t.Fatalf("scene %d ends in %v at %v, not at %v: %v", i, g.State(), g.Eye.Position, home, err)
		}
		for k, f := range frames[:len(frames)-1] {
			states[f.State] = true
			reach := frames[k+1].Eye.Position
			if f.State == vision.Attack {
				reach = f.Target
			}
			ray := mathkit.Ray{Origin: f.Eye.Position, Direction: reach.Sub(f.Eye.Position)}
			if slices.ContainsFunc(g.Walls, func(w mathkit.Segment) bool { hit, ok := ray.HitSegment(w); return ok && hit.T <= 1 }) {
				t.Fatalf("scene %d: %v through a wall at time %v", i, f.State, f.Time)
			}
		}
	}
	if len(states) != 5 {
		t.Errorf("the scenes reached only %v", states)
	}
}

func TestNoAttackThroughAThinWall(t *testing.T) {
	t.Parallel()
	wall := mathkit.Segment{A: mathkit.V2(0.0002, -1), B: mathkit.V2(0.0002, 1)}
	g := vision.Guard{Eye: vision.Eye{Forward: mathkit.V2(1, 0), Range: 10}, Walls: []mathkit.Segment{wall}, AttackRange: 1}
	if f, err := g.Update(mathkit.V2(0.0004, 0), 1); err != nil || f.State != vision.Idle {
		t.Errorf("the guard is in %v: %v", f.State, err)
	}
}

func TestErrors(t *testing.T) {
	t.Parallel()
	eye := vision.Eye{Forward: mathkit.V2(1, 0), Range: 10}
	wall := mathkit.Segment{A: mathkit.V2(1, -1), B: mathkit.V2(1, 1)}
	for want, g := range map[string]vision.Guard{
		"Forward is (0, 0)": {},
		"threshold is 60":   {Eye: vision.Eye{Forward: eye.Forward, Threshold: 60}},
		"range is -1":       {Eye: vision.Eye{Forward: eye.Forward, Range: -1}},
		"speed is NaN":      {Eye: eye, Speed: math.NaN()},
		"meets wall 0":      {Eye: eye, Walls: []mathkit.Segment{wall}, Route: []mathkit.Vec2{{X: 2}}},
	} {
		if _, err := g.Update(mathkit.Vec2{}, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, err := eye.Region(slices.Repeat([]mathkit.Segment{wall}, vision.MaxWalls+1)...); err == nil {
		t.Error("no limit on walls")
	}
}

func TestPatrolLoops(t *testing.T) {
	t.Parallel()
	v := mathkit.V2
	g := vision.Guard{Eye: vision.Eye{Forward: v(1, 0)}, Route: []mathkit.Vec2{v(0, 0), v(4, 0), v(4, 3)}, Speed: 2.5}
	frames, err := g.Run(func(float64) mathkit.Vec2 { return v(99, 99) }, 1, 7)
	want := []mathkit.Vec2{v(0, 0), v(2.5, 0), v(4, 0), v(4, 2.5), v(4, 3), v(2, 1.5), v(0, 0), v(2.5, 0)}
	if err != nil || !slices.EqualFunc(frames, want, func(f vision.Frame, p mathkit.Vec2) bool { return f.Eye.Position == p }) {
		t.Errorf("walked %v: %v", frames, err)
	}
}

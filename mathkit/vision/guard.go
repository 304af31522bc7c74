package vision

import (
	"cmp"
	"errors"
	"fmt"

	"example.com/dotcross/mathkit"
)

// A Guard patrols, chases what it sees, attacks when close, searches when it loses its target, and
// then goes back the way it came. It neither attacks nor walks through walls.
//
// Fill in the fields, then call [Guard.Update] once a frame, or [Guard.Run] for a whole scene.
type Guard struct {
	// Eye is where the guard is and what it can see. It moves and turns with the guard.
	Eye Eye
	// Walls stop its sight and its feet.
	Walls []mathkit.Segment
	// Route is the points it walks between, in a loop. With none, it keeps the post where it starts.
	Route []mathkit.Vec2
	// Speed is how fast it walks, and ChaseSpeed how fast it chases and searches. A ChaseSpeed of
	// zero means Speed.
	Speed, ChaseSpeed float64
	// AttackRange is how close it must be to attack.
	AttackRange float64
	// SearchTime is how long it searches after losing its target. Zero means 3 seconds.
	SearchTime float64

	started  bool
	facing   mathkit.Vec2 // as it started
	state    State
	time     float64
	next     int // how many points of Route it has reached
	lastSeen mathkit.Vec2
	searched float64        // time spent in this search
	trail    []mathkit.Vec2 // places it passed after leaving its route, each in clear view of the next
}

// A Frame is one moment in a guard's life: what it saw, and what it chose to do about it.
type Frame struct {
	Time   float64
	Eye    Eye // before the guard moves
	Target mathkit.Vec2
	Sight  Sight[mathkit.Vec2]
	State  State
}

// State returns what the guard did in its last update.
func (g *Guard) State() State { return g.state }

// Update looks for the target, chooses a state, and acts on it for dt seconds.
// After an error the guard is unchanged.
func (g *Guard) Update(target mathkit.Vec2, dt float64) (Frame, error) {
	sight, err := g.Eye.Look(target, g.Walls...)
	if err = cmp.Or(err, g.check(dt)); err != nil {
		return Frame{}, err
	}
	if !g.started {
		g.started, g.facing = true, g.Eye.Forward
	}
	// A target within SamePosition counts as seen, but may still be on the far side of a wall.
	g.state = g.choose(sight.Seen() && g.clear(g.Eye.Position, target), sight.Distance)
	frame := Frame{g.time, g.Eye, target, sight, g.state}
	g.time += dt

	run := cmp.Or(g.ChaseSpeed, g.Speed) * dt
	switch g.state {
	case Attack:
		g.lastSeen, g.searched = target, 0
		g.face(target)
	case Chase:
		g.lastSeen, g.searched = target, 0
		g.stray(target, min(run, sight.Distance-g.AttackRange/2)) // stop beside the target, not on it
	case Search:
		g.searched += dt
		if g.Eye.Position == g.lastSeen {
			g.Eye.Forward = g.Eye.Forward.Rotate(mathkit.Degrees(180 * dt))
		} else {
			g.stray(g.lastSeen, run)
		}
	case Patrol:
		g.patrol(g.Speed * dt)
	}
	return frame, nil
}

// choose is the state machine.
func (g *Guard) choose(seen bool, distance float64) State {
	switch {
	case seen:
		return Decide(seen, distance, g.AttackRange)
	case g.state == Chase || g.state == Attack:
		return Search
	case g.state == Search && g.searched < cmp.Or(g.SearchTime, 3)*(1-1e-9):
		return Search
	case len(g.Route) > 0 || len(g.trail) > 0:
		return Patrol
	}
	return Idle
}

// MaxFrames is the most frames that [Guard.Run] may be asked for.
const MaxFrames = 1_000_000

// Run updates the guard every step seconds for the duration, against a target whose position is
// given for each time, and returns the frames.
func (g *Guard) Run(target func(time float64) mathkit.Vec2, step, duration float64) ([]Frame, error) {
	if target == nil {
		return nil, errors.New("the target is nil; give a function from time to position")
	}
	if !(step > 0 && duration >= 0 && duration/step <= MaxFrames) {
		return nil, fmt.Errorf("cannot run for %v in steps of %v; the step must be above 0, and the frames from 0 to %d", duration, step, MaxFrames)
	}
	var frames []Frame
	start := g.time
	for k := range int(duration/step+1e-9) + 1 {
		g.time = start + float64(k)*step // a running sum would drift
		frame, err := g.Update(target(g.time), step)
		if err != nil {
			return nil, fmt.Errorf("at time %.5g: %w", g.time, err)
		}
		frames = append(frames, frame)
	}
	return frames, nil
}

func (g *Guard) check(dt float64) error {
	err := cmp.Or(checkAmount("time step", dt), checkAmount("speed", g.Speed), checkAmount("chase speed", g.ChaseSpeed),
		checkAmount("attack range", g.AttackRange), checkAmount("search time", g.SearchTime))
	if err != nil {
		return err
	}
	for i, p := range g.Route {
		if !(p.Len() <= limit) {
			return badPoint(fmt.Sprintf("route's point %d", i), p)
		}
	}
	if g.started || len(g.Route) == 0 {
		return nil
	}
	from := g.Eye.Position
	for i := range len(g.Route) + 1 {
		to := g.Route[i%len(g.Route)]
		if wall, _ := firstWall(from, to, g.Walls); wall >= 0 {
			return fmt.Errorf("the route from %v to %v meets wall %d; add a point that leads round it", from, to, wall)
		}
		from = to
	}
	return nil
}

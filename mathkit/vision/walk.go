package vision

import (
	"slices"

	"example.com/dotcross/mathkit"
)

// clear reports whether the straight path between two points is free of walls.
func (g *Guard) clear(from, to mathkit.Vec2) bool {
	wall, _ := firstWall(from, to, g.Walls)
	return wall < 0
}

func (g *Guard) face(p mathkit.Vec2) {
	if direction, ok := p.Sub(g.Eye.Position).Unit(); ok {
		g.Eye.Forward = direction
	}
}

// walk faces goal and goes at most distance towards it. Every move is made here, one to a frame,
// and none that would meet a wall.
func (g *Guard) walk(goal mathkit.Vec2, distance float64) {
	g.face(goal)
	if gap := g.Eye.Position.Dist(goal); distance < gap {
		goal = mathkit.Segment{A: g.Eye.Position, B: goal}.Point(distance / gap)
	}
	if g.clear(g.Eye.Position, goal) {
		g.Eye.Position = goal
	}
}

// stray walks off the route, leaving a trail to come back by. A place goes on the trail only
// when the one before it drops out of view.
func (g *Guard) stray(goal mathkit.Vec2, distance float64) {
	from := g.Eye.Position
	g.walk(goal, distance)
	if len(g.trail) == 0 || !g.clear(g.Eye.Position, g.trail[len(g.trail)-1]) {
		g.trail = append(g.trail, from)
	}
}

// patrol walks back along the trail, cutting what corners it can, and then on round the route.
func (g *Guard) patrol(distance float64) {
	at := g.Eye.Position
	if i := slices.IndexFunc(g.trail, func(p mathkit.Vec2) bool { return g.clear(at, p) }); i >= 0 {
		g.trail = g.trail[:i+1]
	}
	switch last := len(g.trail) - 1; {
	case last >= 0:
		if g.walk(g.trail[last], distance); g.Eye.Position == g.trail[last] {
			g.trail = g.trail[:last]
		}
		if len(g.trail) == 0 && len(g.Route) == 0 {
			g.Eye.Forward = g.facing // back at its post
		}
	case len(g.Route) > 0:
		if at == g.Route[g.next%len(g.Route)] {
			g.next++
		}
		g.walk(g.Route[g.next%len(g.Route)], distance)
	}
}

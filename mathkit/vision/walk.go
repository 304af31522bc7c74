package vision

import "example.com/dotcross/mathkit"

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

// walk faces goal and goes at most distance towards it. Every move is made here, and none that
// would meet a wall. It returns the distance left over on arrival.
func (g *Guard) walk(goal mathkit.Vec2, distance float64) (left float64, arrived bool) {
	g.face(goal)
	gap, to := g.Eye.Position.Dist(goal), goal
	if distance < gap {
		to = mathkit.Segment{A: g.Eye.Position, B: goal}.Point(distance / gap)
	}
	if !g.clear(g.Eye.Position, to) {
		return 0, false
	}
	g.Eye.Position = to
	return max(0, distance-gap), to == goal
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
	for len(g.trail) > 0 {
		for i, p := range g.trail {
			if g.clear(g.Eye.Position, p) {
				g.trail = g.trail[:i+1]
				break
			}
		}
		var arrived bool
		if distance, arrived = g.walk(g.trail[len(g.trail)-1], distance); !arrived {
			return
		}
		g.trail = g.trail[:len(g.trail)-1]
	}
	if len(g.Route) == 0 {
		g.Eye.Forward = g.post.Forward
	}
	for range len(g.Route) { // at most one lap in a frame
		g.next %= len(g.Route)
		var arrived bool
		if distance, arrived = g.walk(g.Route[g.next], distance); !arrived {
			return
		}
		g.next++
	}
}

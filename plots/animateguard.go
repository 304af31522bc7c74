package plots

import (
	"slices"
	"strings"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/vision"
)

// AnimateGuard plays what [vision.Guard.Run] recorded: the guard and its view,
// its route so far in the colour of each state, and the player. The title gives
// the state and why the player is seen or not. A record of over 240 frames is
// sampled. The still frame is from the first chase, if there is one.
func AnimateGuard(frames []vision.Frame, walls ...mathkit.Segment) *Animation {
	whole := GuardRoute(frames, walls...)
	if err := whole.check(); err != nil {
		return new(Animation).fail(err)
	}
	times := make([]float64, len(frames))
	for k, frame := range frames {
		times[k] = frame.Time
	}
	var key []Layer // The legend, which is whole from the start.
	for _, s := range spellsOf(frames) {
		name, _ := stateLook(s.state)
		if !slices.ContainsFunc(key, func(l Layer) bool { return l.legend == name }) {
			key = append(key, stretch(s.state).listed(name))
		}
	}
	var chasing []int // The frames of the animation's first chase.
	shown := 0
	a := animateRecord(times, func(k int) *Figure {
		now := frames[k]
		if now.State == vision.Chase && (chasing == nil || chasing[len(chasing)-1] == shown-1) {
			chasing = append(chasing, shown)
		}
		shown++
		name, role := stateLook(now.State)
		f := Plane(View(now.Eye, walls...).Clipped(), Walls(walls...)).Add(key...)
		for _, s := range spellsOf(frames[:k+1]) {
			f.Add(stretch(s.state, routeOf(s.frames, 1+len(frames)/1000)...))
		}
		if now.Sight.Seen() {
			f.Add(Segment(now.Eye.Position, now.Target).As(Guide))
		}
		f.Add(
			Point(now.Target).As(Target).listed(word("player")),
			Actor(now.Eye.Position, now.Eye.Forward).As(role),
		)
		why := reason(now.Eye, now.Sight)
		f.title = word("guard-status").with(name, newPhrase(func(lang string) string {
			return strings.ReplaceAll(why.in(lang), "\n", ", ")
		}))
		return f
	})
	a.alt = whole.alt
	if chasing != nil {
		a.still = chasing[len(chasing)/2]
	}
	return a
}

// stretch draws a part of the route in the look of its state. A chase is
// heavier, since it and the patrol are both unbroken lines.
func stretch(state vision.State, route ...mathkit.Vec2) Layer {
	_, role := stateLook(state)
	if state == vision.Chase {
		return Path(route...).As(role).Width(3.2)
	}
	return Path(route...).As(role)
}

// routeOf returns the guard's place in every stride-th frame, and in the last.
func routeOf(frames []vision.Frame, stride int) (route []mathkit.Vec2) {
	for k := 0; k < len(frames)-1; k += stride {
		route = append(route, frames[k].Eye.Position)
	}
	return append(route, frames[len(frames)-1].Eye.Position)
}

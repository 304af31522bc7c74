package plots

import (
	"errors"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/vision"
	"example.com/dotcross/plots/internal/layout"
)

// stateLook returns the name of a guard's state and the role in which it is drawn.
func stateLook(s vision.State) (phrase, Role) {
	switch s {
	case vision.Patrol:
		return word("patrol"), Exact
	case vision.Chase:
		return word("chase"), Hunter
	case vision.Search:
		return word("search"), Estimate
	case vision.Attack:
		return word("attack"), Wrong
	}
	return word("idle"), Before
}

// A spell is a run of frames in one state, with the frame that ends it.
type spell struct {
	state  vision.State
	frames []vision.Frame
}

func spellsOf(frames []vision.Frame) (spells []spell) {
	first := 0
	for i := 1; i <= len(frames); i++ {
		if i == len(frames) || frames[i].State != frames[first].State {
			spells = append(spells, spell{frames[first].State, frames[first:min(i+1, len(frames))]})
			first = i
		}
	}
	return spells
}

// GuardRoute draws the route that a guard took, in the colour and dash of each
// state and with the time and the sight line at each change, above a
// timeline of the states.
func GuardRoute(frames []vision.Frame, walls ...mathkit.Segment) *Panel {
	if len(frames) == 0 {
		return &Panel{err: errors.New("plots: the guard has no frames; pass what Guard.Run returned, and check its error")}
	}
	spells := spellsOf(frames)
	panel := SideBySide(routeFigure(frames, spells, walls), timeline(spells)).Columns(1)
	panel.title = word("guard-title")
	order, _ := stateLook(spells[0].state)
	for _, s := range spells[1:min(len(spells), 12)] {
		name, _ := stateLook(s.state)
		order = verbatim("{1} → {2}").with(order, name)
	}
	panel.alt = verbatim("{1}: {2}").with(panel.title, order)
	return panel
}

func routeFigure(frames []vision.Frame, spells []spell, walls []mathkit.Segment) *Figure {
	target := make([]mathkit.Vec2, len(frames))
	for i, frame := range frames {
		target[i] = frame.Target
	}
	f := Plane(
		Walls(walls...),
		timedPath(target, nil).As(Target).Width(0.9),
		Actor(target[0], firstHeading(target)).As(Target).labelled(word("player")),
		Actor(frames[0].Eye.Position, frames[0].Eye.Forward).labelled(word("guard")),
	)
	for i, s := range spells {
		name, role := stateLook(s.state)
		path := make([]mathkit.Vec2, len(s.frames))
		for k, frame := range s.frames {
			path[k] = frame.Eye.Position
		}
		width := 1.5
		if s.state == vision.Chase { // It and the patrol are both unbroken.
			width = 3.2
		}
		f.Add(timedPath(path, nil).As(role).Width(width).listed(name), wayAlong(path).As(role))
		if i > 0 && len(spells) <= 12 {
			f.Add(Segment(path[0], s.frames[0].Target).As(Guide), Point(s.frames[0].Target).As(Target))
			f.Add(Point(path[0]).As(role).labelled(verbatim("t = {1}").with(layout.Number(s.frames[0].Time, 3))))
		}
	}
	return f
}

// wayAlong puts an arrowhead on a path that is long enough, to show which way it runs.
func wayAlong(path []mathkit.Vec2) Layer {
	return newLayer("Path", path, func(p *pen) {
		if on := p.projectAll(path); length(on) > 30 {
			at, along := walk(on, 0.4*length(on))
			p.arrowhead(at.Add(along.Scale(5)), along, 10)
		}
	})
}

// timeline draws a row for each state that occurs, with a bar for each spell in it.
func timeline(spells []spell) *Figure {
	var states []vision.State
	for _, s := range spells {
		if !slices.Contains(states, s.state) {
			states = append(states, s.state)
		}
	}
	f := Chart().Size(420, vg.Length(44+17*max(len(states), 2))).YDown()
	for row, state := range states {
		var corners []mathkit.Vec2
		for _, s := range spells {
			if s.state == state {
				corners = append(corners, xy(s.frames[0].Time, float64(row)-0.33), xy(s.frames[len(s.frames)-1].Time, float64(row)+0.33))
			}
		}
		name, role := stateLook(state)
		f.Add(boxes("GuardRoute", corners, lineDepth).As(role).tinted(0.75).Solid().Width(0.6))
		f.rowNames = append(f.rowNames, name)
	}
	f.Cover(Point(xy(spells[0].frames[0].Time, -0.5), xy(spells[0].frames[0].Time, float64(len(states))-0.5)))
	f.xName = word("time-axis")
	return f
}

// rowTicks names the rows 0, 1, 2 … of a chart in the figure's language.
func (f *Figure) rowTicks() plot.Ticker {
	var ticks plot.ConstantTicks
	for row, name := range f.rowNames {
		ticks = append(ticks, plot.Tick{Value: float64(row), Label: name.in(f.lang)})
	}
	return ticks
}

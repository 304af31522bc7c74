package plots

import (
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/text"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/plots/internal/layout"
)

// A ruling is the grid lines and the numbers of one axis.
type ruling struct {
	lines   []float64
	numbers []plot.Tick
}

func (r ruling) widest(size float64) (width float64) {
	for _, n := range r.numbers {
		width = max(width, layout.Width(n.Label, size))
	}
	return width
}

func (f *Figure) numberSize() float64 {
	if f.worksheet {
		return 7
	}
	return 8.5
}

// rulings chooses the grid and the numbers for a frame. It goes by the size
// that was asked for, because the margins in turn depend on the numbers.
func (f *Figure) rulings(frame layout.Box) (x, y ruling) {
	width, height := f.room()
	unitX, unitY := frame.Width()/width, frame.Height()/height // The length of one point.
	if f.kind != chartKind {
		unitX = max(unitX, unitY)
		unitY = unitX
	}
	var gridX, gridY, stepX, stepY float64
	switch f.kind {
	case chartKind:
		gridX, gridY = layout.Step(40*unitX), layout.Step(30*unitY)
		stepX, stepY = gridX, gridY
	case tilesKind:
		gridX, stepX = layout.Step(max(1, 2.5*unitX)), layout.Step(max(1, 10*unitX))
		gridY, stepY = gridX, stepX
	default:
		gridX, stepX = layout.Step(16*unitX), 21*unitX
		finest := 10.0 // The smallest unit square that is drawn, in points.
		if f.worksheet {
			finest, stepX = 5, 18*unitX
		}
		if finest*unitX <= 1 && max(frame.Width(), frame.Height()) >= 4 {
			gridX = 1
		}
		stepX = coarser(gridX, stepX)
		gridY, stepY = gridX, stepX
	}
	x = f.rule(f.xTicks, frame.Min.X, frame.Max.X, gridX, stepX)
	if need := (x.widest(f.numberSize()) + 5) * unitX; f.xTicks == nil && need > stepX {
		stepX = coarser(gridX, need)
		x = f.rule(nil, frame.Min.X, frame.Max.X, gridX, stepX)
		if f.kind != chartKind {
			stepY = stepX
		}
	}
	yTicks := f.yTicks
	if yTicks == nil && f.rowNames != nil {
		yTicks = f.rowTicks()
	}
	return x, f.rule(yTicks, frame.Min.Y, frame.Max.Y, gridY, stepY)
}

// coarser returns the smallest round step that is a multiple of grid and no less than least.
func coarser(grid, least float64) float64 {
	step := layout.Step(max(grid, least))
	if n := step / grid; math.Abs(n-math.Round(n)) > 1e-6 {
		step *= 2 // A step of 5 on a grid of 2.
	}
	return step
}

func (f *Figure) rule(ticker plot.Ticker, lo, hi, grid, step float64) (r ruling) {
	r.lines = layout.Multiples(grid, lo, hi)
	if f.kind == tilesKind {
		r.lines = layout.Multiples(grid, lo+0.5, hi+0.5)
		for i := range r.lines {
			r.lines[i] -= 0.5
		}
	}
	if ticker == nil {
		for _, v := range layout.Multiples(step, lo, hi) {
			r.numbers = append(r.numbers, plot.Tick{Value: v, Label: layout.Number(v, 13)})
		}
		return r
	}
	r.numbers = slices.DeleteFunc(slices.Clone(ticker.Ticks(lo, hi)), func(t plot.Tick) bool {
		return t.IsMinor() || !(lo <= t.Value && t.Value <= hi)
	})
	if f.kind == chartKind {
		r.lines = nil
		for _, t := range r.numbers {
			r.lines = append(r.lines, t.Value)
		}
	}
	return r
}

// numbersAt returns the point of the frame through which the two rows of numbers run.
func (f *Figure) numbersAt(frame layout.Box) mathkit.Vec2 {
	switch {
	case f.worksheet && f.kind == planeKind:
		return frame.Nearest(mathkit.Vec2{})
	case f.kind == chartKind && f.yDown:
		return xy(frame.Min.X, frame.Max.Y)
	}
	return frame.Min
}

// numbersAbove reports whether the numbers of the x axis stand above their line.
func (f *Figure) numbersAbove() bool { return f.yDown && f.kind != chartKind }

// axes draws the grid, the axes, their numbers and their names.
func (s *scene) axes() {
	f := s.figure
	if f.bare {
		return
	}
	x, y := f.rulings(s.frame)
	grid := shape{depth: gridDepth, style: style{colour: rgb(0xe0e0e0), width: 0.5}}
	if f.worksheet || f.kind == tilesKind {
		grid.style.colour = rgb(0xbbbbbb)
	}
	for _, v := range x.lines {
		at := s.project(xy(v, s.frame.Min.Y)).X
		grid.lines = append(grid.lines, []mathkit.Vec2{xy(at, s.area.Min.Y), xy(at, s.area.Max.Y)})
	}
	for _, v := range y.lines {
		at := s.project(xy(s.frame.Min.X, v)).Y
		grid.lines = append(grid.lines, []mathkit.Vec2{xy(s.area.Min.X, at), xy(s.area.Max.X, at)})
	}
	s.add(grid)
	s.numbers(x, y)
	if f.kind == planeKind {
		s.arrowedAxes()
	} else {
		s.edgeAxes()
	}
}

func (s *scene) numbers(x, y ruling) {
	f, size := s.figure, s.numberSize()
	cross := s.project(f.numbersAt(s.frame))
	drop := -size/2 - 3
	if f.numbersAbove() {
		drop = -drop
	}
	var last layout.Box
	write := func(n plot.Tick, at mathkit.Vec2, align text.XAlignment, along float64, lo, hi float64) {
		t := inscription{text: n.Label, at: at, size: size, align: align, colour: rgb(numberColour)}
		b := t.box()
		onAxes := f.worksheet && f.kind == planeKind
		if onAxes && b.Overlaps(s.area) && (n.Value == 0 || along < lo+3 || along > hi-3) {
			return // It would stand on the other axis, the border or an arrowhead.
		}
		if s.page.Covers(b) && !b.Overlaps(last) && !slices.ContainsFunc(s.texts, func(o inscription) bool { return onAxes && o.box().Overlaps(b) }) {
			s.inscribe(t)
			last = b.Grow(1, 0)
		}
	}
	for _, n := range x.numbers {
		at := s.project(xy(n.Value, s.frame.Min.Y)).X
		write(n, xy(at, cross.Y+drop), text.XCenter, at, s.area.Min.X, s.area.Max.X)
	}
	for _, n := range y.numbers {
		at := s.project(xy(s.frame.Min.X, n.Value)).Y
		write(n, xy(cross.X-4, at), text.XRight, at, s.area.Min.Y, s.area.Max.Y)
	}
}

// arrowedAxes draws the axes through the origin. An axis that is out of the
// frame leaves only its name, on the nearest edge.
func (s *scene) arrowedAxes() {
	f := s.figure
	p := &pen{scene: s, style: style{colour: rgb(numberColour), width: 0.7}}
	if f.worksheet {
		p.style.colour = rgb(inkColour)
	}
	origin, up := s.frame.Nearest(mathkit.Vec2{}), s.direction(xy(0, 1)).Y
	xTip, yTip := s.project(xy(s.frame.Max.X, origin.Y)), s.project(xy(origin.X, s.frame.Max.Y))
	first := len(s.shapes)
	if origin.Y == 0 {
		p.arrow(s.project(xy(s.frame.Min.X, 0)), xTip)
	}
	if origin.X == 0 {
		p.arrow(s.project(xy(0, s.frame.Min.Y)), yTip)
	}
	for i := first; i < len(s.shapes); i++ {
		s.shapes[i].depth = gridDepth
	}
	p.note(f.xName.in(f.lang), false, layout.Anchor{At: xTip.Sub(xy(1, 0)), Toward: xy(-1, 1.7*up), Gap: 4})
	p.note(f.yName.in(f.lang), false, layout.Anchor{At: yTip.Sub(xy(0, up)), Toward: xy(1.7, -up), Gap: 5})
}

// edgeAxes draws the border of a tile map or the two axes of a chart, with the names outside.
func (s *scene) edgeAxes() {
	f, a := s.figure, s.area
	edge := shape{depth: lineDepth, style: style{colour: rgb(numberColour), width: 0.7}}
	edge.lines = [][]mathkit.Vec2{{xy(a.Min.X, a.Max.Y), a.Min, xy(a.Max.X, a.Min.Y)}}
	if f.kind == tilesKind {
		edge.lines, edge.closed = [][]mathkit.Vec2{a.Corners()}, true
	} else if f.yTicks == nil && f.rowNames == nil && s.frame.Min.Y < 0 && 0 < s.frame.Max.Y {
		edge.lines = append(edge.lines, s.projectAll([]mathkit.Vec2{xy(s.frame.Min.X, 0), xy(s.frame.Max.X, 0)}))
	}
	s.add(edge)
	name := func(words phrase, at mathkit.Vec2, align text.XAlignment) {
		if lines := layout.Wrap(words.in(f.lang), s.labelSize(), s.page.Width()-2*pageMargin); len(lines) > 0 {
			if len(lines) > 1 {
				lines[0] += "…"
			}
			t := inscription{text: lines[0], at: at, size: s.labelSize(), align: align, colour: rgb(inkColour)}
			b := t.box()
			t.at.X += max(0, s.page.Min.X-b.Min.X) - max(0, b.Max.X-s.page.Max.X)
			s.inscribe(t)
		}
	}
	left := a.Min.X - f.margins(s.frame).left + pageMargin/2
	switch {
	case f.kind == chartKind:
		name(f.xName, xy(a.Centre().X, a.Min.Y-22), text.XCenter)
		name(f.yName, xy(left, a.Max.Y+12), text.XLeft)
	case f.yDown:
		name(f.xName, xy(a.Max.X+4, a.Max.Y+7.5), text.XLeft)
		name(f.yName, xy(a.Min.X-4, a.Min.Y-7), text.XRight)
	default:
		name(f.xName, xy(a.Max.X+4, a.Min.Y-7), text.XLeft)
		name(f.yName, xy(a.Min.X-4, a.Max.Y+8), text.XRight)
	}
}

// ticksEvery numbers each multiple of step, followed by a unit.
func ticksEvery(step float64, unit string) plot.Ticker {
	return plot.TickerFunc(func(lo, hi float64) (ticks []plot.Tick) {
		for _, v := range layout.Multiples(step, lo, hi) {
			ticks = append(ticks, plot.Tick{Value: v, Label: layout.Number(v, 13) + unit})
		}
		return ticks
	})
}

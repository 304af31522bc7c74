package plots

import (
	"math"
	"slices"

	"gonum.org/v1/plot/text"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/plots/internal/layout"
)

// Sizes, in points.
const (
	markRadius = 2.7
	tickRadius = 1.7
)

// A pen draws one layer into a scene. Its methods take positions on the page,
// which [scene.project] gives, and clip to the frame.
type pen struct {
	*scene
	layer Layer
	style style
}

func (p *pen) stroke(lines [][]mathkit.Vec2, closed bool) {
	if p.style.width == 0 {
		return
	}
	p.add(shape{depth: lineDepth, lines: lines, closed: closed, style: p.style})
	for _, line := range lines {
		p.trace(line)
		if closed {
			p.trace([]mathkit.Vec2{line[len(line)-1], line[0]})
		}
	}
}

// trace keeps labels off a line, the more firmly the bolder it is.
func (p *pen) trace(line []mathkit.Vec2) {
	weight := uint8(min(1+2*p.style.width, 12))
	for i := 1; i < len(line); i++ {
		p.placer.Trace(line[i-1], line[i], weight)
	}
}

func (p *pen) line(points ...mathkit.Vec2) {
	if len(points) < 2 {
		return
	}
	pieces := p.clip.ClipLine(points)
	for i, piece := range pieces {
		pieces[i] = thin(piece)
	}
	p.stroke(pieces, false)
}

// thin drops the points that lie so nearly on the way to the next that no reader would miss them.
func thin(points []mathkit.Vec2) []mathkit.Vec2 {
	if len(points) < 3 {
		return points
	}
	kept := []mathkit.Vec2{points[0]}
	var along mathkit.Vec2 // The direction of the stretch from the last point kept.
	reached := 0.0
	for i := 1; i < len(points); i++ {
		d := points[i].Sub(kept[len(kept)-1])
		if math.Abs(along.Cross(d)) > 0.1003 || along.Dot(d) < reached-0.1003 {
			kept = append(kept, points[i-1])
			d, along, reached = points[i].Sub(points[i-1]), mathkit.Vec2{}, 0
		}
		if along == (mathkit.Vec2{}) && d.Dot(d) > 0.0101 {
			along = unit(d)
		}
		reached = max(reached, along.Dot(d))
	}
	return append(kept, points[len(points)-1])
}

// outline draws a closed shape, tinted if the layer is filled.
func (p *pen) outline(corners []mathkit.Vec2) {
	if len(corners) == 0 {
		return
	}
	if p.layer.filled {
		p.tint(lineDepth, corners)
	}
	if p.clip.Covers(layout.Nothing().With(corners...)) {
		p.stroke([][]mathkit.Vec2{corners}, true)
		return
	}
	p.line(append(slices.Clip(corners), corners[0])...)
}

// circle draws a circle of the figure: as a true one where it can, and else as a polygon.
func (p *pen) circle(centre mathkit.Vec2, radius float64) {
	rim := p.projectAll(arcPoints(centre, radius, 0, 2*math.Pi))
	b := layout.Nothing().With(rim...)
	if p.figure.kind == chartKind || !p.clip.Covers(b) {
		p.outline(rim[1:])
		return
	}
	s := shape{depth: lineDepth, dots: []mathkit.Vec2{b.Centre()}, radius: b.Width() / 2, style: p.style}
	if p.layer.filled {
		s.fill = p.style.fill()
	}
	p.add(s)
	p.trace(rim)
}

// region tints polygons, beneath the grid.
func (p *pen) region(polygons ...[]mathkit.Vec2) { p.tint(regionDepth, polygons...) }

func (p *pen) tint(depth depth, polygons ...[]mathkit.Vec2) {
	s := shape{depth: depth, closed: true, fill: p.style.fill()}
	for _, corners := range polygons {
		if inside := p.area.ClipPolygon(corners); len(inside) > 2 {
			s.lines = append(s.lines, inside)
		}
	}
	p.add(s)
}

// arrow draws a line through the points with a head on the last.
func (p *pen) arrow(points ...mathkit.Vec2) {
	tip := points[len(points)-1]
	size := min(4.5+2*p.style.width, 0.7*length(points))
	if size < 0.5 || !p.clip.Holds(tip) {
		p.line(points...)
		return
	}
	for len(points) > 1 && points[len(points)-1].Dist(tip) < size {
		points = points[:len(points)-1]
	}
	along := unit(tip.Sub(points[len(points)-1]))
	p.line(append(slices.Clip(points), tip.Sub(along.Scale(size-0.2)))...)
	p.arrowhead(tip, along, size)
}

// arrowhead draws a head of the given length that points along a unit vector.
func (p *pen) arrowhead(tip, along mathkit.Vec2, size float64) {
	if !p.clip.Holds(tip) {
		return
	}
	base, side := tip.Sub(along.Scale(size)), along.Perp().Scale(0.38*size)
	head := []mathkit.Vec2{tip, base.Add(side), base.Sub(side)}
	p.add(shape{depth: lineDepth, lines: [][]mathkit.Vec2{head}, closed: true, fill: p.style.colour})
	p.placer.Shade(layout.Nothing().With(head...), 5)
}

func length(points []mathkit.Vec2) (sum float64) {
	for i := 1; i < len(points); i++ {
		sum += points[i-1].Dist(points[i])
	}
	return sum
}

// marks draws the role's marker on each point that is in the frame.
func (p *pen) marks(radius float64, points ...mathkit.Vec2) {
	if p.figure.worksheet {
		radius *= 0.85
	}
	var inside []mathkit.Vec2
	drawn := map[[2]int]bool{} // A crowd is drawn once for each spot of the page.
	for _, at := range points {
		if spot := [2]int{int(at.X), int(at.Y)}; p.clip.Holds(at) && !drawn[spot] {
			drawn[spot] = true
			inside = append(inside, at)
			p.placer.Dot(at, radius)
		}
	}
	p.add(markerShape(p.style, radius, inside...))
}

func markerShape(st style, radius float64, points ...mathkit.Vec2) shape {
	s := shape{depth: markDepth, closed: true, fill: st.colour}
	if st.hollow {
		s.fill, s.style = rgb(paperColour), style{colour: st.colour, width: 0.4 * radius}
	}
	var corners []mathkit.Vec2
	switch st.marker {
	case dot:
		s.dots, s.radius = points, radius
		return s
	case triangle:
		corners = []mathkit.Vec2{xy(0, 1.45), xy(-1.26, -0.73), xy(1.26, -0.73)}
	case square:
		corners = []mathkit.Vec2{xy(-0.92, -0.92), xy(0.92, -0.92), xy(0.92, 0.92), xy(-0.92, 0.92)}
	case diamond:
		corners = []mathkit.Vec2{xy(0, 1.5), xy(-1.3, 0), xy(0, -1.5), xy(1.3, 0)}
	case cross:
		for _, arm := range [...]mathkit.Vec2{xy(1, 1), xy(-1, 1), xy(-1, -1), xy(1, -1)} {
			side := arm.Perp().Scale(0.24)
			corners = append(corners, arm.Sub(side), arm.Add(side), arm.Scale(0.24).Add(side))
		}
	}
	for _, at := range points {
		placed := make([]mathkit.Vec2, len(corners))
		for i, c := range corners {
			placed[i] = at.Add(c.Scale(radius))
		}
		s.lines = append(s.lines, placed)
	}
	return s
}

// dart draws an actor that faces along a unit vector.
func (p *pen) dart(at, along mathkit.Vec2) {
	if along == (mathkit.Vec2{}) || !p.clip.Holds(at) {
		p.marks(1.3*markRadius, at)
		return
	}
	side, tail := along.Perp().Scale(4.8), at.Sub(along.Scale(5))
	corners := []mathkit.Vec2{at.Add(along.Scale(8)), tail.Add(side), at.Sub(along.Scale(2.2)), tail.Sub(side)}
	s := shape{depth: markDepth, lines: [][]mathkit.Vec2{corners}, closed: true, fill: p.style.colour}
	if p.style.hollow || p.style.marker == square { // A target is told from its hunter without colour.
		s.fill, s.style = rgb(paperColour), style{colour: p.style.colour, width: 1.3}
	}
	p.add(s)
	p.placer.Block(layout.Nothing().With(corners...))
}

// write centres text on a point, and keeps labels off it.
func (p *pen) write(at mathkit.Vec2, s string, size float64) {
	if s == "" || !p.clip.Holds(at) {
		return
	}
	w, h := layout.Size(s, size)
	at = p.page.Grow(-w/2, -h/2).Nearest(at)
	t := inscription{text: s, at: at, size: size, align: text.XCenter, colour: p.style.colour}
	b := t.box()
	for i, n := range p.texts[:p.axisTexts] {
		if n.colour == rgb(numberColour) && n.box().Overlaps(b) {
			p.texts[i].text = "" // A number of an axis gives way, since its neighbours tell it.
		}
	}
	p.inscribe(t)
}

// note asks for text to be placed beside one of the anchors.
// A minor note is left out if it cannot stand close by.
func (p *pen) note(s string, minor bool, anchors ...layout.Anchor) {
	anchors = slices.DeleteFunc(anchors, func(a layout.Anchor) bool { return !p.clip.Holds(a.At) })
	if s == "" || len(anchors) == 0 {
		return
	}
	size := p.labelSize()
	if minor {
		size = p.numberSize()
	}
	p.wanted = append(p.wanted, request{s, size, p.style.colour, anchors, minor})
}

// name asks for the layer's label to be placed beside one of the anchors.
func (p *pen) name(anchors ...layout.Anchor) {
	p.note(p.layer.label.in(p.figure.lang), false, anchors...)
}

// nameAlong puts the layer's label beside the longest visible piece of a line.
func (p *pen) nameAlong(points ...mathkit.Vec2) {
	if p.layer.label == (phrase{}) {
		return
	}
	var piece []mathkit.Vec2
	for _, other := range p.clip.ClipLine(points) {
		if piece == nil || length(other) > length(piece) {
			piece = other
		}
	}
	if len(piece) == 0 {
		return
	}
	var anchors []layout.Anchor
	gap, total := 3+p.style.width/2, length(piece)
	for _, share := range [...]float64{0.5, 0.68, 0.32, 0.85, 0.15} {
		at, along := walk(piece, share*total)
		side := along.Perp()
		if side.Y < -1e-9 {
			side = side.Scale(-1)
		}
		anchors = append(anchors, layout.Anchor{At: at, Toward: side, Gap: gap}, layout.Anchor{At: at, Toward: side.Scale(-1), Gap: gap})
	}
	p.name(anchors...)
}

// walk returns the point that is far along a line, and the line's direction there.
func walk(points []mathkit.Vec2, far float64) (at, along mathkit.Vec2) {
	for i := 1; i < len(points); i++ {
		step := points[i-1].Dist(points[i])
		if along = unit(points[i].Sub(points[i-1])); far <= step {
			return points[i-1].Add(along.Scale(far)), along
		}
		far -= step
	}
	return points[len(points)-1], along
}

// nameAround puts the layer's label outside a closed shape.
func (p *pen) nameAround(corners []mathkit.Vec2) {
	if p.layer.label == (phrase{}) {
		return
	}
	middle := centroid(corners)
	var anchors []layout.Anchor
	for i := 0; i < len(corners); i += 1 + len(corners)/8 {
		anchors = append(anchors, layout.Anchor{At: corners[i], Toward: corners[i].Sub(middle), Gap: 4})
	}
	p.name(append(anchors, layout.Anchor{At: middle})...)
}

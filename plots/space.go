package plots

import (
	"math"
	"slices"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/plots/internal/layout"
)

// Space returns a figure of three dimensions, with numbered axes and a grid on
// the floor y = 0. x runs to the right and y up. z runs into the page if
// c is left-handed (DirectX), and out of it if c is right-handed (OpenGL). The
// projection is parallel, so equal lengths along one axis look equal.
func Space(c mathkit.Convention, wires ...Wire) *Figure {
	return SpaceFrom(c, 32*mathkit.Degree, 24*mathkit.Degree, wires...)
}

// SpaceFrom is [Space] from another viewpoint. With both angles zero the viewer
// faces the xy plane; azimuth walks round to the right, and elevation climbs.
func SpaceFrom(c mathkit.Convention, azimuth, elevation mathkit.Angle, wires ...Wire) *Figure {
	f := Plane().Bare()
	if _, err := c.MarshalText(); err != nil {
		return f.fail(err)
	}
	if !drawable(azimuth.Radians()) || !drawable(elevation.Radians()) {
		return f.Add(failed("SpaceFrom needs finite angles, not %v and %v", azimuth, elevation))
	}
	var least, greatest [3]float64
	for _, w := range wires {
		if err := w.check(); err != nil {
			return f.fail(err)
		}
		for _, p := range w.points {
			for i, v := range [3]float64{p.X, p.Y, p.Z} {
				least[i], greatest[i] = min(least[i], v), max(greatest[i], v)
			}
		}
	}
	cam := newCamera(c, azimuth, elevation)
	f.Add(cam.axes(least, greatest))
	for _, w := range wires {
		f.Add(w.layer(cam))
	}
	f.title = word("left-handed").with(c)
	if traits, _ := c.Traits(); traits.Handedness == mathkit.RightHanded {
		f.title = word("right-handed").with(c)
	}
	return f
}

// BeforeAfter3 shows a model as a ghost, and solid where t puts it.
func BeforeAfter3(c mathkit.Convention, model Wire, t mathkit.Transform3) *Figure {
	before, after := model.As(Before), model.Transform(t).As(After)
	before.legend, after.legend = word("before"), word("after")
	if model.label != (phrase{}) {
		after.label = verbatim("{1}′").with(model.label)
	}
	return Space(c, before, after)
}

// A camera projects space on to the page. Its fields are the directions in
// space of the page's right, the page's up and the reader.
type camera struct{ right, up, toward mathkit.Vec3 }

func newCamera(c mathkit.Convention, azimuth, elevation mathkit.Angle) camera {
	out := mathkit.V3(0, 0, 1)
	if traits, _ := c.Traits(); traits.Handedness == mathkit.LeftHanded {
		out = out.Neg()
	}
	x, y := mathkit.V3(1, 0, 0), mathkit.V3(0, 1, 0)
	level := out.Scale(azimuth.Cos()).Add(x.Scale(azimuth.Sin()))
	return camera{
		right:  x.Scale(azimuth.Cos()).Sub(out.Scale(azimuth.Sin())),
		up:     y.Scale(elevation.Cos()).Sub(level.Scale(elevation.Sin())),
		toward: level.Scale(elevation.Cos()).Add(y.Scale(elevation.Sin())),
	}
}

func (cam camera) see(p mathkit.Vec3) mathkit.Vec2 { return xy(p.Dot(cam.right), p.Dot(cam.up)) }

func (cam camera) seeAll(points []mathkit.Vec3) []mathkit.Vec2 {
	on := make([]mathkit.Vec2, len(points))
	for i, p := range points {
		on[i] = cam.see(p)
	}
	return on
}

// axes returns the floor and the three axes, reaching past the given range of each coordinate.
func (cam camera) axes(least, greatest [3]float64) Layer {
	span := max(greatest[0]-least[0], greatest[1]-least[1], greatest[2]-least[2])
	if span < 1/maxCoordinate {
		span = 2
	}
	step := layout.Step(span / 10)
	if span >= 1 {
		step = max(step, 1)
	}
	var from, to [3]int // In steps.
	for i := range 3 {
		from[i] = int(math.Floor(least[i]/step + 1e-9))
		to[i] = max(int(math.Ceil(max(greatest[i], span/4)/step-1e-9)), 1)
	}
	at := func(x, y, z int) mathkit.Vec2 {
		return cam.see(mathkit.V3(float64(x), float64(y), float64(z)).Scale(step))
	}
	var grid []mathkit.Vec2 // Pairs of ends.
	for x := from[0]; x <= to[0]; x++ {
		grid = append(grid, at(x, 0, from[2]), at(x, 0, to[2]))
	}
	for z := from[2]; z <= to[2]; z++ {
		grid = append(grid, at(from[0], 0, z), at(to[0], 0, z))
	}
	layers := []Layer{newLayer("Space", grid, func(p *pen) {
		floor := shape{depth: gridDepth, style: style{colour: rgb(0xd4d4d4), width: 0.5}}
		for ends := range slices.Chunk(p.projectAll(grid), 2) {
			floor.lines = append(floor.lines, p.clip.ClipLine(ends)...)
		}
		p.add(floor)
	})}
	for i, along := range [3]mathkit.Vec2{at(1, 0, 0), at(0, 1, 0), at(0, 0, 1)} {
		layers = append(layers, axisInSpace("xyz"[i:i+1], along, step, from[i], to[i], 0.12*span/step))
	}
	return Group(layers...)
}

// axisInSpace draws an axis on which one step looks like the vector along,
// ticked at each step, with its arrow some steps beyond the last.
func axisInSpace(name string, along mathkit.Vec2, step float64, from, to int, beyond float64) Layer {
	ends := []mathkit.Vec2{along.Scale(float64(from)), along.Scale(float64(to) + beyond)}
	return newLayer("Space", ends, func(p *pen) {
		on, direction := p.projectAll(ends), p.direction(along)
		p.style.width = 0.8
		p.arrow(on...)
		p.note(name, false, layout.Anchor{At: on[1], Toward: direction, Gap: 3})
		side := direction.Perp()
		if side.Y > 0.01 || side.Y > -0.01 && side.X > 0 { // Numbers go under an axis, or left of an upright one.
			side = side.Neg()
		}
		apart := p.project(along).Dist(p.project(mathkit.Vec2{}))
		p.style = style{colour: rgb(numberColour), width: 0.6}
		for k := from; k <= to && apart > 4; k++ {
			tick := p.project(along.Scale(float64(k)))
			if k == 0 {
				continue
			}
			p.line(tick.Add(side.Scale(2)), tick.Sub(side.Scale(2)))
			if apart > 15 || k%2 == 0 {
				p.write(tick.Add(side.Scale(9)), layout.Number(float64(k)*step, 4), p.numberSize())
			}
		}
	})
}

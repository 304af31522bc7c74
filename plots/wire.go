package plots

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/plots/internal/layout"
)

// A Wire is one thing in a figure of three dimensions, made by [Space].
// Like a [Layer], it has methods that return a changed copy.
type Wire struct {
	form          wireForm
	points        []mathkit.Vec3
	faces         [][]int
	sheets        bool // The faces enclose nothing, so none is on the far side.
	role          Role
	label, legend phrase
	err           error
}

// String says how to see the wire, for a reader who has printed it by itself.
func (Wire) String() string { return "a wire; to see it, put it in plots.Space(…)" }

type wireForm int

const (
	coverForm wireForm = iota
	pointForm
	pathForm
	arrowForm
	solidForm
)

// Point3 marks points in space, each with a dotted line down to the floor y = 0.
func Point3(points ...mathkit.Vec3) Wire { return Wire{form: pointForm, points: slices.Clone(points)} }

// Path3 joins points in space, in order.
func Path3(points ...mathkit.Vec3) Wire { return Wire{form: pathForm, points: slices.Clone(points)} }

// Arrow3 draws an arrow in space, with a dotted line from its tip to the floor y = 0.
func Arrow3(from, to mathkit.Vec3) Wire {
	return Wire{form: arrowForm, points: []mathkit.Vec3{from, to}}
}

// Cover3 draws nothing, but makes the floor and the axes reach the points.
// It keeps them still in an animation.
func Cover3(points ...mathkit.Vec3) Wire { return Wire{points: slices.Clone(points)} }

// Polyhedron draws a convex solid and its shadow on the floor. Each face lists
// indices into corners, in order round the face either way. Edges on the far
// side are drawn thin. A label goes beside the first corner.
func Polyhedron(corners []mathkit.Vec3, faces ...[]int) Wire {
	w := Wire{form: solidForm, points: slices.Clone(corners)}
	for _, face := range faces {
		if len(face) < 3 || slices.Min(face) < 0 || slices.Max(face) >= len(corners) {
			return Wire{err: fmt.Errorf("plots: Polyhedron cannot have the face %v; give three or more corners, numbered from 0 to %d", face, len(corners)-1)}
		}
		w.faces = append(w.faces, slices.Clone(face))
	}
	return w
}

// Cube returns the cube with opposite corners (0, 0, 0) and (1, 1, 1).
// Its label goes beside (1, 1, 1).
func Cube() Wire {
	corners := make([]mathkit.Vec3, 8)
	for i := range corners {
		corners[7-i] = mathkit.V3(float64(i&1), float64(i>>1&1), float64(i>>2))
	}
	return Polyhedron(corners, []int{0, 1, 3, 2}, []int{4, 5, 7, 6}, []int{0, 1, 5, 4}, []int{2, 3, 7, 6}, []int{0, 2, 6, 4}, []int{1, 3, 7, 5})
}

// Ship returns a paper dart about the origin that shows which way it has been
// turned: its nose is at (0, 0, 2), its wings run along x and its fin stands up along y.
func Ship() Wire {
	corners := []mathkit.Vec3{mathkit.V3(0, 0, 2), mathkit.V3(1, 0, -1), mathkit.V3(-1, 0, -1),
		mathkit.V3(0, 0, -0.5), mathkit.V3(0, 0, 0.6), mathkit.V3(0, 1, -0.8)}
	return Wire{form: solidForm, points: corners, faces: [][]int{{0, 1, 3}, {0, 2, 3}, {3, 4, 5}}, sheets: true}
}

// Transform returns the wire with t applied to each of its points.
func (w Wire) Transform(t mathkit.Transform3) Wire {
	w.points = t.Points(w.points)
	return w
}

// As gives the wire a role, which sets its colour, dash and marker.
func (w Wire) As(role Role) Wire {
	w.role = role
	return w
}

// Label writes text beside the wire.
func (w Wire) Label(text string) Wire {
	w.label = verbatim(text)
	return w
}

// Legend names the wire in a legend under the figure.
func (w Wire) Legend(text string) Wire {
	w.legend = verbatim(text)
	return w
}

func (w Wire) check() error {
	for _, p := range w.points {
		if !drawable(100*p.X) || !drawable(100*p.Y) || !drawable(100*p.Z) {
			return fmt.Errorf("plots: cannot draw (%g, %g, %g): coordinates must be numbers within ±%g; look for a division by zero or a value that grows without end", p.X, p.Y, p.Z, maxCoordinate/100)
		}
	}
	return w.err
}

func onFloor(p mathkit.Vec3) mathkit.Vec3 { return mathkit.V3(p.X, 0, p.Z) }

func middleOf(points []mathkit.Vec3) (middle mathkit.Vec3) {
	for _, p := range points {
		middle = middle.Add(p.Scale(1 / float64(len(points))))
	}
	return middle
}

// layer returns the wire as a camera sees it.
func (w Wire) layer(cam camera) Layer {
	if w.form == coverForm || len(w.points) == 0 {
		return Layer{}
	}
	on := cam.seeAll(w.points)
	var body Layer
	var dropped []mathkit.Vec3
	switch w.form {
	case pointForm:
		body, dropped = Point(on...), w.points
	case pathForm:
		body = Path(on...)
	case arrowForm:
		body, dropped = Arrow(on[0], on[1]).Width(1.8), w.points[1:]
	case solidForm:
		body, dropped = w.solid(cam), []mathkit.Vec3{middleOf(w.points)}
	}
	layers := []Layer{body.As(w.role).labelled(w.label).listed(w.legend)}
	for _, p := range dropped[:min(len(dropped), 50)] { // More would hide the points.
		layers = append(layers, Segment(cam.see(p), cam.see(onFloor(p))).As(Guide))
		if w.form != solidForm { // From the floor, lines to the axes let x and z be read off.
			layers = append(layers, Path(cam.see(mathkit.V3(p.X, 0, 0)), cam.see(onFloor(p)), cam.see(mathkit.V3(0, 0, p.Z))).As(Guide))
		}
	}
	return Group(layers...)
}

// facing returns the corners of the faces that can be seen from far off in a
// direction, and says of each edge whether it is on one of them.
func (w Wire) facing(direction mathkit.Vec3) (faces [][]mathkit.Vec3, seen map[[2]int]bool) {
	middle := middleOf(w.points)
	seen = map[[2]int]bool{}
	for _, face := range w.faces {
		corners := make([]mathkit.Vec3, len(face))
		for i, index := range face {
			corners[i] = w.points[index]
		}
		var normal mathkit.Vec3
		for i := 2; i < len(corners); i++ {
			normal = normal.Add(corners[i-1].Sub(corners[0]).Cross(corners[i].Sub(corners[0])))
		}
		// Measuring from the middle finds the outside even after a reflection.
		front := w.sheets || normal.Dot(corners[0].Sub(middle))*normal.Dot(direction) >= 0
		if front {
			faces = append(faces, corners)
		}
		for i, from := range face {
			to := face[(i+1)%len(face)]
			edge := [2]int{min(from, to), max(from, to)}
			seen[edge] = seen[edge] || front
		}
	}
	return faces, seen
}

func (w Wire) solid(cam camera) Layer {
	front, seen := w.facing(cam.toward)
	edges := slices.SortedFunc(maps.Keys(seen), func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
	tops, _ := w.facing(mathkit.V3(0, 1, 0))
	corners := cam.seeAll(w.points)
	l := newLayer("Polyhedron", corners, func(p *pen) {
		shadow := &pen{p.scene, p.layer, style{colour: rgb(inkColour), tint: 0.07}}
		var outlines [][]mathkit.Vec2
		for _, face := range tops {
			outline := make([]mathkit.Vec2, len(face))
			for i, corner := range face {
				outline[i] = p.project(cam.see(onFloor(corner)))
			}
			if outline[1].Sub(outline[0]).Cross(outline[2].Sub(outline[0])) < 0 {
				slices.Reverse(outline) // Outlines that run opposite ways would cancel where they meet.
			}
			outlines = append(outlines, outline)
		}
		shadow.region(outlines...)

		tint := p.style.tint
		for _, face := range front { // Faces that look up are lighter.
			normal, _ := face[1].Sub(face[0]).Cross(face[2].Sub(face[0])).Unit()
			p.style.tint = tint * (1.1 - 0.7*math.Abs(normal.Y) + 0.25*math.Abs(normal.X))
			p.tint(lineDepth, p.projectAll(cam.seeAll(face)))
		}
		on := p.projectAll(corners)
		far := &pen{p.scene, p.layer, style{colour: p.style.colour, width: 0.5, dashes: []vg.Length{1.5, 1.5}}}
		p.style.width = min(p.style.width, 1.4)
		for _, e := range edges {
			if seen[e] {
				p.line(on[e[0]], on[e[1]])
			} else {
				far.line(on[e[0]], on[e[1]])
			}
		}
		p.marks(0.8*markRadius, on[0])
		p.name(layout.Anchor{At: on[0], Toward: on[0].Sub(centroid(on)), Gap: 5})
	})
	return l.Filled()
}

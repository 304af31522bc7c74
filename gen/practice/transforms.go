package practice

import (
	"fmt"
	"strings"

	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/plots"
)

// entryTolerance forgives rounding in a matrix, even that of float32.
const entryTolerance = 1e-5

// TurnAbout tries a function that returns the matrix, for row vectors, of a
// turn by an angle about a pivot.
func TurnAbout(turnAbout func(pivot mathkit.Vec2, angle mathkit.Angle) mathkit.Mat3) {
	turnAboutTrial().show(func(h hinge) mathkit.Mat3 { return turnAbout(h.pivot, h.angle) })
}

type hinge struct {
	pivot mathkit.Vec2
	angle mathkit.Angle
}

func turnAboutTrial() trial[hinge, mathkit.Mat3] {
	var cases []hinge
	for _, degrees := range []float64{90, 180, 30, -45, 0, 200} {
		for _, pivot := range []mathkit.Vec2{{}, {X: 2}, {Y: 3}, {X: 3, Y: 1}, {X: -1.5, Y: 2.5}} {
			cases = append(cases, hinge{pivot, mathkit.Degrees(degrees)})
		}
	}
	rows := func(turn func(hinge) mathkit.Transform2) func(hinge) mathkit.Mat3 {
		return func(h hinge) mathkit.Mat3 { return turn(h).Matrix(mathkit.DirectX) }
	}
	want := rows(func(h hinge) mathkit.Transform2 { return mathkit.Rotate(h.angle).About(h.pivot) })
	return trial[hinge, mathkit.Mat3]{
		cases: cases,
		want:  want,
		same:  func(got, want mathkit.Mat3) bool { return got.Near(want, entryTolerance) },
		call:  func(h hinge) string { return fmt.Sprintf("turnAbout(%v, %v)", h.pivot, h.angle) },
		text:  matrixLine[mathkit.Mat3],
		slips: []slip[hinge, mathkit.Mat3]{
			{"practice-transforms.no-pivot", rows(func(h hinge) mathkit.Transform2 { return mathkit.Rotate(h.angle) })},
			{"practice-transforms.moves-swapped", rows(func(h hinge) mathkit.Transform2 { return mathkit.Rotate(h.angle).About(h.pivot.Neg()) })},
			{"practice-transforms.no-move-back", rows(func(h hinge) mathkit.Transform2 {
				return mathkit.Translate(-h.pivot.X, -h.pivot.Y).Then(mathkit.Rotate(h.angle))
			})},
			{"practice-transforms.no-move-out", rows(func(h hinge) mathkit.Transform2 {
				return mathkit.Rotate(h.angle).Then(mathkit.Translate(h.pivot.X, h.pivot.Y))
			})},
			{"practice-transforms.backwards", func(h hinge) mathkit.Mat3 { return want(hinge{h.pivot, -h.angle}) }},
			{"practice-transforms.columns", func(h hinge) mathkit.Mat3 { return want(h).Transpose() }},
		},
		draw: drawHinge,
	}
}

// drawHinge shows a flag that stands on the pivot, and where each matrix takes it.
func drawHinge(h hinge, got, want mathkit.Mat3) plots.Picture {
	flag := mathkit.Translate(h.pivot.X, h.pivot.Y).Points([]mathkit.Vec2{{}, {X: 2}, {X: 1.5, Y: 0.8}, {X: 1}})
	through := func(m mathkit.Mat3) plots.Layer { return plots.Polygon(planeByRows(m).Points(flag)...).Filled() }
	return plots.Plane(
		plots.Polygon(flag...).Filled().As(plots.Before).Legend(transformWord("before")),
		through(want).As(plots.Exact).Legend(transformWord("right")),
		through(got).As(plots.Wrong).Legend(transformWord("yours")),
		plots.Point(h.pivot).Label(h.pivot.String()),
	).Title(transformWord("hinge-title", h.angle.String(), h.pivot.String()))
}

// WorldMatrix tries a function that returns the world matrix, for row vectors,
// of a model built facing −z. The model is to be scaled along its own axes,
// face +z turned by the yaw, and stand at the position.
func WorldMatrix(worldMatrix func(size mathkit.Vec3, yaw mathkit.Angle, position mathkit.Vec3) mathkit.Mat4) {
	worldMatrixTrial().show(func(p placement) mathkit.Mat4 { return worldMatrix(p.size, p.yaw, p.position) })
}

type placement struct {
	size     mathkit.Vec3
	yaw      mathkit.Angle
	position mathkit.Vec3
}

func (p placement) factors() (scale, turn, move mathkit.Transform3) {
	return mathkit.Scale3(p.size.X, p.size.Y, p.size.Z), mathkit.RotateY(p.yaw), mathkit.Translate3(p.position.X, p.position.Y, p.position.Z)
}

func worldMatrixTrial() trial[placement, mathkit.Mat4] {
	var cases []placement
	for _, size := range []mathkit.Vec3{{X: 1, Y: 1, Z: 1}, {X: 2, Y: 2, Z: 2}, {X: 1, Y: 1, Z: 2}, {X: 3, Y: 0.5, Z: 1.5}} {
		for _, degrees := range []float64{0, 90, -30, 135} {
			for _, position := range []mathkit.Vec3{{}, {X: 3, Z: 2}, {X: -2, Y: 1, Z: 4}} {
				cases = append(cases, placement{size, mathkit.Degrees(degrees), position})
			}
		}
	}
	halfTurn := mathkit.RotateY(180 * mathkit.Degree)
	rows := func(order func(s, r, t mathkit.Transform3) mathkit.Transform3) func(placement) mathkit.Mat4 {
		return func(p placement) mathkit.Mat4 { return order(p.factors()).Matrix(mathkit.DirectX) }
	}
	want := rows(func(s, r, t mathkit.Transform3) mathkit.Transform3 { return halfTurn.Then(s).Then(r).Then(t) })
	return trial[placement, mathkit.Mat4]{
		cases: cases,
		want:  want,
		same:  func(got, want mathkit.Mat4) bool { return got.Near(want, entryTolerance) },
		call:  func(p placement) string { return fmt.Sprintf("worldMatrix(%v, %v, %v)", p.size, p.yaw, p.position) },
		text:  matrixLine[mathkit.Mat4],
		slips: []slip[placement, mathkit.Mat4]{
			{"practice-transforms.tail-first", rows(func(s, r, t mathkit.Transform3) mathkit.Transform3 { return s.Then(r).Then(t) })},
			{"practice-transforms.mirrored", rows(func(s, r, t mathkit.Transform3) mathkit.Transform3 {
				return mathkit.Scale3(1, 1, -1).Then(s).Then(r).Then(t)
			})},
			{"practice-transforms.half-turn-last", rows(func(s, r, t mathkit.Transform3) mathkit.Transform3 { return s.Then(r).Then(t).Then(halfTurn) })},
			{"practice-transforms.move-first", rows(func(s, r, t mathkit.Transform3) mathkit.Transform3 { return t.Then(r).Then(s).Then(halfTurn) })},
			{"practice-transforms.turn-then-scale", rows(func(s, r, t mathkit.Transform3) mathkit.Transform3 { return halfTurn.Then(r).Then(s).Then(t) })},
			{"practice-transforms.backwards", func(p placement) mathkit.Mat4 { return want(placement{p.size, -p.yaw, p.position}) }},
			{"practice-transforms.columns", func(p placement) mathkit.Mat4 { return want(p).Transpose() }},
		},
		draw: drawPlacement,
	}
}

// drawPlacement shows the ship as each matrix places it. Its right wing is marked, or a mirror image would look right.
func drawPlacement(_ placement, got, want mathkit.Mat4) plots.Picture {
	ship := func(m mathkit.Mat4) (plots.Wire, plots.Wire) {
		row := func(i int) mathkit.Vec3 { return mathkit.V3(m[i][0], m[i][1], m[i][2]) }
		place := mathkit.RotateY(180 * mathkit.Degree).Then(mathkit.FromAxes3(row(0), row(1), row(2), row(3)))
		return plots.Ship().Transform(place), plots.Point3(mathkit.V3(1, 0, -1)).Transform(place)
	}
	right, rightWing := ship(want)
	yours, yourWing := ship(got)
	return plots.Space(mathkit.DirectX,
		right.As(plots.Exact).Legend(transformWord("right")), rightWing.As(plots.Exact).Label(transformWord("wing")),
		yours.As(plots.Wrong).Legend(transformWord("yours")), yourWing.As(plots.Wrong).Label(transformWord("wing")),
	).Title(transformWord("placement-title"))
}

// WindmillWorld tries a function that returns the world matrix, for column
// vectors, of the blades of [plots.Windmill] at a frame.
func WindmillWorld(windmillWorld func(frame int) mathkit.Mat3) { windmillTrial().show(windmillWorld) }

// windmillFactors returns the three steps of the blades, given what a frame adds to the spin and to the sway's phase.
func windmillFactors(frame int, spinRate, swayRate mathkit.Angle) (spin, attach, sway mathkit.Transform2) {
	x := mathkit.Harmonic{Amplitude: 3, Rate: swayRate}.At(float64(frame))
	return mathkit.Rotate(mathkit.Angle(frame) * spinRate), mathkit.Translate(0, 4), mathkit.Translate(x, 0)
}

func windmillTrial() trial[int, mathkit.Mat3] {
	const spinRate, swayRate = 8 * mathkit.Degree, 2 * mathkit.Degree
	// At frame 45 the blades have made one whole turn, so only the sway shows.
	cases := []int{0, 45}
	for frame := 15; frame <= 375; frame += 10 {
		if frame != 45 {
			cases = append(cases, frame)
		}
	}
	ordered := func(order func(spin, attach, sway mathkit.Transform2) mathkit.Transform2) func(int) mathkit.Mat3 {
		return func(frame int) mathkit.Mat3 {
			return order(windmillFactors(frame, spinRate, swayRate)).Matrix(mathkit.OpenGL)
		}
	}
	atRates := func(spinRate, swayRate mathkit.Angle) func(int) mathkit.Mat3 {
		return func(frame int) mathkit.Mat3 {
			spin, attach, sway := windmillFactors(frame, spinRate, swayRate)
			return spin.Then(attach).Then(sway).Matrix(mathkit.OpenGL)
		}
	}
	want := atRates(spinRate, swayRate)
	return trial[int, mathkit.Mat3]{
		cases: cases,
		want:  want,
		same:  func(got, want mathkit.Mat3) bool { return got.Near(want, entryTolerance) },
		call:  func(frame int) string { return fmt.Sprintf("windmillWorld(%d)", frame) },
		text:  matrixLine[mathkit.Mat3],
		slips: []slip[int, mathkit.Mat3]{
			{"practice-transforms.no-parent", ordered(func(spin, attach, _ mathkit.Transform2) mathkit.Transform2 { return spin.Then(attach) })},
			{"practice-transforms.no-attach", ordered(func(spin, _, sway mathkit.Transform2) mathkit.Transform2 { return spin.Then(sway) })},
			{"practice-transforms.orbit", ordered(func(spin, attach, sway mathkit.Transform2) mathkit.Transform2 { return attach.Then(spin).Then(sway) })},
			{"practice-transforms.parent-first", ordered(func(spin, attach, sway mathkit.Transform2) mathkit.Transform2 { return sway.Then(spin).Then(attach) })},
			{"practice-transforms.spin-last", ordered(func(spin, attach, sway mathkit.Transform2) mathkit.Transform2 { return sway.Then(attach).Then(spin) })},
			{"practice-transforms.radians", atRates(8, 2)},
			{"practice-transforms.radians", atRates(spinRate, 2)},
			{"practice-transforms.radians", atRates(8, swayRate)},
			{"practice-transforms.rates-swapped", atRates(swayRate, spinRate)},
			{"practice-transforms.backwards", atRates(-spinRate, swayRate)},
			{"practice-transforms.rows", func(frame int) mathkit.Mat3 { return want(frame).Transpose() }},
		},
		draw: drawWindmill,
	}
}

// drawWindmill shows the windmill, and the student's blades as a cross with an arrow to the marked tip.
func drawWindmill(frame int, got, _ mathkit.Mat3) plots.Picture {
	ends := planeByRows(got.Transpose()).Points([]mathkit.Vec2{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}})
	figure := plots.Windmill(frame)
	least, greatest := figure.Bounds()
	for _, p := range ends {
		least = mathkit.V2(min(least.X, p.X-1), min(least.Y, p.Y-1))
		greatest = mathkit.V2(max(greatest.X, p.X+1), max(greatest.Y, p.Y+1))
	}
	return figure.Add(
		plots.Arrow(ends[0], ends[1]).As(plots.Wrong).Solid().Legend(transformWord("yours")),
		plots.Segment(ends[2], ends[3]).As(plots.Wrong).Solid(),
	).Frame(least, greatest).Title(transformWord("windmill-title", fmt.Sprint(frame)))
}

// planeByRows returns what m does to x and y of a row vector, whatever its last column holds.
func planeByRows(m mathkit.Mat3) mathkit.Transform2 {
	row := func(i int) mathkit.Vec2 { return mathkit.V2(m[i][0], m[i][1]) }
	return mathkit.FromAxes(row(0), row(1), row(2))
}

// matrixLine writes a matrix as it is typed in an answer: [1 0; 0 1].
func matrixLine[M mathkit.Mat3 | mathkit.Mat4](m M) string {
	rows := strings.Split(fmt.Sprint(m), "\n")
	for i, row := range rows {
		rows[i] = strings.Join(strings.Fields(strings.Trim(row, "[]")), " ")
	}
	return "[" + strings.Join(rows, "; ") + "]"
}

func transformWord(key string, values ...string) string {
	return words.Get(courselang.Current(), "practice-transforms."+key, values...)
}

package mathkit_test

import (
	"encoding/json"
	"fmt"
	"math"
	"testing"

	"example.com/dotcross/mathkit"
)

// These are the cases that geometry code is known to get wrong.

func TestZeroHasNoDirection(t *testing.T) {
	t.Parallel()
	if u, ok := (mathkit.Vec2{}).Unit(); ok {
		t.Errorf("the unit vector of zero is %v", u)
	}
	for _, k := range []float64{1e-200, 1, 1e200} {
		if u := sure(mathkit.V3(3*k, 0, 4*k).Unit()); !u.Near(mathkit.V3(0.6, 0, 0.8), 1e-15) {
			t.Errorf("at scale %v the unit vector is %v", k, u)
		}
	}
}

func TestAnglesAtTheSeams(t *testing.T) {
	t.Parallel()
	v := mathkit.V3(-1, -1, 1)
	if a := sure(v.AngleTo(v)); a != 0 {
		t.Errorf("the angle from a vector to itself is %v", a)
	}
	if a := sure(mathkit.V2(-0.96, -0.28).AngleTo(mathkit.V2(-0.97, 0.26))); !(math.Abs(a.Radians()+0.545679) < 1e-6) {
		t.Errorf("the turn across 180° is %v rad, want -0.545679", a.Radians())
	}
	about := func(degrees float64) mathkit.Quat {
		return sure(mathkit.AxisAngle(mathkit.V3(0, 1, 0), mathkit.Degrees(degrees)))
	}
	if q := about(10).Slerp(about(350), 0.5); !q.SameTurn(about(0), 1e-15) {
		t.Errorf("halfway from 10° to 350° is %v", q)
	}
	if a := (10 * mathkit.Degree).Lerp(350*mathkit.Degree, 0.5); a != 0 {
		t.Errorf("halfway from 10° to 350° is %v", a)
	}
}

func TestWholeDegrees(t *testing.T) {
	t.Parallel()
	for d := -3600; d <= 3600; d++ {
		a := mathkit.Degrees(float64(d))
		sin, cos := a.SinCos()
		wantSin, wantCos := math.Sincos(float64(d) * math.Pi / 180)
		if d%90 == 0 {
			wantSin, wantCos = math.Round(wantSin)+0, math.Round(wantCos)+0
			if fmt.Sprint(sin, cos) != fmt.Sprint(wantSin, wantCos) {
				t.Errorf("sin and cos of %d° are %v and %v", d, sin, cos)
			}
		}
		wrapped := float64(180 - ((180-d)%360+360)%360)
		if a.Degrees() != float64(d) || a.Wrap().Degrees() != wrapped || !(math.Hypot(sin-wantSin, cos-wantCos) < 1e-13) {
			t.Errorf("%d°: degrees %v, wrapped %v, sin %v, cos %v", d, a.Degrees(), a.Wrap(), sin, cos)
		}
	}
}

func TestDecomposeMirrorAndShear(t *testing.T) {
	t.Parallel()
	mirror := mathkit.Scale3(1, 1, -1)
	if scale, turn, move, ok := mirror.Decompose(); !ok || !compose(scale, turn, move).Near(mirror, 0) {
		t.Errorf("a mirror splits into %v, %v, %v", scale, turn, move)
	}
	if _, _, _, ok := mathkit.RotateZ(30 * mathkit.Degree).Then(mathkit.Scale3(2, 1, 1)).Decompose(); ok {
		t.Error("a shear was split")
	}
}

func TestSegmentMeetsUprightWall(t *testing.T) {
	t.Parallel()
	wall := mathkit.Segment{A: mathkit.V2(600, 0), B: mathkit.V2(600, 450)}
	x, ok := mathkit.Segment{A: mathkit.V2(100.5, 225), B: mathkit.V2(700, 225)}.Intersect(wall)
	if !ok || x.Shared.A != mathkit.V2(600, 225) {
		t.Errorf("they meet at %v, %v", x.Shared.A, ok)
	}
}

func TestFlatnessIsNotAMatterOfSize(t *testing.T) {
	t.Parallel()
	if m, ok := (mathkit.Mat3{{0.1, 0.2, 0.3}, {0.4, 0.5, 0.6}, {0.7, 0.8, 0.9}}).Inverse(); ok {
		t.Errorf("a flat matrix has the inverse\n%v", m)
	}
	if m, ok := (mathkit.Mat4{{0.1, 0.2, 0.3, 0}, {0.4, 0.5, 0.6, 0}, {0.7, 0.8, 0.9, 0}, {1, 2, 3, 1}}).Inverse(); ok {
		t.Errorf("a flat matrix has the inverse\n%v", m)
	}
	m := mathkit.Scale3(1e-9, 1e-9, 1e-9).Then(mathkit.Translate3(1e9, 1e9, 1e9)).Matrix(mathkit.OpenGL)
	if inverse, ok := m.Inverse(); !ok || !mathkit.Near(inverse[0][3], -1e18, 1e-12) {
		t.Errorf("a small model far away has the inverse\n%v", inverse)
	}
}

func TestCameraWithNoAnswer(t *testing.T) {
	t.Parallel()
	up := mathkit.V3(0, 1, 0)
	for _, target := range []mathkit.Vec3{{}, up.Scale(-5)} {
		if view, ok := mathkit.LookAt(mathkit.Vec3{}, target, up, mathkit.DirectX); ok {
			t.Errorf("looking at %v gives %v", target, view)
		}
	}
	lens := must(mathkit.Perspective(60*mathkit.Degree, 1, 1, 10, mathkit.OpenGL))
	if image, ok := lens.Project(mathkit.V3(0, 0, 5), mathkit.OpenGL); ok {
		t.Errorf("a point behind the camera appears at %v", image)
	}
	if _, ok := lens.Transform(mathkit.OpenGL); ok {
		t.Error("a projection was read as a transform")
	}
}

func TestHierarchyRefusesCycles(t *testing.T) {
	t.Parallel()
	root := mathkit.NewNode("root", mathkit.Translate(1, 0))
	arm := root.NewChild("arm", mathkit.Translate(10, 0))
	hand := arm.NewChild("hand", mathkit.Translate(100, 0))
	if root.SetParent(hand) == nil || arm.SetParent(arm) == nil || root.Parent() != nil || arm.Parent() != root {
		t.Fatal("a cycle was allowed, or its refusal changed something")
	}
	if err := hand.SetParent(root); err != nil || len(arm.Children()) != 0 || len(root.Children()) != 2 || hand.World().Point(mathkit.Vec2{}).X != 101 {
		t.Errorf("after moving the hand: %v, world %v", err, hand.World())
	}
}

func TestPrinting(t *testing.T) {
	t.Parallel()
	for _, c := range [][2]string{
		{mathkit.V3(math.Copysign(0, -1), -1e-17, 100).String(), "(0, 0, 100)"},
		{mathkit.V3(2.0/3, -0.00002, 0.99999).String(), "(0.6667, -2e-05, 1)"},
		{mathkit.V2(-0.00002, 1e20).TeX(), `(-2 \times 10^{-5}, 1 \times 10^{20})`},
		{mathkit.Rotate(180 * mathkit.Degree).Linear(mathkit.DirectX).TeX(), `\begin{pmatrix} -1 & 0 \\ 0 & -1 \end{pmatrix}`},
		{fmt.Sprint([4][4]float64(mathkit.RotateX(0).Matrix(mathkit.DirectX))), "[[1 0 0 0] [0 1 0 0] [0 0 1 0] [0 0 0 1]]"},
		{(22.5 * mathkit.Degree).TeX(), `22.5^\circ`},
		{string(must(json.Marshal([]mathkit.Convention{mathkit.DirectX, mathkit.OpenGL}))), `["directx","opengl"]`},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
	var c mathkit.Convention
	if c.UnmarshalText([]byte("OpenGL")) != nil || c.UnmarshalText([]byte("vulkan")) == nil || c != mathkit.OpenGL {
		t.Errorf("read the convention as %v", c)
	}
}

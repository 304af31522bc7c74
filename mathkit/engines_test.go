package mathkit

import "testing"

func TestGodotAgreesWithTheEngine(t *testing.T) {
	t.Parallel()
	// Reference: printed by Godot 3.2.3, from Basis(Vector3(pitch, yaw, roll)), the inverse of
	// Transform.looking_at, and Quat's product.
	turned := Euler{Yaw: 50 * Degree, Pitch: 20 * Degree, Roll: 70 * Degree}.Transform().Point(V3(1, 2, 3))
	if want := V3(1.596762, 0.499749, 3.346730); !turned.Near(want, 1e-5) {
		t.Errorf("Euler angles give %v, want %v", turned, want)
	}
	view, _ := LookAt(V3(1, 2, 3), V3(4, -1, 7), V3(0, 1, 0), Godot)
	if got, want := view.Point(V3(-2, 5, 6)), V3(4.2, 2.881176, 1.028991); !got.Near(want, 1e-5) {
		t.Errorf("the camera sees the point at %v, want %v", got, want)
	}
	q1, _ := AxisAngle(V3(1, 0, 0), 90*Degree)
	q2, _ := AxisAngle(V3(0, 1, 0), 90*Degree)
	if got := q1.Then(q2); !V3(got.X, got.Y, got.Z).Near(V3(0.5, 0.5, -0.5), 1e-12) || !Near(got.W, 0.5, 1e-12) {
		t.Errorf("q2 * q1 is %v", got)
	}
}

func TestUnitysViewMatrixMirrors(t *testing.T) {
	t.Parallel()
	// Reference: Camera.cameraToWorldMatrix in the Unity Scripting API. An unturned camera faces +z
	// in the world, and −z in view space.
	view, _ := LookAt(V3(0, 1, -10), V3(0, 1, 0), V3(0, 1, 0), Unity)
	if want := (Mat4{{1, 0, 0, 0}, {0, 1, 0, -1}, {0, 0, -1, -10}, {0, 0, 0, 1}}); !view.Matrix(Unity).Near(want, 1e-12) {
		t.Errorf("got\n%v\nwant\n%v", view.Matrix(Unity), want)
	}
}

func TestUnityAndGodotProjectAsOpenGL(t *testing.T) {
	t.Parallel()
	// Reference: worked by hand from set_perspective in Godot's projection.cpp. Unity's
	// Matrix4x4.Perspective is documented to follow OpenGL too.
	want := Mat4{{0.5, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, -1.2, -2.2}, {0, 0, -1, 0}}
	for _, c := range []Convention{Unity, Godot} {
		if got, err := Perspective(90*Degree, 2, 1, 11, c); err != nil || !got.Near(want, 1e-12) {
			t.Errorf("%v: got\n%v (%v)", c, got, err)
		}
	}
}

// Engines of one hand show the same picture, whatever their matrices; the other hand shows its mirror image.
func TestTheScreenDependsOnlyOnTheHand(t *testing.T) {
	t.Parallel()
	onScreen := func(c Convention) Vec2 {
		view, _ := LookAt(V3(1, 2, 3), V3(4, -1, 7), V3(0, 1, 0), c)
		lens, _ := Perspective(60*Degree, 1.5, 1, 50, c)
		p, ok := lens.Project(view.Point(V3(6, 0, 8)), c)
		if !ok || p.X == 0 {
			t.Fatalf("%v puts the point at %v, %v", c, p, ok)
		}
		return V2(p.X, p.Y)
	}
	left := onScreen(DirectX)
	for c, want := range map[Convention]Vec2{Unity: left, OpenGL: V2(-left.X, left.Y), Godot: V2(-left.X, left.Y)} {
		if got := onScreen(c); !got.Near(want, 1e-12) {
			t.Errorf("%v shows it at %v, want %v", c, got, want)
		}
	}
}

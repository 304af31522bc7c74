package mathkit

import "fmt"

// LookAt returns the view transform, from the world to a camera at eye that faces target. The
// target lands on the convention's View axis (+z in DirectX, −z in the others), with up towards +y
// and the camera's right towards +x. In Unity that is a mirror image, as Camera.worldToCameraMatrix
// is. There is none if the eye is at the target, or up lies along the line between them.
func LookAt(eye, target, up Vec3, c Convention) (view Transform3, ok bool) {
	traits, ok := c.Traits()
	if !ok {
		return Transform3{}, false
	}
	ahead, _ := target.Sub(eye).Unit()
	z := ahead // completes right and up to axes of the world's hand
	if traits.Handedness == RightHanded {
		z = z.Neg()
	}
	up, _ = up.Unit()
	side := up.Cross(z)
	if side.Len() < 1e-12 {
		return Transform3{}, false
	}
	x, _ := side.Unit()
	// If View points against z, then view space is of the other hand, and the transform mirrors.
	return FromAxes3(x, z.Cross(x), ahead.Scale(float64(traits.View)), eye).Inverse() // camera to world, undone
}

// Perspective returns the projection matrix of a camera that sees fovY from bottom to top, on a
// screen aspect times as wide as it is high. It scales y by 1/tan(fovY/2), and puts the distance
// ahead into w, so that dividing by w shrinks what is far. Depths from near to far fill the
// convention's Depth range: 0 to 1 in DirectX, and −1 to 1 in the others.
func Perspective(fovY Angle, aspect, near, far float64, c Convention) (Mat4, error) {
	traits, ok := c.Traits()
	switch {
	case !ok:
		return Mat4{}, unknownConvention(c)
	case !(0 < fovY && fovY < 180*Degree):
		return Mat4{}, fmt.Errorf("the field of view is %v; it must be between 0° and 180°, such as 60*Degree", fovY)
	case !(0 < aspect && finite(aspect)):
		return Mat4{}, fmt.Errorf("the aspect is %v; it is width over height, such as 16.0/9", aspect)
	case !(0 < near && near < far && finite(far)):
		return Mat4{}, fmt.Errorf("near is %v and far is %v; they must be finite, with 0 < near < far", near, far)
	}
	sin, cos := (fovY / 2).SinCos()
	sy, depth := cos/sin, far-near
	// A point at the distance d ahead gets the depth a + b/d.
	a, b := far/depth, -near*far/depth
	if traits.Depth == MinusOneToOne {
		a, b = (far+near)/depth, -2*near*far/depth
	}
	ahead := float64(traits.View) // d = ahead × z
	m := Mat4{
		{sy / aspect, 0, 0, 0},
		{0, sy, 0, 0},
		{0, 0, ahead * a, ahead},
		{0, 0, b, 0},
	}
	if traits.Vectors == ColumnVectors {
		m = m.Transpose()
	}
	if !m.Near(m, 0) { // only what is finite is near itself
		return Mat4{}, fmt.Errorf("a field of view of %v, aspect %v, near %v and far %v overflow; use less extreme values", fovY, aspect, near, far)
	}
	return m, nil
}

// Project sends the point p through m, written in convention c, and divides by w. Through a
// [Perspective] matrix that gives x and y from −1 to 1 across the screen, and the depth. There is
// no image of a point that is level with the camera or behind it, where w ≤ 0.
func (m Mat4) Project(p Vec3, c Convention) (image Vec3, ok bool) {
	if !c.known() {
		return Vec3{}, false
	}
	if c.vectors() == ColumnVectors {
		m = m.Transpose()
	}
	clip := Vec4{p.X, p.Y, p.Z, 1}.MulMat(m)
	image, ok = clip.Point()
	return image.answer(ok && clip.W > 0)
}

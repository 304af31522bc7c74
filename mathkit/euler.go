package mathkit

import "math"

// Euler angles are three turns about the fixed axes: Roll about z first, then Pitch about x, then
// Yaw about y. DirectXMath's XMMatrixRotationRollPitchYaw and GLM's yawPitchRoll use this order.
// So do Unity (Quaternion.Euler in its Scripting API) and, by default, Godot (doc/classes/Basis.xml),
// which names it YXZ after the product's factors. Both take the angles as (Pitch, Yaw, Roll).
type Euler struct{ Yaw, Pitch, Roll Angle }

// Transform returns the turn e as a transform.
func (e Euler) Transform() Transform3 {
	return RotateZ(e.Roll).Then(RotateX(e.Pitch)).Then(RotateY(e.Yaw))
}

// Quat returns the turn e as a quaternion.
func (e Euler) Quat() Quat {
	roll, _ := AxisAngle(Vec3{0, 0, 1}, e.Roll)
	pitch, _ := AxisAngle(Vec3{1, 0, 0}, e.Pitch)
	yaw, _ := AxisAngle(Vec3{0, 1, 0}, e.Yaw)
	return roll.Then(pitch).Then(yaw)
}

// GimbalLocked reports whether the pitch is ±90°. There roll and yaw turn about the same line, so
// one of the three freedoms is lost.
func (e Euler) GimbalLocked() bool { return math.Abs(e.Pitch.Cos()) < 1e-8 }

// String returns the three angles by name.
func (e Euler) String() string {
	return "yaw " + e.Yaw.String() + ", pitch " + e.Pitch.String() + ", roll " + e.Roll.String()
}

// Euler returns angles for the turn q, with a pitch from −90° to 90°. In gimbal lock many would
// do, and it gives those with no roll.
func (q Quat) Euler() Euler {
	x, y, z, _ := q.Transform().Axes()
	// Roll leaves the z axis alone, so z = (cos pitch sin yaw, −sin pitch, cos pitch cos yaw).
	e := Euler{Pitch: Angle(math.Atan2(0-z.Y, z.XZ().Len()))}
	if e.GimbalLocked() {
		e.Yaw = Angle(math.Atan2(0-x.Z, x.X)).Wrap()
		return e
	}
	e.Yaw, e.Roll = Angle(math.Atan2(z.X, z.Z)).Wrap(), Angle(math.Atan2(x.Y, y.Y)).Wrap()
	return e
}

package mathkit

// Traits are the choices that make up a [Convention]. Each is independent of the others, so code
// that depends on a convention asks for the trait it means, and not for the convention's name.
// The zero value of a trait is none of its choices.
type Traits struct {
	Vectors    VectorLayout
	Handedness Handedness // of the world's axes
	Forward    ZDirection // the way an object faces before it is turned
	View       ZDirection // the way the camera looks in view space, which need not be Forward
	Depth      DepthRange
}

// A VectorLayout says how a vector is written beside a matrix. The matrix of a transform in one
// layout is the transpose of its matrix in the other.
type VectorLayout int

// The vector layouts.
const (
	RowVectors    VectorLayout = iota + 1 // P' = PM, M = SRT, and the move is in the last row
	ColumnVectors                         // P' = MP, M = TRS, and the move is in the last column
)

// A Handedness says where +z points when x runs to the right and y up.
type Handedness int

// The two hands.
const (
	LeftHanded  Handedness = iota + 1 // into the page
	RightHanded                       // out of the page
)

// A ZDirection is one of the two ways along the z axis. Its value is the sign of z.
type ZDirection int

// The directions along z.
const (
	PlusZ  ZDirection = 1
	MinusZ ZDirection = -1
)

// A DepthRange says what depths a projection gives to the near plane and the far plane.
type DepthRange int

// The depth ranges, from near to far.
const (
	ZeroToOne DepthRange = iota + 1
	MinusOneToOne
)

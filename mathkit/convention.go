package mathkit

import (
	"fmt"
	"strings"
)

// A Convention says how a transform is written as a matrix, and how a camera looks: see [Traits].
//
// A value that is not among [Conventions] is unknown. A function that is given one reports it
// through its error or its ok, and one that has neither returns a matrix of NaNs.
type Convention int

const (
	// DirectX uses row vectors: P' = PM, M = SRT, and the move is in the last row.
	// It is left-handed: the camera looks along +z, and depth runs from 0 to 1.
	DirectX Convention = iota
	// OpenGL uses column vectors, as most textbooks do: P' = MP, M = TRS, and the move is in the
	// last column. It is right-handed: the camera looks along −z, and depth runs from −1 to 1.
	OpenGL
	// Unity uses column vectors, in a left-handed world where an object faces +z. Its view space is
	// OpenGL's: the camera looks along −z, so a view matrix mirrors, and depth runs from −1 to 1.
	// That is what its scripts see; a shader may get another depth range.
	//
	// Sources: in UnityCsReference, the operators and GetPosition of Matrix4x4.cs, and forward in
	// Vector3.cs; in the Unity Scripting API, Camera.cameraToWorldMatrix and Matrix4x4.Perspective.
	Unity
	// Godot makes OpenGL's choices in 3D. Its renderer may change the depth range afterwards.
	// In 2D its y points down the screen, which changes no numbers.
	//
	// Sources, in godotengine/godot: doc/classes/Basis.xml, FORWARD in doc/classes/Vector3.xml, and
	// xform and set_perspective in core/math/projection.cpp.
	Godot
)

type conventionRow struct {
	name   string
	traits Traits
}

// conventions has a row for each Convention, at the index of its value.
var conventions = []conventionRow{
	DirectX: {"DirectX", Traits{Vectors: RowVectors, Handedness: LeftHanded, Forward: PlusZ, View: PlusZ, Depth: ZeroToOne}},
	OpenGL:  {"OpenGL", Traits{Vectors: ColumnVectors, Handedness: RightHanded, Forward: MinusZ, View: MinusZ, Depth: MinusOneToOne}},
	Unity:   {"Unity", Traits{Vectors: ColumnVectors, Handedness: LeftHanded, Forward: PlusZ, View: MinusZ, Depth: MinusOneToOne}},
	Godot:   {"Godot", Traits{Vectors: ColumnVectors, Handedness: RightHanded, Forward: MinusZ, View: MinusZ, Depth: MinusOneToOne}},
}

// Conventions returns every convention, in order of value.
func Conventions() []Convention {
	all := make([]Convention, len(conventions))
	for i := range all {
		all[i] = Convention(i)
	}
	return all
}

func (c Convention) known() bool { return 0 <= c && int(c) < len(conventions) }

// Traits returns the choices that c makes. If c is unknown, ok is false and traits is zero.
func (c Convention) Traits() (traits Traits, ok bool) {
	if !c.known() {
		return Traits{}, false
	}
	return conventions[c].traits, true
}

// vectors returns the layout of c, which is zero if c is unknown.
func (c Convention) vectors() VectorLayout {
	if !c.known() {
		return 0
	}
	return conventions[c].traits.Vectors
}

// String returns the name of c, such as "DirectX".
func (c Convention) String() string {
	if !c.known() {
		return fmt.Sprintf("Convention(%d)", int(c))
	}
	return conventions[c].name
}

// MarshalText returns the name of c in lower case, such as "directx".
func (c Convention) MarshalText() ([]byte, error) {
	if !c.known() {
		return nil, unknownConvention(c)
	}
	return []byte(strings.ToLower(c.String())), nil
}

// UnmarshalText reads the name of a convention, in either case.
func (c *Convention) UnmarshalText(text []byte) error {
	name := strings.ToLower(string(text))
	for i, row := range conventions {
		if name == strings.ToLower(row.name) {
			*c = Convention(i)
			return nil
		}
	}
	return fmt.Errorf("unknown convention %q; use %s", text, strings.ToLower(conventionChoices()))
}

func unknownConvention(c Convention) error {
	return fmt.Errorf("unknown convention %d; use %s", int(c), conventionChoices())
}

// conventionChoices lists the names as "A, B or C".
func conventionChoices() string {
	var names []string
	for _, row := range conventions {
		names = append(names, row.name)
	}
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " or " + names[last]
}

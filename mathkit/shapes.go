package mathkit

import (
	"math"

	"example.com/dotcross/mathkit/internal/enum"
)

// MaxCoordinate bounds the coordinates and radii of a valid shape, so that no test overflows.
//
// Shape tests use no tolerance. They are exact for whole numbers, halves, quarters and so on of
// modest size; but 0.1 + 0.2 is not 0.3 in floating point, so shapes that touch on paper may
// come out just apart or just overlapping.
const MaxCoordinate = 1e50

func inRange(x float64) bool { return math.Abs(x) <= MaxCoordinate }

func (v Vec2) inRange() bool { return inRange(v.X) && inRange(v.Y) }

func (v Vec3) inRange() bool { return inRange(v.X) && inRange(v.Y) && inRange(v.Z) }

// A Location says where a point is against a filled shape.
type Location int

// The places a point can be.
const (
	Outside Location = iota
	Boundary
	Inside
)

// String returns "outside", "boundary" or "inside".
func (l Location) String() string { return enum.Name(l, "outside", "boundary", "inside") }

// A Contact says how two shapes meet. Only Overlapping is a hit.
type Contact int

// The ways two shapes can meet.
const (
	Apart       Contact = iota // they share no point
	Touching                   // they share only points of a boundary
	Overlapping                // one reaches inside the other
)

// String returns "apart", "touching" or "overlapping".
func (c Contact) String() string { return enum.Name(c, "apart", "touching", "overlapping") }

// A Side is one side of a directed line, as seen with y up. With y down they look swapped.
type Side int

// The sides of a line, which are the signs of a cross product.
const (
	Right  Side = -1
	OnLine Side = 0
	Left   Side = 1
)

// String returns "left", "on the line" or "right".
func (s Side) String() string { return enum.Name(s+1, "right", "on the line", "left") }

func sideOf(cross float64) Side {
	switch {
	case cross > 0:
		return Left
	case cross < 0:
		return Right
	}
	return OnLine
}

// contactOf compares how far apart two things are with how far they reach.
func contactOf(gap, reach float64) Contact {
	switch {
	case gap < reach:
		return Overlapping
	case gap == reach:
		return Touching
	}
	return Apart
}

// location reads the contact of a point with a shape as the point's place.
func (c Contact) location() Location { return Location(c) }

package eval

import (
	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/exact"
)

// A Transform has no convention: it is written as a matrix only when it is shown.
type Transform struct {
	Immutable
	Exact     exact.Transform
	Form      answer.Form
	entrySize int // of its entries
}

// Matrix returns t as it is written in a convention.
func (t Transform) Matrix(c mathkit.Convention) answer.Matrix {
	return answer.Matrix{M: t.Exact.Matrix(c), Form: t.Form}
}

func (t Transform) String() string { return answer.Plain(t.Matrix(AsRowVectors)) }
func (Transform) Type() string     { return "transform" }
func (t Transform) Size() int      { return max(32, t.entrySize) }

// NewTransform returns t as a script sees it, and fails if it is past the limits.
func (c *Call) NewTransform(t exact.Transform, form answer.Form) Transform {
	made := Transform{Exact: t, Form: form}
	for _, row := range t.Matrix(AsRowVectors) {
		c.CheckSize(row...)
		n := rowSize(row)
		c.Charge(n * n / 64)
		made.entrySize += n
	}
	return made
}

// Transform returns an exact transform.
func (a Argument) Transform() Transform {
	t, ok := a.Value.(Transform)
	if _, isKit := a.Value.(KitTransform); isKit {
		a.Call.Fail("the exact route and the kit route must stay apart, or the check proves nothing; build this from exact transforms alone")
	} else if !ok {
		a.Wrong("a transform")
	}
	return t
}

func (Transform) MemberNames() []string {
	return []string{"apply", "apply_direction", "matrix", "then"}
}

func (t Transform) Member(_ *Call, name string) starlark.Value {
	switch name {
	case "then":
		return Define("then(next)", func(c *Call) starlark.Value {
			next := c.Arg("next").Transform()
			both, err := t.Exact.Then(next.Exact)
			c.Must(err)
			return c.NewTransform(both, t.Form.Join(next.Form))
		})
	case "apply":
		return Define("apply(point)", func(c *Call) starlark.Value {
			return AsImage(c.Wrap(c.Apply(t, c.Arg("point").Vector(), true)), answer.OfPoint)
		})
	case "apply_direction":
		return Define("apply_direction(v)", func(c *Call) starlark.Value {
			return AsImage(c.Wrap(c.Apply(t, c.Arg("v").Vector(), false)), answer.OfDirection)
		})
	case "matrix":
		return Define("matrix(convention)", func(c *Call) starlark.Value { return c.Wrap(t.Matrix(c.Arg("convention").Convention())) })
	}
	return nil
}

// Apply returns where t takes a point or a direction.
func (c *Call) Apply(t Transform, v answer.Vector, point bool) answer.Vector {
	apply := t.Exact.Direction
	if point {
		apply = t.Exact.Point
	}
	image, err := apply(v.V)
	c.Must(err)
	return answer.Vector{V: image, Form: t.Form.Join(v.Form)}
}

// AsImage notes on a vector what a transform made it from. Other values are returned as they are.
func AsImage(v starlark.Value, image answer.Image) starlark.Value {
	if vector, ok := v.(Vector); ok {
		vector.Image = image
		return vector
	}
	return v
}

// ImageOf returns what was noted on a vector, or on all those of a table.
func ImageOf(v starlark.Value) answer.Image {
	switch v := v.(type) {
	case Vector:
		return v.Image
	case NonNumeric:
		return v.Image
	}
	return ""
}

// A KitTransform is one of mathkit's floating-point transforms, which the second route works with.
type KitTransform interface {
	starlark.Value
	// Rows returns the entries of its matrix in a convention.
	Rows(c mathkit.Convention) [][]float64
}

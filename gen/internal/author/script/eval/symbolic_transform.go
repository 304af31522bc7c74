package eval

import (
	"slices"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/formula"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/exact"
)

// A SymbolicTransform is a Transform with formulas in it, such as a turn by θ.
type SymbolicTransform struct {
	Immutable
	Rows answer.Formula // its matrix for row vectors
}

// NewSymbolicTransform returns the transform that has a matrix for row vectors, and fails if it is past the limits.
func (c *Call) NewSymbolicTransform(rows answer.Formula) SymbolicTransform {
	return SymbolicTransform{Rows: c.WrapFormula(rows).(SymbolicGrid).Formula}
}

func (c *Call) symbolicTransform(t Transform) SymbolicTransform {
	rows, _ := c.Lift(t.Matrix(AsRowVectors))
	return SymbolicTransform{Rows: rows}
}

// Matrix returns t as it is written in a convention.
func (t SymbolicTransform) Matrix(c mathkit.Convention) answer.Formula {
	if traits, _ := c.Traits(); traits.Vectors == mathkit.ColumnVectors {
		return t.Rows.Transposed()
	}
	return t.Rows
}

func (t SymbolicTransform) String() string { return answer.Plain(t.Rows) }
func (SymbolicTransform) Type() string     { return "transform with a symbol" }
func (t SymbolicTransform) Size() int      { return Symbolic{Formula: t.Rows}.Size() }

func (SymbolicTransform) MemberNames() []string { return append(Transform{}.MemberNames(), "at") }

func (t SymbolicTransform) Member(_ *Call, name string) starlark.Value {
	switch name {
	case "then":
		return Define("then(next)", func(c *Call) starlark.Value {
			next, ok := c.Arg("next").Value.(SymbolicTransform)
			if !ok {
				next = c.symbolicTransform(c.Arg("next").Transform())
			}
			if !t.Rows.SameSize(next.Rows) {
				c.Fail("a 2D and a 3D transform cannot follow one another; make both 2D or both 3D")
			}
			return c.NewSymbolicTransform(c.formulaProduct(t.Rows, next.Rows))
		})
	case "apply":
		return Define("apply(point)", func(c *Call) starlark.Value { return t.apply(c, c.Arg("point"), 1) })
	case "apply_direction":
		return Define("apply_direction(v)", func(c *Call) starlark.Value { return t.apply(c, c.Arg("v"), 0) })
	case "matrix":
		return Define("matrix(convention)", func(c *Call) starlark.Value { return c.WrapFormula(t.Matrix(c.Arg("convention").Convention())) })
	case "at":
		return Define("at(**values)", func(c *Call) starlark.Value {
			rows := c.substitute(t.Rows)
			m, ok := c.numbersOf(rows).(answer.Matrix)
			if !ok {
				return c.NewSymbolicTransform(rows)
			}
			made, err := exact.FromMatrix(m.M, AsRowVectors)
			c.Must(err)
			return c.NewTransform(made, m.Form)
		})
	}
	return nil
}

func (t SymbolicTransform) apply(c *Call, a Argument, w int64) starlark.Value {
	v := a.Formulas(answer.KindVector)
	n := len(v.Rows[0])
	if n+1 != len(t.Rows.Rows) {
		c.Fail("the transform is %dD, and the vector has %d components; make them match", len(t.Rows.Rows)-1, n)
	}
	image := c.formulaProduct(v.With(answer.KindVector, append(slices.Clip(v.Rows[0]), formula.Number(exact.Int(w), false))), t.Rows)
	return c.WrapFormula(v.With(answer.KindVector, image.Rows[0][:n]))
}

// alsoOnFormulas returns one of t's methods, made to take a symbolic argument too.
func (t Transform) alsoOnFormulas(method *starlark.Builtin) *starlark.Builtin {
	return starlark.NewBuiltin(method.Name(), func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		return invoke(thread, nil, func(c *Call) starlark.Value {
			chosen, given := method, append(slices.Concat(kwargs...), args...)
			if c.Run.symbols != nil && c.Measure(given) > 0 && HasSymbolic(given) {
				chosen = c.symbolicTransform(t).Member(c, method.Name()).(*starlark.Builtin)
			}
			result, err := chosen.CallInternal(thread, args, kwargs)
			c.Raise(err)
			return result
		})
	})
}

package exact

import (
	"fmt"
	"slices"
	"strings"
)

// A Vec is a vector or a point with any number of components.
// Its methods return new values and change neither operand.
type Vec []Number

// Add returns v + w, which must be the same size.
func (v Vec) Add(w Vec) (Vec, error) { return v.pairwise(w, "add", Number.Add) }

// Sub returns v − w, which must be the same size.
func (v Vec) Sub(w Vec) (Vec, error) { return v.pairwise(w, "subtract", Number.Sub) }

func (v Vec) pairwise(w Vec, verb string, op func(Number, Number) Number) (Vec, error) {
	if len(v) != len(w) {
		return nil, fmt.Errorf("cannot %s vectors of %d and %d components; they must be the same size", verb, len(v), len(w))
	}
	result := make(Vec, len(v))
	for i := range v {
		result[i] = op(v[i], w[i])
	}
	return result, nil
}

// Scale returns k × v.
func (v Vec) Scale(k Number) Vec {
	result := make(Vec, len(v))
	for i, x := range v {
		result[i] = x.Mul(k)
	}
	return result
}

// Neg returns −v.
func (v Vec) Neg() Vec { return v.Scale(Int(-1)) }

// Dot returns v · w, which must be the same size.
func (v Vec) Dot(w Vec) (Number, error) {
	products, err := v.pairwise(w, "take the dot product of", Number.Mul)
	var sum Number
	for _, x := range products {
		sum = sum.Add(x)
	}
	return sum, err
}

// Cross returns v × w for vectors of three components: (1, 0, 0) × (0, 1, 0)
// is (0, 0, 1). In the plane the cross product is a number, Matrix{v, w}.Det().
func (v Vec) Cross(w Vec) (Vec, error) {
	if len(v) != 3 || len(w) != 3 {
		return nil, fmt.Errorf("cannot take the cross product of vectors of %d and %d components; both must have 3", len(v), len(w))
	}
	minor := func(i, j int) Number { return v[i].Mul(w[j]).Sub(v[j].Mul(w[i])) }
	return Vec{minor(1, 2), minor(2, 0), minor(0, 1)}, nil
}

// Len returns the length √(v · v). It fails when [Sqrt] does.
func (v Vec) Len() (Number, error) {
	square, _ := v.Dot(v) // the sizes agree
	return Sqrt(square)
}

// Equal reports whether v and w have the same size and components.
func (v Vec) Equal(w Vec) bool { return slices.EqualFunc(v, w, Number.Equal) }

// String writes v like "(1/2, -3)".
func (v Vec) String() string { return "(" + v.join(", ", Number.String) + ")" }

// TeX writes v as a row in round brackets, which grow if there is a fraction or a root.
func (v Vec) TeX() string {
	inner := v.join(", ", Number.TeX)
	if strings.Contains(inner, `\`) {
		return `\left(` + inner + `\right)`
	}
	return "(" + inner + ")"
}

func (v Vec) join(separator string, write func(Number) string) string {
	parts := make([]string, len(v))
	for i, x := range v {
		parts[i] = write(x)
	}
	return strings.Join(parts, separator)
}

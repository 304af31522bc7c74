package answer

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"

	"example.com/dotcross/mathkit/exact"
)

// KindNumber is the kind of a Number.
const KindNumber Kind = "number"

// maxDecimalPlaces is the longest decimal that is preferred to its fraction.
const maxDecimalPlaces = 12

// A Number is one number.
type Number struct {
	N exact.Number
	Form
}

// A Form says how numbers came about, which decides how they are written.
// The zero Form is an exact number written with fractions and roots.
type Form struct {
	Decimal     bool // written with a decimal point, where that ends
	Approximate bool // has passed through floating point
	Places      int  // if above 0, always written with this many places
}

// Join returns the form of a result that was computed from both forms.
func (f Form) Join(g Form) Form {
	return Form{Decimal: f.Decimal || g.Decimal, Approximate: f.Approximate || g.Approximate}
}

// Kind returns KindNumber.
func (Number) Kind() Kind { return KindNumber }

// Digits returns the number as an integer or decimal, if it is written as one.
func (n Number) Digits() (string, bool) {
	if n.Places > 0 {
		return n.N.Decimal(n.Places), true
	}
	if i, ok := n.N.Int64(); ok {
		return strconv.FormatInt(i, 10), true
	}
	r, ok := n.N.Rat()
	if !ok {
		return "", false
	}
	if r.IsInt() {
		return r.Num().String(), true
	}
	if places, ends := r.FloatPrec(); n.Decimal && ends && places <= maxDecimalPlaces {
		return n.N.Decimal(places), true
	}
	return "", false
}

func (n Number) plain() string {
	if digits, ok := n.Digits(); ok {
		return digits
	}
	if n.Approximate {
		return fmt.Sprintf("%.12g", n.N.Float64())
	}
	return n.N.String()
}

func (n Number) tex() string {
	if digits, ok := n.Digits(); ok {
		return digits
	}
	return n.N.TeX()
}

func (n Number) json() string                       { return `"` + n.N.String() + `"` }
func (Number) parts() []Value                       { return nil }
func (n Number) mapped(f func(Number) Number) Value { return f(n) }
func (n Number) entries(Value) []Entry              { return []Entry{{Value: n}} }

func (n Number) matches(other Value, same func(x, y exact.Number) bool) bool {
	return same(n.N, other.(Number).N)
}

func decodeNumber(data []byte, _ []Word) (Value, error) {
	n, err := decodeExact(data)
	return Number{N: n}, err
}

func decodeExact(data []byte) (exact.Number, error) {
	var text string
	if err := json.Unmarshal(data, &text); err != nil {
		return exact.Number{}, fmt.Errorf("%.40s is not a number in quotation marks", data)
	}
	return exact.Parse(text)
}

func agree(x, y exact.Number) bool {
	if x.Equal(y) {
		return true
	}
	f, g := estimate(x), estimate(y)
	return math.Abs(f-g) <= 1e-9*min(math.Abs(f), math.Abs(g))+1e-11
}

// estimate returns n to 12 digits or more. Unless its terms nearly cancel,
// adding them in floating point is enough, and much quicker than Float64.
func estimate(n exact.Number) float64 {
	if _, whole := n.Int64(); whole || n.Size() > 500 {
		return n.Float64()
	}
	var sum, size float64
	for _, t := range n.Terms() {
		coefficient, _ := t.Coefficient.Float64()
		radicand, _ := t.Radicand.Float64()
		term := coefficient * math.Sqrt(radicand)
		sum, size = sum+term, size+math.Abs(term)
	}
	if math.Abs(sum) < size/100 {
		return n.Float64()
	}
	return sum
}

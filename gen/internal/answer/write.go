package answer

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"example.com/dotcross/mathkit/exact"
)

// maxDecimalPlaces is the longest decimal that is preferred to its fraction.
const maxDecimalPlaces = 12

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

// TeX returns v as maths. A word has no TeX of its own, so it gives its key.
func TeX(v Value) string {
	switch v := v.(type) {
	case Number:
		return v.tex()
	case Vector:
		inner := join(Parts(v), TeX, ", ")
		if strings.Contains(inner, `\`) {
			return `\left(` + inner + `\right)`
		}
		return "(" + inner + ")"
	case Matrix:
		return `\begin{pmatrix} ` + v.TeXRows() + ` \end{pmatrix}`
	case Word:
		return `\text{` + string(v) + `}`
	case Table:
		return `\begin{matrix} ` + v.join(TeX, " & ", ` \\ `) + ` \end{matrix}`
	}
	return Plain(v)
}

func (n Number) tex() string {
	if digits, ok := n.Digits(); ok {
		return digits
	}
	return n.N.TeX()
}

// TeXRows returns the rows of m, for the inside of a TeX matrix.
func (m Matrix) TeXRows() string {
	entry := func(n exact.Number) string { return Number{n, m.Form}.tex() }
	return join(m.M, func(row []exact.Number) string { return join(row, entry, " & ") }, ` \\ `)
}

// Plain returns v in ASCII, as one would type it: 3/4, (7, 5), [1, 0; 0, 1].
func Plain(v Value) string {
	switch v := v.(type) {
	case Number:
		if digits, ok := v.Digits(); ok {
			return digits
		}
		if v.Approximate {
			return fmt.Sprintf("%.12g", v.N.Float64())
		}
		return v.N.String()
	case Vector:
		return "(" + join(Parts(v), Plain, ", ") + ")"
	case Matrix:
		return "[" + join(Parts(v), func(row Value) string { return join(Parts(row), Plain, ", ") }, "; ") + "]"
	case Word:
		return string(v)
	case Table:
		return v.join(Plain, ", ", "; ")
	case Cells:
		return join(v, func(c [2]int) string { return fmt.Sprintf("(%d, %d)", c[0], c[1]) }, ", ")
	}
	return string(v.Kind())
}

func (t Table) join(write func(Value) string, between, below string) string {
	return join(t, func(row []Value) string { return join(row, write, between) }, below)
}

func join[T any](items []T, write func(T) string, separator string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = write(item)
	}
	return strings.Join(texts, separator)
}

// JSON returns v as a record stores it: an exact number is a string in
// canonical form, a vector a list of them, and a matrix or table a list of
// rows. A word is its key, and what only a teacher can mark is null.
func JSON(v Value) string {
	list := func(items []Value) string { return "[" + join(items, JSON, ",") + "]" }
	switch v := v.(type) {
	case Number:
		return `"` + v.N.String() + `"`
	case Word:
		return `"` + string(v) + `"` // a key needs no escapes
	case Vector, Matrix:
		return list(Parts(v))
	case Table:
		return "[" + join(v, list, ",") + "]"
	case Cells:
		return "[" + join(v, func(c [2]int) string { return fmt.Sprintf(`["%d","%d"]`, c[0], c[1]) }, ",") + "]"
	}
	return "null"
}

// Markdown returns v for use in a sentence: digits as text, and the rest as maths.
func Markdown(v Value) string {
	if n, ok := v.(Number); ok {
		if digits, ok := n.Digits(); ok {
			return strings.Replace(digits, "-", "−", 1)
		}
	}
	return "$" + TeX(v) + "$"
}

var roots = regexp.MustCompile(`\*?sqrt\((\d+)\)`)

// Pretty returns v as text for people, where maths cannot be typeset: −3√2/4.
func Pretty(v Value) string {
	if _, isWord := v.(Word); isWord {
		return Plain(v)
	}
	return strings.ReplaceAll(roots.ReplaceAllString(Plain(v), "√$1"), "-", "−")
}

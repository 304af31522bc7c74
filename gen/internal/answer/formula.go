package answer

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/formula"
	"example.com/dotcross/mathkit/exact"
)

// KindFormula is the kind of a Formula.
const KindFormula Kind = "formula"

// A Formula has letters in it. It is one formula, or a vector or a matrix of them.
type Formula struct {
	Shape   Kind              // KindNumber, KindVector or KindMatrix
	Rows    [][]*formula.Expr // one, unless it is a matrix
	Symbols []formula.Symbol  // that an answer may be written in
	Demand  formula.Form      // that a right answer must be in
}

// Kind returns KindFormula.
func (Formula) Kind() Kind { return KindFormula }

// ShapeOf returns the kind of value whose boxes v has. That is v's own, unless it is a vector or a matrix of formulas.
func ShapeOf(v Value) Kind {
	if f, ok := v.(Formula); ok && f.Shape != KindNumber {
		return f.Shape
	}
	return v.Kind()
}

// AsFormula returns a number, vector, matrix or formula as a formula.
func AsFormula(v Value) (f Formula, ok bool) {
	var m Matrix
	switch v := v.(type) {
	case Formula:
		return v, true
	case Number:
		m = Matrix{exact.Matrix{{v.N}}, v.Form}
	case Vector:
		m = Matrix{exact.Matrix{v.V}, v.Form}
	case Matrix:
		m = v
	default:
		return f, false
	}
	f = Formula{Shape: v.Kind(), Rows: make([][]*formula.Expr, len(m.M))}
	for i, row := range m.M {
		for _, n := range row {
			f.Rows[i] = append(f.Rows[i], formula.Number(n, m.Decimal))
		}
	}
	return f, true
}

// Exprs returns the formulas, row by row.
func (f Formula) Exprs() []*formula.Expr { return slices.Concat(f.Rows...) }

// With returns a value like f that has other entries.
func (f Formula) With(shape Kind, rows ...[]*formula.Expr) Formula {
	f.Shape, f.Rows = shape, rows
	return f
}

// One returns a single formula in f's symbols.
func (f Formula) One(e *formula.Expr) Formula { return f.With(KindNumber, []*formula.Expr{e}) }

// Each returns f with every entry changed. It goes row by row, and counts them from 0.
func (f Formula) Each(change func(i int, e *formula.Expr) *formula.Expr) Formula {
	all := f.Exprs()
	for i, e := range all {
		all[i] = change(i, e)
	}
	return f.With(f.Shape, slices.Collect(slices.Chunk(all, len(f.Rows[0])))...)
}

// Transposed returns the matrix whose rows are f's columns.
func (f Formula) Transposed() Formula {
	columns := make([][]*formula.Expr, len(f.Rows[0]))
	for _, row := range f.Rows {
		for j, e := range row {
			columns[j] = append(columns[j], e)
		}
	}
	return f.With(KindMatrix, columns...)
}

// SameSize reports whether two formulas have the same boxes.
func (f Formula) SameSize(g Formula) bool {
	return f.Shape == g.Shape && len(f.Rows) == len(g.Rows) && len(f.Rows[0]) == len(g.Rows[0])
}

// Equivalent reports whether each entry of got is the same function as f's, in whatever form.
func (f Formula) Equivalent(got Formula) formula.Finding {
	return f.Every(got, func(key, got *formula.Expr) formula.Finding { return formula.Equivalent(key, got, f.Symbols) })
}

// Every returns the least that a test finds of an entry of f and the same entry of got.
func (f Formula) Every(got Formula, test func(key, got *formula.Expr) formula.Finding) formula.Finding {
	if !f.SameSize(got) {
		return formula.No
	}
	least, others := formula.Yes, got.Exprs()
	for i, e := range f.Exprs() {
		if least = min(least, test(e, others[i])); least == formula.No {
			break
		}
	}
	return least
}

// FormMistake names the mistake of giving the right formula in another form than was demanded.
// Marking finds it in any problem. It is "" if no form is demanded.
func (f Formula) FormMistake() string {
	if f.Demand == "" {
		return ""
	}
	return "not-" + string(f.Demand)
}

func (f Formula) join(write func(*formula.Expr) string, between, below string) string {
	return join(f.Rows, func(row []*formula.Expr) string { return join(row, write, between) }, below)
}

func (f Formula) text(write func(*formula.Expr) string) string {
	inner := f.join(write, ", ", "; ")
	switch f.Shape {
	case KindVector:
		return "(" + inner + ")"
	case KindMatrix:
		return "[" + inner + "]"
	}
	return inner
}

func (f Formula) plain() string  { return f.text((*formula.Expr).String) }
func (f Formula) pretty() string { return f.text((*formula.Expr).Pretty) }

func (f Formula) tex() string {
	switch f.Shape {
	case KindVector:
		inner := f.join((*formula.Expr).TeX, `,\ `, "")
		if strings.Contains(inner, `\frac`) || strings.Contains(inner, `\sqrt`) {
			return `\left(` + inner + `\right)`
		}
		return "(" + inner + ")"
	case KindMatrix:
		return `\begin{pmatrix} ` + f.join((*formula.Expr).TeX, " & ", ` \\ `) + ` \end{pmatrix}`
	}
	return f.Rows[0][0].TeX()
}

func (f Formula) parts() (parts []Value) {
	switch f.Shape {
	case KindVector:
		for _, e := range f.Rows[0] {
			parts = append(parts, f.One(e))
		}
	case KindMatrix:
		for _, row := range f.Rows {
			parts = append(parts, f.With(KindVector, row))
		}
	}
	return parts
}

func (f Formula) mapped(func(Number) Number) Value { return f }

// matches takes either for the key, so a narrower domain makes no difference.
func (f Formula) matches(other Value, _ func(x, y exact.Number) bool) bool {
	g := other.(Formula)
	found := f.Equivalent(g)
	return found == formula.Yes || found == formula.Unsure && g.Equivalent(f) == formula.Yes
}

func (f Formula) entries(Value) (entries []Entry) {
	for i, row := range f.Rows {
		for j, e := range row {
			path := map[Kind][]int{KindVector: {j}, KindMatrix: {i, j}}[f.Shape]
			entries = append(entries, Entry{path, f.One(e)})
		}
	}
	return entries
}

// A storedFormula is a Formula in a record.
type storedFormula struct {
	Shape   Kind             `json:"shape"`
	Rows    [][]string       `json:"rows"`
	Symbols []formula.Symbol `json:"symbols"`
	Form    formula.Form     `json:"form,omitempty"`
}

func (f Formula) json() string {
	stored := storedFormula{f.Shape, make([][]string, len(f.Rows)), f.Symbols, f.Demand}
	for i, row := range f.Rows {
		for _, e := range row {
			stored.Rows[i] = append(stored.Rows[i], e.String())
		}
	}
	data, _ := json.Marshal(stored) // a symbol's range is finite
	return string(data)
}

func decodeFormula(data []byte, _ []Word) (Value, error) {
	const longestSide = 16
	var stored storedFormula
	if err := json.Unmarshal(data, &stored); err != nil || len(stored.Rows) == 0 {
		return nil, fmt.Errorf("%.40s is not a formula", data)
	}
	rows, columns := len(stored.Rows), len(stored.Rows[0])
	fits := map[Kind]bool{KindNumber: rows*columns == 1, KindVector: rows == 1, KindMatrix: true}[stored.Shape]
	if !fits || columns == 0 || max(rows, columns) > longestSide || slices.ContainsFunc(stored.Rows, func(row []string) bool { return len(row) != columns }) {
		return nil, fmt.Errorf("the rows of %.40s do not make its shape", data)
	}
	if stored.Form != "" && !slices.Contains(formula.Forms(), stored.Form) {
		return nil, fmt.Errorf("this dotcross does not know the form %.40q, so install a newer one", stored.Form)
	}
	if err := formula.CheckSymbols(stored.Symbols); err != nil {
		return nil, err
	}
	f := Formula{stored.Shape, make([][]*formula.Expr, rows), stored.Symbols, stored.Form}
	for i, row := range stored.Rows {
		for _, text := range row {
			e, err := formula.Parse(text, f.Symbols)
			if err != nil {
				return nil, fmt.Errorf("%.40q is not a formula: %w", text, err)
			}
			f.Rows[i] = append(f.Rows[i], e)
		}
	}
	return f, nil
}

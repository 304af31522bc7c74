package eval

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/formula"
	"example.com/dotcross/mathkit"
)

// A Symbolic is one formula, which a script can work with as with a number.
type Symbolic struct {
	Immutable
	answer.Formula
}

func (s Symbolic) String() string { return answer.Plain(s.Formula) }
func (Symbolic) Type() string     { return "formula with a symbol" }

func (s Symbolic) Size() (n int) {
	for _, e := range s.Exprs() {
		n += e.Size()
	}
	return n
}

func (Symbolic) MemberNames() []string { return []string{"at"} }

func (s Symbolic) Member(_ *Call, name string) starlark.Value {
	if name != "at" {
		return nil
	}
	return Define("at(**values)", func(c *Call) starlark.Value {
		f := c.substitute(s.Formula)
		if numbers := c.numbersOf(f); numbers != nil {
			return c.Wrap(numbers)
		}
		return c.WrapFormula(f)
	})
}

// A SymbolicGrid is a vector or a matrix of formulas.
type SymbolicGrid struct{ Symbolic }

func (g SymbolicGrid) Type() string               { return string(g.Shape) + " of formulas" }
func (g SymbolicGrid) Len() int                   { return len(answer.Parts(g.Formula)) }
func (g SymbolicGrid) Iterate() starlark.Iterator { return &iterator{items: g} }

func (g SymbolicGrid) Index(i int) starlark.Value {
	return wrapFormula(answer.Parts(g.Formula)[i].(answer.Formula))
}

func (g SymbolicGrid) MemberNames() []string {
	if g.Shape != answer.KindVector {
		return g.Symbolic.MemberNames()
	}
	return append(strings.Split(AxisNames[:min(g.Len(), len(AxisNames))], ""), g.Symbolic.MemberNames()...)
}

func (g SymbolicGrid) Member(c *Call, name string) starlark.Value {
	if len(name) == 1 && slices.Contains(g.MemberNames(), name) {
		return g.Index(strings.Index(AxisNames, name))
	}
	return g.Symbolic.Member(c, name)
}

func wrapFormula(f answer.Formula) starlark.Value {
	if f.Shape == answer.KindNumber {
		return Symbolic{Formula: f}
	}
	return SymbolicGrid{Symbolic{Formula: f}}
}

// WrapFormula returns f as a script sees it, and fails if it is past the limits.
func (c *Call) WrapFormula(f answer.Formula) starlark.Value {
	const stepsEach = 20 // tidying is far dearer than a step of the interpreter
	for _, e := range f.Exprs() {
		if c.Charge(stepsEach * e.Size()); !e.WithinLimits() {
			c.Fail("a formula has grown too large (the limit is %d numbers, letters and signs); use a shorter one, with smaller numbers", formula.MaxSize)
		}
		c.Defined(!e.DividesByZero(), "division by zero")
	}
	f.Symbols = c.Run.symbols
	return wrapFormula(f)
}

// NewSymbol declares a symbol, which every later answer that is a formula may be written in.
func (c *Call) NewSymbol(s formula.Symbol) starlark.Value {
	i := slices.IndexFunc(c.Run.symbols, func(old formula.Symbol) bool { return old.Name == s.Name })
	switch {
	case c.Run.finished: // a text only shows it
		c.Must(formula.CheckSymbols([]formula.Symbol{s}))
	case i < 0:
		c.Run.symbols = append(slices.Clip(c.Run.symbols), s)
		c.Must(formula.CheckSymbols(c.Run.symbols))
	case !c.Run.symbols[i].Equal(s):
		c.Fail("there is already a symbol %q, with another range; make it once, and keep it in a variable", s.Name)
	}
	return c.WrapFormula(answer.Formula{}.One(s.Expr()))
}

// Symbols returns those that the script has made so far.
func (r *Run) Symbols() []formula.Symbol { return r.symbols }

// IsSymbolic reports whether v is a formula, or a vector, matrix or transform of them.
func IsSymbolic(v starlark.Value) bool {
	switch v.(type) {
	case Symbolic, SymbolicGrid, SymbolicTransform:
		return true
	}
	return false
}

// HasSymbolic reports whether v is symbolic, or a list that has such a value in it.
func HasSymbolic(v starlark.Value) bool {
	switch v := v.(type) {
	case starlark.Tuple:
		return slices.ContainsFunc(v, HasSymbolic)
	case *starlark.List:
		return slices.ContainsFunc(slices.Collect(v.Elements()), HasSymbolic)
	}
	return IsSymbolic(v)
}

// FormulaIn returns what a symbolic value is written as. Only a transform asks for the convention.
func FormulaIn(v starlark.Value, convention func() mathkit.Convention) answer.Formula {
	switch v := v.(type) {
	case SymbolicTransform:
		return v.Matrix(convention())
	case SymbolicGrid:
		return v.Formula
	}
	return v.(Symbolic).Formula
}

// Lift returns an exact number, vector or matrix as a formula, and a formula as it is.
func (c *Call) Lift(v answer.Value) (answer.Formula, bool) {
	if isApproximate(v) {
		c.Fail(`%s has no exact form, so it cannot stand in a formula; round it first, or write symbol("pi") for π`, Abridge(answer.Plain(v)))
	}
	f, ok := answer.AsFormula(v)
	f.Symbols = c.Run.symbols
	return f, ok
}

func (c *Call) asFormula(v starlark.Value) (answer.Formula, bool) {
	switch v := v.(type) {
	case Symbolic:
		return c.Lift(v.Formula)
	case SymbolicGrid:
		return c.Lift(v.Formula)
	}
	if n := AsNumeric(v); n != nil {
		return c.Lift(n)
	}
	return answer.Formula{}, false
}

// Expr returns a number or one formula.
func (a Argument) Expr() *formula.Expr { return a.Formulas(answer.KindNumber).Rows[0][0] }

// Formulas returns a value that has one of the shapes. A vector may be given as a list or tuple.
func (a Argument) Formulas(shapes ...answer.Kind) answer.Formula {
	f, ok := a.Call.asFormula(a.Value)
	if !ok && AsSequence(a.Value) != nil {
		f, ok = answer.Formula{Symbols: a.Call.Run.symbols}.With(answer.KindVector, Each(a, Argument.Expr)), true
		if n := len(f.Rows[0]); n == 0 || n > MaxSide {
			a.Call.Misuse("needs from 1 to %d components, not %d", MaxSide, n)
		}
	}
	if !ok || !slices.Contains(shapes, f.Shape) {
		a.Wrong("a " + string(shapes[0]) + ", with or without symbols,")
	}
	return f
}

// substitute puts the call's named arguments in place of their symbols.
func (c *Call) substitute(f answer.Formula) answer.Formula {
	values := map[string]*formula.Expr{}
	for _, pair := range c.Named {
		name := c.SymbolNamed(string(pair[0].(starlark.String)))
		values[name] = c.NewArgument(name, pair[1]).Expr()
	}
	c.Charge(Symbolic{Formula: f}.Size() * 20)
	return f.Each(func(_ int, e *formula.Expr) *formula.Expr { return e.Substitute(values) })
}

// SymbolNamed returns the name of the script's symbol that a keyword or parameter stands for.
func (c *Call) SymbolNamed(name string) string {
	var names []string
	for _, s := range c.Run.symbols {
		names = append(names, s.Name)
	}
	if !slices.Contains(names, formula.Name(name)) {
		c.Fail("there is no symbol %q; use the name that was given to symbol(…) (%s)", name, diagnostic.Suggest(name, names))
	}
	return formula.Name(name)
}

// numbersOf returns the value of formulas that have no symbol left, or else nil.
func (c *Call) numbersOf(f answer.Formula) answer.Value {
	if slices.ContainsFunc(f.Exprs(), (*formula.Expr).Varies) {
		return nil
	}
	var m answer.Matrix
	for i, row := range f.Rows {
		m.M = append(m.M, nil)
		for _, e := range row {
			n, isExact := e.Exact()
			if !isExact {
				x, ok := e.At(nil)
				c.Defined(ok, Abridge(e.String())+" has no value")
				n = c.Approximate(x).N
			}
			m.M[i], m.Form = append(m.M[i], n), m.Join(answer.Form{Decimal: e.HasDecimal(), Approximate: !isExact})
		}
	}
	return map[answer.Kind]answer.Value{answer.KindNumber: m.Row(0).At(0), answer.KindVector: m.Row(0), answer.KindMatrix: m}[f.Shape]
}

// Package formula is the algebra of answers that have letters in them: it builds,
// reads, writes and compares formulas, and says whether one is in a demanded form.
//
// Angles are in degrees, as everywhere in a problem. Within an angle π stands for 180°,
// so sin(θ + π/2), sin(θ + 90°) and cos θ are the same.
package formula

import (
	"slices"

	"example.com/dotcross/mathkit/exact"
)

// MaxSize is the most numbers, letters and operations in one formula.
const MaxSize = 400

// An Expr is a formula as it is written: 2(t + 1) and 2t + 2 are two Exprs. It never changes.
type Expr struct {
	op      operation
	args    []*Expr
	name    string       // of a symbol or a function
	value   exact.Number // of a numeral: whole or a decimal, and not negative
	places  int          // of a numeral, after its point
	size    int
	letters int // how many times a symbol occurs in it
}

type operation uint8

const (
	numeral  operation = iota
	symbol             // a letter that stands for any number
	constant           // π or e
	sum
	negation
	product
	quotient
	power
	call
	tuple // (a, b), which exists only while a vector is read
)

func node(op operation, args ...*Expr) *Expr {
	if len(args) == 1 && (op == sum || op == product) {
		return args[0]
	}
	e := &Expr{op: op, args: args, size: 1}
	for _, a := range args {
		e.size, e.letters = e.size+a.size, e.letters+a.letters
	}
	return e
}

func newNumeral(n exact.Number, places int) *Expr {
	return &Expr{op: numeral, value: n, places: places, size: 1}
}

func whole(n int) *Expr { return newNumeral(exact.Int(int64(n)), 0) }

func newCall(f Function, args ...*Expr) *Expr {
	e := node(call, args...)
	e.name = string(f)
	return e
}

// The constants.
var (
	Pi = &Expr{op: constant, name: "pi", size: 1}
	E  = &Expr{op: constant, name: "e", size: 1}
)

// A Function is one that a formula can apply.
type Function string

// The functions. Log has its base as a second argument, unless a student left that out.
const (
	Sqrt   Function = "sqrt"
	Abs    Function = "abs"
	Sin    Function = "sin"
	Cos    Function = "cos"
	Tan    Function = "tan"
	Arcsin Function = "arcsin"
	Arccos Function = "arccos"
	Arctan Function = "arctan"
	Ln     Function = "ln"
	Log    Function = "log"
)

func (e *Expr) is(f Function) bool { return e.op == call && e.name == string(f) }
func (e *Expr) takesAngle() bool   { return e.is(Sin) || e.is(Cos) || e.is(Tan) }

// takesWholeDegrees reports whether e's angle has a whole number as one of its terms, as in sin(θ − 53) or cos 37.
func (e *Expr) takesWholeDegrees() bool {
	return e.takesAngle() && slices.ContainsFunc(e.args[0].terms(), func(t *Expr) bool {
		above, below, _ := t.factors()
		return len(above) == 1 && len(below) == 0 && above[0].op == numeral && above[0].places == 0
	})
}

// Size counts the numbers, letters and operations in e.
func (e *Expr) Size() int { return e.size }

// Varies reports whether e has a symbol in it.
func (e *Expr) Varies() bool { return e.letters > 0 }

// HasDecimal reports whether some number in e is written with a point.
func (e *Expr) HasDecimal() bool { return e.has(func(x *Expr) bool { return x.places > 0 }) }

func (e *Expr) has(holds func(*Expr) bool) bool {
	return holds(e) || slices.ContainsFunc(e.args, func(a *Expr) bool { return a.has(holds) })
}

// with returns e's operation on other arguments.
func (e *Expr) with(args []*Expr) *Expr {
	if len(args) == 0 {
		return e
	}
	made := node(e.op, args...)
	if e.op == call {
		made.name = e.name
	}
	return made
}

func each[T, U any](items []T, f func(T) U) []U {
	out := make([]U, len(items))
	for i, item := range items {
		out[i] = f(item)
	}
	return out
}

// terms returns what is added up in e, with any brackets round an added sum dropped.
func (e *Expr) terms() (terms []*Expr) {
	if e.op != sum {
		return []*Expr{e}
	}
	for _, a := range e.args {
		terms = append(terms, a.terms()...)
	}
	return terms
}

// factors returns what is multiplied above and below e's fraction bars, and whether that has a minus.
func (e *Expr) factors() (above, below []*Expr, negative bool) {
	if e.op != product && e.op != quotient && e.op != negation {
		return []*Expr{e}, nil, false
	}
	for i, a := range e.args {
		up, down, minus := a.factors()
		if e.op == quotient && i == 1 {
			up, down = down, up
		}
		above, below, negative = append(above, up...), append(below, down...), negative != minus
	}
	return above, below, negative != (e.op == negation)
}

// maxPower is the largest whole exponent that is multiplied out.
const maxPower = 64

// raised returns e as a base and a whole exponent, which is 1 unless e is such a power.
func (e *Expr) raised() (base *Expr, exponent int) {
	if e.op == power {
		if n, ok := e.args[1].Exact(); ok {
			if i, isWhole := n.Int64(); isWhole && -maxPower <= i && i <= maxPower {
				return e.args[0], int(i)
			}
		}
	}
	return e, 1
}

// WithinLimits reports whether e is small enough to be stored and read again.
func (e *Expr) WithinLimits() bool {
	const mostBits = 500 // in a numeral
	return e.size <= MaxSize && e.depth() < maxDepth/2 && !e.has(func(x *Expr) bool { return x.value.Size() > mostBits })
}

func (e *Expr) depth() (n int) {
	for _, a := range e.args {
		n = max(n, a.depth()+1)
	}
	return n
}

// DividesByZero reports whether e plainly has no value, as t/0 has none.
func (e *Expr) DividesByZero() bool {
	return e.has(func(x *Expr) bool {
		if x.op != quotient {
			return false
		}
		divisors, _, _ := x.args[1].factors()
		return slices.ContainsFunc(divisors, func(d *Expr) bool { return d.op == numeral && d.value.IsZero() })
	})
}

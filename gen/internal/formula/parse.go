package formula

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

const maxDepth = 40

var (
	errTooLong = fmt.Errorf("it has more than %d numbers, letters and signs, or they are nested too deep", MaxSize)
	errComma   = errors.New("it has a comma where one formula belongs; write decimals with a point")
)

// Parse reads a formula in the symbols, from text whose digits, letters and signs have their usual width.
//
// A power or a root covers one number, letter or bracket. A function with no bracket covers a
// number and a letter, as in sin 2t. What is commonly meant in two ways, such as 1/2t, is an error.
func Parse(text string, symbols []Symbol) (*Expr, error) { return Reader{Symbols: symbols}.One(text) }

// A Reader reads formulas.
type Reader struct {
	Symbols []Symbol
	Reach   Reach
}

// A Reach says how much a power, a root or a / covers. All but the first read as those write who leave brackets out.
type Reach uint8

// The reaches, each of which adds to the one before.
const (
	Narrow    Reach = iota
	Products        // √2gh is √(2gh), e^-kt is e^(−kt), and 2^n-1 is 2^(n−1)
	Quotients       // √2h/g is √(2h/g), t^1/2 is t^(1/2), and p^3*n is p^(3n)
	Sums            // √1-t is √(1 − t), and 6/2-t is 6/(2 − t)
)

// One reads one formula.
func (r Reader) One(text string) (*Expr, error) {
	e, err := r.parse(text)
	if err == nil && e.has(isTuple) {
		return nil, errComma
	}
	return e, err
}

// Vector reads the components of (5 − 2t, 2), or of a sum of multiples of such, as (5, 2) + t(−2, 0).
func (r Reader) Vector(text string) ([]*Expr, error) {
	e, err := r.parse(text)
	if err != nil {
		return nil, err
	}
	if components := e.components(); components != nil {
		return components, nil
	}
	return nil, errors.New("it is not a vector; write it like (1 + t, 2t)")
}

func isTuple(e *Expr) bool { return e.op == tuple }

// components returns nil unless e is a vector.
func (e *Expr) components() []*Expr {
	vectors := slices.DeleteFunc(slices.Clone(e.args), func(a *Expr) bool { return !a.has(isTuple) })
	switch {
	case e.op == tuple && len(vectors) == 0:
		return e.args
	case e.op == sum && len(vectors) == len(e.args):
	case len(vectors) == 1 && (e.op == negation || e.op == product || e.op == quotient && vectors[0] == e.args[0]):
	default:
		return nil
	}
	parts := each(vectors, (*Expr).components)
	if slices.ContainsFunc(parts, func(p []*Expr) bool { return p == nil || len(p) != len(parts[0]) }) {
		return nil
	}
	out := make([]*Expr, len(parts[0]))
	for i := range out {
		out[i] = e.with(each(e.args, func(a *Expr) *Expr {
			if j := slices.Index(vectors, a); j >= 0 {
				return parts[j][i]
			}
			return a
		}))
	}
	return out
}

func (r Reader) parse(text string) (*Expr, error) {
	p := &parser{symbols: r.Symbols, reach: r.Reach}
	if err := p.scan(text); err != nil {
		return nil, err
	}
	e := p.list()
	if len(p.tokens) > 0 {
		p.fail("%q is out of place", p.tokens[0].sign)
	}
	if p.err == nil && e.size > MaxSize {
		return nil, errTooLong
	}
	return e, p.err
}

// A parser keeps its first fault, and then sees only the end of the text.
type parser struct {
	symbols []Symbol
	reach   Reach
	tokens  []token
	depth   int
	inBars  bool // a | closes an absolute value
	err     error
}

func (p *parser) fail(format string, args ...any) *Expr {
	if p.tokens = nil; p.err == nil {
		p.err = fmt.Errorf(format, args...)
	}
	return whole(0)
}

func (p *parser) peek(ahead int) token {
	if ahead < len(p.tokens) {
		return p.tokens[ahead]
	}
	return token{}
}

func (p *parser) next() token {
	t := p.peek(0)
	p.tokens = p.tokens[min(1, len(p.tokens)):]
	return t
}

func (p *parser) take(sign rune) bool { return p.peek(0).sign == sign && p.next().sign == sign }

func (t token) opens() bool     { return t.sign != 0 && strings.ContainsRune("([{", t.sign) }
func (t token) isNumeral() bool { return t.leaf != nil && t.leaf.op == numeral }
func (t token) isLetter() bool  { return t.leaf != nil && t.leaf.op != numeral }

func (p *parser) atFactor() bool {
	t := p.peek(0)
	return t.leaf != nil || t.function != "" || t.opens() || t.sign == '|' && !p.inBars
}

func (p *parser) list() *Expr {
	items := []*Expr{p.sum()}
	for p.take(',') {
		items = append(items, p.sum())
	}
	if len(items) == 1 {
		return items[0]
	}
	return node(tuple, items...)
}

func (p *parser) sum() *Expr {
	terms := []*Expr{p.signed(p.term)}
	for {
		if p.take('+') {
			terms = append(terms, p.signed(p.term))
		} else if p.take('-') {
			terms = append(terms, node(negation, p.signed(p.term)))
		} else {
			return node(sum, terms...)
		}
	}
}

func (p *parser) signed(read func() *Expr) *Expr {
	if p.take('-') {
		return node(negation, read())
	}
	p.take('+')
	return read()
}

func (p *parser) term() *Expr {
	factors := []*Expr{p.power()}
	for {
		switch {
		case p.take('*'):
			factors = append(factors, p.signed(p.power))
		case p.reach == Sums && p.take('/'):
			return node(quotient, node(product, factors...), p.rest())
		case p.take('/'):
			e := node(quotient, node(product, factors...), p.signed(p.power))
			// A space sets a coefficient apart, as in 1/2 t.
			if p.atFactor() && (e.Varies() || !p.peek(0).spaced) {
				return p.fail("it is not clear how much is below the /; write (1/2)t or 1/(2t)")
			}
			factors = []*Expr{e}
		case p.peek(0).isNumeral():
			return p.fail("a number follows a letter, a bracket or another number; put ^ or * before it")
		case p.atFactor():
			factors = append(factors, p.power())
		default:
			return node(product, factors...)
		}
	}
}

func (p *parser) power() *Expr {
	base := p.primary()
	if !p.take('^') {
		return base
	}
	e := node(power, base, p.signed(p.covered))
	if t := p.peek(0); p.reach >= Products && (t.sign == '-' || t.sign == '+') && !t.spaced && p.peek(1).leaf != nil && e.args[1].op == symbol {
		e = node(power, base, node(sum, e.args[1], p.signed(p.primary)))
	}
	if p.peek(0).sign == '^' {
		return p.fail("it is not clear which power comes first; use brackets")
	}
	return e
}

// covered reads what a power or a root covers.
func (p *parser) covered() *Expr {
	if p.reach == Narrow || p.peek(0).opens() {
		return p.primary()
	}
	e := p.run()
	for p.reach >= Quotients && !p.peek(0).spaced {
		if p.take('/') {
			e = node(quotient, e, p.run())
		} else if p.take('*') {
			e = node(product, e, p.run())
		} else {
			break
		}
	}
	return e
}

// run reads one factor, and the letters that follow it with no space.
func (p *parser) run() *Expr {
	factors := []*Expr{p.primary()}
	for p.peek(0).isLetter() && !p.peek(0).spaced {
		factors = append(factors, p.primary())
	}
	return node(product, factors...)
}

// rest reads a bracket that comes next, or else on to the end of the one that it is in.
func (p *parser) rest() *Expr {
	if p.peek(0).opens() {
		return p.power()
	}
	return p.sum()
}

func (p *parser) primary() *Expr {
	if p.depth++; p.depth > maxDepth {
		return p.fail("%w", errTooLong)
	}
	defer func() { p.depth-- }()
	var e *Expr
	switch t := p.next(); {
	case t.isNumeral() && p.take('%'):
		e = node(quotient, t.leaf, whole(100))
	case t.leaf != nil:
		e = t.leaf
	case t.function != "":
		return p.call(t.function)
	case t.opens():
		e = p.within(rune(")]}"[strings.IndexRune("([{", t.sign)]))
	case t.sign == '|':
		e = newCall(Abs, p.within('|'))
	case t.sign == 0:
		return p.fail("it stops short")
	default:
		return p.fail("%q is out of place", t.sign)
	}
	p.take('°')
	return e
}

func (p *parser) within(closer rune) *Expr {
	outer := p.inBars
	p.inBars = closer == '|'
	e := p.list()
	if p.inBars = outer; !p.take(closer) {
		return p.fail("a closing %q is missing", closer)
	}
	return e
}

func (p *parser) call(f Function) *Expr {
	switch f {
	case frac:
		if above := p.primary(); p.peek(0).opens() {
			return node(quotient, above, p.primary())
		}
		return p.fail(`\frac needs two pairs of braces`)
	case pow:
		if pair := p.primary(); pair.op == tuple && len(pair.args) == 2 {
			return node(power, pair.args...)
		}
		return p.fail("pow needs a base and a power, as in pow(t, 2)")
	case Sqrt:
		if p.peek(0).sign == '[' && p.peek(2).sign == ']' {
			return p.fail("only square roots are read; write another as a power, such as t^(1/3)")
		}
		bracketed := p.peek(0).opens()
		if p.reach == Sums && !bracketed {
			return newCall(Sqrt, p.sum())
		}
		e := newCall(Sqrt, p.covered())
		if !bracketed && p.peek(0).sign == '^' {
			return p.fail("it is not clear whether the power is under the root; use brackets")
		}
		return e
	}
	var base, exponent *Expr
	if f == Log && (p.take('_') || p.peek(0).isNumeral() && !p.peek(0).spaced && p.peek(1).opens()) {
		base = p.primary()
	}
	if p.take('^') {
		exponent = p.signed(p.primary)
	}
	e := newCall(f, p.argument(f))
	switch {
	case f == exp:
		e = node(power, E, e.args[0])
	case base != nil:
		e = newCall(Log, e.args[0], base)
	case f == Log && e.args[0].op == tuple && len(e.args[0].args) == 2:
		e = newCall(Log, e.args[0].args...)
	}
	switch {
	case exponent == nil:
		return e
	case exponent.String() == "-1" && e.takesAngle():
		return newCall("arc"+f, e.args[0])
	case exponent.op != numeral:
		return p.fail("write the power of %s after its brackets", f)
	}
	return node(power, e, exponent)
}

// argument reads a bracket, or else a number, π and one letter, of which any may be left out.
func (p *parser) argument(f Function) *Expr {
	if t := p.peek(0); t.opens() || t.sign == '|' && !p.inBars {
		return p.primary()
	}
	negative := p.take('-')
	var factors []*Expr
	degrees := p.peek(1).sign == '°'
	if p.peek(0).isNumeral() {
		factors = append(factors, p.primary())
	}
	if p.peek(0).leaf == Pi {
		factors = append(factors, p.primary())
	}
	if t := p.peek(0); t.isLetter() && (len(factors) == 0 || !degrees && !t.spaced) {
		factors = append(factors, p.primary())
	}
	if len(factors) == 0 {
		return p.fail("%s has nothing to work on; write %[1]s(…)", f)
	}
	e, t := node(product, factors...), p.peek(0)
	// In sin 2(t + 1) and sin 2*t the angle may well go on, and in cos θ(x + 1) it does not.
	goesOn := t.leaf != nil || t.sign == '^' || (t.sign == '/' || t.sign == '*' && !e.Varies() && !degrees) && p.peek(1).function == "" || t.opens() && !e.Varies()
	if goesOn {
		return p.fail("it is not clear how much %s covers; put that in brackets", f)
	}
	if negative {
		return node(negation, e)
	}
	return e
}

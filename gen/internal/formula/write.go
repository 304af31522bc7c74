package formula

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// String writes e in ASCII, as Parse reads it and as code would have it: 5 - 2*t, cos(theta)^2.
func (e *Expr) String() string { return ascii.write(e) }

// Pretty writes e as text for people, which Parse reads too: 5 − 2t, cos²(θ).
func (e *Expr) Pretty() string { return pretty.write(e) }

// TeX writes e as maths.
func (e *Expr) TeX() string { return tex.write(e) }

type style uint8

const (
	ascii style = iota
	pretty
	tex
)

func (s style) pick(inASCII, inPretty, inTeX string) string {
	return [...]string{inASCII, inPretty, inTeX}[s]
}

// write must write each part of e only once, or its time doubles with each level of nesting.
func (s style) write(e *Expr) string {
	minus := s.pick("-", "−", "-")
	switch e.op {
	case numeral:
		return e.value.Decimal(e.places)
	case symbol, constant:
		if e == E && s == ascii { // where e may be a symbol
			return "exp(1)"
		}
		return s.letter(e.name)
	case sum:
		return s.sum(e.args, "")
	case negation:
		return minus + s.operand(e.args[0], sum, negation)
	case product:
		return s.product(e.args)
	case quotient:
		if s == tex {
			return `\frac{` + s.write(e.args[0]) + "}{" + s.write(e.args[1]) + "}"
		}
		return s.operand(e.args[0], sum, negation, quotient) + "/" + s.operand(e.args[1], sum, negation, product, quotient)
	case power:
		return s.power(e.args[0], e.args[1])
	case call:
		return s.call(e, "")
	}
	return s.bracket(strings.Join(each(e.args, s.write), ", "))
}

// operand writes e, in brackets if it is one of the loose operations.
func (s style) operand(e *Expr, loose ...operation) string {
	if slices.Contains(loose, e.op) {
		return s.bracket(s.write(e))
	}
	return s.write(e)
}

func (s style) bracket(text string) string {
	if s == tex && (strings.Contains(text, `\frac`) || strings.Contains(text, `\sqrt`)) {
		return `\left(` + text + `\right)`
	}
	return "(" + text + ")"
}

// sum writes terms, with a unit after each that is a plain number.
func (s style) sum(terms []*Expr, unit string) string {
	var out strings.Builder
	for i, t := range terms {
		sign := [...]string{"", " + "}[min(i, 1)]
		if t.op == negation {
			sign, t = [...]string{s.pick("-", "−", "-"), s.pick(" - ", " − ", " - ")}[min(i, 1)], t.args[0]
		}
		if out.WriteString(sign + s.operand(t, sum, negation)); t.op == numeral {
			out.WriteString(unit)
		}
	}
	return out.String()
}

var (
	raisedDigits  = strings.NewReplacer("0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹")
	loweredDigits = strings.NewReplacer("0", "₀", "1", "₁", "2", "₂", "3", "₃", "4", "₄", "5", "₅", "6", "₆", "7", "₇", "8", "₈", "9", "₉")
)

func (s style) letter(name string) string {
	if s == ascii {
		return name
	}
	base, subscript := splitName(name)
	if forms := greek[base]; forms != nil {
		base = s.pick("", forms[0], `\`+base)
	} else if s == tex && len(base) > 1 {
		base = `\mathit{` + base + "}"
	}
	switch lowered := loweredDigits.Replace(subscript); {
	case s == pretty && lowered != subscript, subscript == "":
		return base + lowered
	case s == tex:
		return base + "_{" + subscript + "}"
	}
	return base + "_" + subscript
}

func (s style) product(factors []*Expr) string {
	var out strings.Builder
	for i, f := range factors {
		loose := []operation{sum, negation, product, quotient}
		if s == tex && f.op == quotient && i == 0 {
			loose = nil
		}
		text := s.operand(f, loose...)
		if i > 0 {
			out.WriteString(s.times(factors[i-1], out.String(), f, text))
		}
		out.WriteString(text)
	}
	return out.String()
}

// times returns what stands between two factors, so that neither runs into the other.
func (s style) times(before *Expr, written string, next *Expr, text string) string {
	last, _ := utf8.DecodeLastRuneInString(written)
	first, _ := utf8.DecodeRuneInString(text)
	base, _ := before.raised()
	nextBase, _ := next.raised()
	switch {
	case s == ascii:
		return "*"
	case unicode.IsDigit(first):
		return s.pick("", "×", ` \cdot `)
	case s == tex && base.op == call && !base.is(Sqrt) && !base.is(Abs) && nextBase.op != call:
		return ` \cdot `
	case s == tex && before.is(Sqrt):
		return `\,`
	case s == tex && unicode.IsLetter(last) && unicode.IsLetter(first):
		return " "
	case s == tex:
		return ""
	case before.is(Sqrt) && last != ')' || base.op == power || base.is(Abs):
		return "·"
	case nextBase.op == call && !nextBase.is(Sqrt) && before.op != numeral, len(base.name) > 1 && base.op == symbol && greek[base.name] == nil:
		return " "
	}
	return ""
}

func (s style) power(base, exponent *Expr) string {
	isWhole := exponent.op == numeral && exponent.places == 0
	var raised string
	switch {
	case s == ascii && base == E:
		return "exp(" + s.write(exponent) + ")"
	case s == pretty && isWhole:
		raised = raisedDigits.Replace(s.write(exponent))
	default:
		raised = "^" + s.script(exponent)
	}
	switch {
	case s != ascii && isWhole && base.takesAngle():
		return s.call(base, raised)
	case s != ascii && base.op == call && !base.is(Abs):
		return s.bracket(s.write(base)) + raised
	}
	return s.operand(base, sum, negation, product, quotient, power) + raised
}

// script writes what follows a ^ or a _.
func (s style) script(e *Expr) string {
	if s == tex {
		return "{" + s.write(e) + "}"
	}
	return s.operand(e, sum, negation, product, quotient, power, call)
}

// call writes a function, with any power of it between its name and its argument.
func (s style) call(e *Expr, raised string) string {
	x, name := e.args[0], e.name
	var inner string
	switch {
	case s == ascii:
		return name + "(" + strings.Join(each(e.args, s.write), ", ") + ")"
	case e.takesAngle():
		inner = s.sum(x.terms(), s.pick("", "°", `^\circ`))
	default:
		inner = s.write(x)
	}
	switch {
	case e.is(Sqrt) && s == tex:
		return `\sqrt{` + inner + "}"
	case e.is(Sqrt) && x.op == numeral:
		return "√" + inner
	case e.is(Sqrt):
		name = "√"
	case e.is(Abs) && s == tex:
		return `\left|` + inner + `\right|`
	case e.is(Abs) && !x.has(func(a *Expr) bool { return a.is(Abs) }):
		return "|" + inner + "|"
	case len(e.args) == 2:
		name += "_" + s.script(e.args[1])
	}
	if s != tex {
		return name + raised + "(" + inner + ")"
	}
	if x.op == symbol || x.op == numeral || x.op == product && len(x.args) == 2 && x.args[0].op == numeral && x.args[1].op == symbol {
		return `\` + name + raised + " " + inner
	}
	return `\` + name + raised + s.bracket(inner)
}

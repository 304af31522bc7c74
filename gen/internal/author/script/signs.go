package script

import (
	"bytes"
	"strings"

	"example.com/dotcross/gen/internal/answer"
)

// A lastNumber is the number that was last written in maths.
type lastNumber struct {
	start, end int  // in the output
	bare       bool // it is more than digits and has no brackets, so a power would take only part of it
	sum        bool
}

// writeNumber writes n into a formula as a teacher would, given what is
// around it: 2 × (−3), (1/2)², x − 2y, never + −3 or 1x.
func (c *call) writeNumber(n answer.Number, after string) {
	f := c.run.fill
	f.protectNumber("0")
	tex, before := answer.TeX(n), tail(f.out)
	_, plain := n.Digits()
	negative, sum, bare := tex[0] == '-', isSum(n), false
	sign := afterSign.FindSubmatch(before)
	touching := f.number.end == len(bytes.TrimRight(f.out, " ")) || afterNumber.Match(before)
	multiplied := afterTimes.Match(before) || (negative || sum) && endsInFactor(f.out)
	switch {
	case endsInNeedOfArgument(f.out):
		tex = "{" + tex + "}"
	case beforeLetter.MatchString(after) && !sum && !touching && !multiplied && !afterOperand.Match(before):
		tex = f.coefficient(tex, sign, after)
	case beforeDegree.MatchString(after):
		if sum {
			tex = bracketed(tex)
		}
		degree := beforeDegree.FindString(after)
		if tex, f.skip = tex+degree, len(degree); tex[0] == '-' && (sign != nil || multiplied) {
			tex = bracketed(tex)
		}
	case touching,
		!plain && afterOperand.Match(before),
		negative && (sign != nil || multiplied),
		sum && (sign != nil && string(sign[1]) != "+" || multiplied),
		!plain && dividesByPart(before, tex):
		tex = bracketed(tex)
	default:
		bare = negative || !plain
	}
	if endsInCommand(f.out) && !strings.HasPrefix(tex, "{") {
		c.write(" ", 0)
	}
	start := len(f.out)
	c.write(tex, 0)
	f.number = lastNumber{start, len(f.out), bare, sum}
}

// dividesByPart reports whether tex, after before, could be read as only partly the divisor: 1/½ or 6 ÷ 2√3.
func dividesByPart(before []byte, tex string) bool {
	division := afterDivision.FindSubmatch(before)
	return division != nil && (string(division[1]) == "/" || tex[0] != '\\')
}

// protectNumber brackets the last number if next, which is about to follow it,
// would bind to only part of it. That cannot be known any sooner, since next
// may come from another hole or from within an @{if}.
func (f *filling) protectNumber(next string) {
	n := &f.number
	if !n.bare || onlyGap.MatchString(next) {
		return
	}
	n.bare = false
	binds := beforePower.MatchString(next) || n.sum && beforeFactor.MatchString(next)
	if !binds {
		return
	}
	tex, spacing := bracketed(string(f.out[n.start:n.end])), string(f.out[n.end:])
	n.end = n.start + len(tex)
	f.out = append(f.out[:n.start], tex+spacing...)
}

// coefficient returns tex for use before a letter, and mends the sign that is already written.
func (f *filling) coefficient(tex string, sign [][]byte, after string) string {
	negative := tex[0] == '-'
	if sign != nil {
		at, written := len(f.out)-len(sign[0]), string(bytes.TrimRight(sign[0], " "))
		term := beforeTermEnd.FindStringSubmatch(after)
		switch {
		case written != "+" && written != "-":
			if negative {
				return bracketed(tex)
			}
		case tex == "0" && term != nil && endsInFactor(f.out[:at]):
			f.out, f.skip = bytes.TrimRight(f.out[:at], " "), len(term[1])
			return ""
		case negative && written == "-" && afterOpening.Match(tail(f.out[:at])):
			f.out, tex = f.out[:at], tex[1:]
		case negative:
			f.out[at], tex = '+'+'-'-written[0], tex[1:] // the other sign
		}
	}
	if tex == "1" || tex == "-1" {
		return strings.TrimSuffix(tex, "1")
	}
	return tex
}

func isSum(n answer.Number) bool {
	_, plain := n.Digits()
	return !plain && len(n.N.Terms()) > 1
}

func bracketed(tex string) string {
	if strings.Contains(tex, `\frac`) || strings.Contains(tex, `\sqrt`) {
		return `\left(` + tex + `\right)`
	}
	return "(" + tex + ")"
}

// operand returns n for use after an operator.
func operand(n answer.Number) string {
	tex := answer.TeX(n)
	if tex[0] == '-' || isSum(n) {
		return bracketed(tex)
	}
	return tex
}

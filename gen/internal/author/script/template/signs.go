package template

import (
	"bytes"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/script/eval"
)

// A lastNumber is the number that was last written in maths.
type lastNumber struct {
	start, end int  // in the output
	bare       bool // it is more than digits and has no brackets, so a power would take only part of it
	sum        bool
}

// writeNumber writes n into a formula as a teacher would, given what is
// around it: 2 × (−3), (1/2)², x − 2y, never + −3 or 1x.
func (w *writer) writeNumber(c *eval.Call, n answer.Number, after string) {
	w.protectNumber("0")
	tex, before := answer.TeX(n), tail(w.out)
	_, plain := n.Digits()
	negative, sum, bare := tex[0] == '-', IsSum(n), false
	sign := afterSign.FindSubmatch(before)
	touching := w.number.end == len(bytes.TrimRight(w.out, " ")) || afterNumber.Match(before)
	multiplied := afterTimes.Match(before) || (negative || sum) && endsInFactor(w.out)
	switch {
	case endsInNeedOfArgument(w.out):
		tex = "{" + tex + "}"
	case beforeLetter.MatchString(after) && !sum && !touching && !multiplied && !afterOperand.Match(before):
		tex = w.coefficient(tex, sign, after)
	case beforeDegree.MatchString(after):
		if sum {
			tex = Bracketed(tex)
		}
		degree := beforeDegree.FindString(after)
		if tex, w.skip = tex+degree, len(degree); tex[0] == '-' && (sign != nil || multiplied) {
			tex = Bracketed(tex)
		}
	case touching,
		!plain && afterOperand.Match(before),
		negative && (sign != nil || multiplied),
		sum && (sign != nil && string(sign[1]) != "+" || multiplied),
		!plain && dividesByPart(before, tex):
		tex = Bracketed(tex)
	default:
		bare = negative || !plain
	}
	if endsInCommand(w.out) && !strings.HasPrefix(tex, "{") {
		w.write(c, " ", 0)
	}
	start := len(w.out)
	w.write(c, tex, 0)
	w.number = lastNumber{start, len(w.out), bare, sum}
}

// dividesByPart reports whether tex, after before, could be read as only partly the divisor: 1/½ or 6 ÷ 2√3.
func dividesByPart(before []byte, tex string) bool {
	division := afterDivision.FindSubmatch(before)
	return division != nil && (string(division[1]) == "/" || tex[0] != '\\')
}

// protectNumber brackets the last number if next, which is about to follow it,
// would bind to only part of it. That cannot be known any sooner, since next
// may come from another hole or from within an @{if}.
func (w *writer) protectNumber(next string) {
	n := &w.number
	if !n.bare || onlyGap.MatchString(next) {
		return
	}
	n.bare = false
	binds := beforePower.MatchString(next) || n.sum && beforeFactor.MatchString(next)
	if !binds {
		return
	}
	tex, spacing := Bracketed(string(w.out[n.start:n.end])), string(w.out[n.end:])
	n.end = n.start + len(tex)
	w.out = append(w.out[:n.start], tex+spacing...)
}

// coefficient returns tex for use before a letter, and mends the sign that is already written.
func (w *writer) coefficient(tex string, sign [][]byte, after string) string {
	negative := tex[0] == '-'
	if sign != nil {
		at, written := len(w.out)-len(sign[0]), string(bytes.TrimRight(sign[0], " "))
		term := beforeTermEnd.FindStringSubmatch(after)
		switch {
		case written != "+" && written != "-":
			if negative {
				return Bracketed(tex)
			}
		case tex == "0" && term != nil && endsInFactor(w.out[:at]):
			w.out, w.skip = bytes.TrimRight(w.out[:at], " "), len(term[1])
			return ""
		case negative && written == "-" && afterOpening.Match(tail(w.out[:at])):
			w.out, tex = w.out[:at], tex[1:]
		case negative:
			w.out[at], tex = '+'+'-'-written[0], tex[1:] // the other sign
		}
	}
	if tex == "1" || tex == "-1" {
		return strings.TrimSuffix(tex, "1")
	}
	return tex
}

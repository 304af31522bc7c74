package script

import (
	"bytes"
	"regexp"
	"strings"

	"example.com/dotcross/gen/internal/answer"
)

// What may stand on either side of a number in maths.
var (
	afterSign     = regexp.MustCompile(`([-+−]|\\pm|\\mp)\s*$`)
	afterFactor   = regexp.MustCompile(`([*/×·÷]|\\(times|cdot|div|sin|cos|tan|log|ln))\s*$`)
	afterNumber   = regexp.MustCompile(`([0-9]|frac\{[^{}]*\}\{[^{}]*\}|sqrt\{[^{}]*\}) *$`)
	afterOperand  = regexp.MustCompile(`([0-9)]|(^|[^\\a-zA-Z])[a-zA-Z]) *$`)
	afterScript   = regexp.MustCompile(`([_^]|\\sqrt)\s*$`)
	afterCommand  = regexp.MustCompile(`\\[a-zA-Z]+$`)
	beforePower   = regexp.MustCompile(`^\s*[\^!]`)
	beforeDegree  = regexp.MustCompile(`^\^(\\circ\b|\{\\circ\})`)
	beforeFactor  = regexp.MustCompile(`^\s*([*/×·÷(a-zA-Zα-ω]|\\(times|cdot|div|left|sqrt|[dt]?frac|sin|cos|tan|log|pi|alpha|beta|theta|phi|omega|lambda|Delta|vec|hat|math[a-z]+|boldsymbol|lvert|lVert|begin)\b)`)
	beforeLetter  = regexp.MustCompile(`^[a-zA-Z]([^a-zA-Z0-9]|$)`)
	beforeTermEnd = regexp.MustCompile(`^([a-zA-Z](\^[0-9])?)\s*([-+=),$<>]|\\\\)`)
	listMarker    = regexp.MustCompile(`^ *([-*+] +|\d+[.)] +)?`)
)

// tail returns enough of the end of out to see what a number follows.
func tail(out []byte) []byte { return out[max(0, len(out)-28):] }

func endsInCommand(out []byte) bool { return afterCommand.Match(tail(out)) }

func afterOperator(out []byte) bool {
	return afterSign.Match(tail(out)) || afterFactor.Match(tail(out))
}

// writeNumber writes n into a formula as a teacher would, given what is
// around it: 2 × (−3), (1/2)², x − 2y, never + −3 or 1x.
func (c *call) writeNumber(n answer.Number, after string) {
	f := c.run.fill
	tex, before := answer.TeX(n), tail(f.out)
	sign := afterSign.FindSubmatch(before)
	touching := f.numberEnd == len(bytes.TrimRight(f.out, " ")) || afterNumber.Match(before)
	switch {
	case afterScript.Match(before):
		tex = "{" + tex + "}"
	case beforeLetter.MatchString(after) && !isSum(n) && !touching && !afterOperand.Match(before) && !afterFactor.Match(before):
		tex = f.coefficient(tex, sign, after)
	case beforeDegree.MatchString(after):
		degree := beforeDegree.FindString(after)
		if tex, f.skip = tex+degree, len(degree); tex[0] == '-' && afterOperator(f.out) {
			tex = bracketed(tex)
		}
	default:
		_, plain := n.Digits()
		negative := tex[0] == '-'
		factor := afterFactor.Match(before)
		if touching || (negative || !plain) && afterOperand.Match(before) ||
			negative && (sign != nil || factor) ||
			(negative || !plain) && beforePower.MatchString(after) ||
			!plain && bytes.HasSuffix(bytes.TrimSpace(before), []byte("/")) ||
			isSum(n) && (sign != nil && string(sign[1]) != "+" || factor || beforeFactor.MatchString(after)) {
			tex = bracketed(tex)
		}
	}
	if endsInCommand(f.out) && !strings.HasPrefix(tex, "{") {
		tex = " " + tex
	}
	c.write(tex, 0)
	f.numberEnd = len(f.out)
}

// coefficient returns tex for use before a letter, and mends the sign that is already written.
func (f *filling) coefficient(tex string, sign [][]byte, after string) string {
	written := ""
	if sign != nil && !bytes.Contains(sign[0], []byte("\n")) {
		written = string(sign[1])
	}
	plain := written == "+" || written == "-"
	if term := beforeTermEnd.FindStringSubmatch(after); tex == "0" && term != nil && plain {
		if rest := bytes.TrimRight(f.out[:len(f.out)-len(sign[0])], " "); endsInTerm(rest) {
			f.out, f.skip = rest, len(term[1])
			return ""
		}
	}
	if tex[0] == '-' && plain {
		f.out[len(f.out)-len(sign[0])] = '+' + '-' - written[0] // the other sign
		tex = tex[1:]
	} else if tex[0] == '-' && sign != nil {
		return bracketed(tex)
	}
	if tex == "1" || tex == "-1" {
		return strings.TrimSuffix(tex, "1")
	}
	return tex
}

// endsInTerm reports whether a sign after out would join two terms.
func endsInTerm(out []byte) bool {
	return afterOperand.Match(tail(out)) || afterNumber.Match(tail(out))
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

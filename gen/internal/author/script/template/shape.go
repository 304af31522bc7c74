package template

import (
	"regexp"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/internal/tex"
)

// A substitution is a value that a hole wrote. It is fitted to its neighbours once the
// text is whole, since they may come from other holes or from within an @{if}.
type substitution struct {
	start, end int // in the text
	setting    Setting
	kind       valueKind
	shape
	beforeText bool // what follows it was typed by the author, so a letter there is an unknown
}

type valueKind uint8

const (
	numberValue  valueKind = iota
	formulaValue           // what terms, percent, order and their like give
	stringValue            // a string that spells a number, as tex gives
)

// A shape is what decides whether a value needs brackets.
type shape struct {
	signed   bool // it starts with a minus
	sum      bool
	compound bool // a power would take only part of it: 1/2, 2√3, 2x, 5%
}

func shapeOfNumber(n answer.Number) shape {
	_, plain := n.Digits()
	return shape{signed: answer.TeX(n)[0] == '-', sum: IsSum(n), compound: !plain}
}

// oneOperand matches a number or a name, either perhaps with a minus.
var oneOperand = regexp.MustCompile(`^-?([\d.]+|([A-Za-z]|\\[A-Za-z]+|\\(vec|hat|bar|math[a-z]+) ?\{?[A-Za-z]\}?)(_([A-Za-z0-9]|\{.*\}))?'*)$`)

// shapeOf returns the shape of some TeX. A statement, such as M = AB, has none.
func shapeOf(written string) (s shape) {
	items := scan(written, 0, nil)
	outer := 0
	for i := 1; i < len(items)-1; i++ {
		it := items[i]
		if it.depth != 1 {
			continue
		}
		switch outer++; {
		case it.role == tex.Separator && !isText(items, i):
			return shape{}
		case it.isSign() && i == 1:
			s.signed = true
		case it.isSign():
			s.sum = true
		}
	}
	bracketed := outer == 2 && items[1].role == tex.Opening
	s.compound = !bracketed && !oneOperand.MatchString(written) || s.sum
	return s
}

// Factor returns some TeX as it must be written after a minus sign, or after a coefficient.
func Factor(written string, afterCoefficient bool) string {
	switch s := shapeOf(written); {
	case s.sum || s.signed:
		return Bracketed(written)
	case afterCoefficient && startsWithNumeral.MatchString(written):
		return ` \cdot ` + written
	}
	return written
}

var startsWithNumeral = regexp.MustCompile(`^(\d|\\[dt]?frac\{?\d)`)

// isText reports whether item i starts or ends a \text{…}, which within a value is a name.
func isText(items []item, i int) bool {
	return items[i].text == "" || textCommand.MatchString(items[i].text)
}

var textCommand = regexp.MustCompile(`^\\(text|[mh]box)`)

// spelledNumber matches the TeX of a number that is more than digits.
var spelledNumber = regexp.MustCompile(`^(-[\d.]+(\\%|\^\\circ)?|[-\d{}+ ]*\\(frac|sqrt)\{([-\d{}+ ]|\\frac|\\sqrt)*)$`)

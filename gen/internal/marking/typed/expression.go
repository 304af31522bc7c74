package typed

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"example.com/dotcross/mathkit/exact"
)

// Limits that keep the arithmetic quick, in the units of [exact.Number.Size] and in terms.
const (
	maxValueSize    = 2048
	maxRadicandSize = 52
	maxTerms        = 8
	maxDivisorTerms = 4
)

var (
	eitherComma     = regexp.MustCompile(`^[-+]?[1-9]\d{0,2},\d{3} ?%?$`)
	oneSeparator    = regexp.MustCompile(`^([-+]?[1-9]\d{0,2})([,.])(\d{3}(?: ?[^\d,. eExX*万千].*)?)$`)
	thousandsCommas = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)? ?%?$`)
	groupedDecimal  = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}(?:(?:\.\d{3})+|(?: \d{3})+),\d{1,2}$`)
	accountants     = regexp.MustCompile(`^\(\d+(?:,\d{3})*(?:\.\d+)?%?\)$`)
	decimalComma    = regexp.MustCompile(`^[-+]?\d+,\d+(?:[eE][-+]?\d+)? ?[%°]?$`)
	literal         = regexp.MustCompile(`^(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+)?`)
	wholeAndPart    = regexp.MustCompile(`^(\d*) ?([¼½¾⅐-⅞])`)
)

// numberWithCommas reads a number, which may have a comma in it if it is one plain decimal.
func numberWithCommas(text string) (exact.Number, error) {
	switch {
	case eitherComma.MatchString(text):
		return exact.Number{}, fmt.Errorf("it could be %s or %s; write one of those", strings.Replace(text, ",", "", 1), strings.Replace(text, ",", ".", 1))
	case thousandsCommas.MatchString(text):
		text = strings.ReplaceAll(text, ",", "")
	case groupedDecimal.MatchString(text):
		text = strings.NewReplacer(".", "", " ", "", ",", ".").Replace(text)
	case decimalComma.MatchString(text):
		text = strings.Replace(text, ",", ".", 1)
	}
	p := parser{rest: text}
	x := p.sum()
	if p.peek() != end {
		p.unexpected()
	}
	if p.err != nil {
		return exact.Number{}, p.err
	}
	return x, nil
}

// A parser works out an expression as it reads it.
// Its first failure empties the text, so that every loop ends.
type parser struct {
	rest string
	err  error
}

const end rune = -1

func (p *parser) fail(err error) {
	if p.err == nil {
		p.rest, p.err = "", err
	}
}

func (p *parser) unexpected() {
	switch r := p.peek(); {
	case r == end:
		p.fail(errors.New("a number is missing"))
	case r >= '0' && r <= '9':
		p.fail(errors.New("two numbers stand side by side; write a mixed number such as 1 1/2 as 3/2"))
	case r == ',' || r == ';' || r == '\n':
		p.fail(errors.New("it seems to hold more than one number"))
	default:
		p.fail(fmt.Errorf("%.12q is not understood; write a number like -3.5, 1/3, 5%% or 2√3", p.rest))
	}
}

func (p *parser) peek() rune {
	if p.rest = strings.TrimLeft(p.rest, " "); p.rest == "" {
		return end
	}
	r, _ := utf8.DecodeRuneInString(p.rest)
	return r
}

func (p *parser) accept(symbol string) (found bool) {
	p.rest, found = strings.CutPrefix(strings.TrimLeft(p.rest, " "), symbol)
	return found
}

// checked passes x on, unless it came with an error or is too large.
func (p *parser) checked(x exact.Number, err error) exact.Number {
	if err == nil && (x.Size() > maxValueSize || len(x.Terms()) > maxTerms) {
		err = exact.ErrTooLarge
	}
	if err != nil {
		p.fail(err)
		return exact.Number{}
	}
	return x
}

func (p *parser) sum() exact.Number {
	x := p.product()
	for {
		switch {
		case p.accept("+"):
			x = p.checked(x.Add(p.product()), nil)
		case p.accept("-"):
			x = p.checked(x.Sub(p.product()), nil)
		default:
			return x
		}
	}
}

// product reads factors from left to right. A per cent sign covers all that
// comes before it in the product, so 100/3% is a third.
func (p *parser) product() exact.Number {
	x := p.signed(p.power)
	divided, percent := false, false
	for {
		switch next := p.peek(); {
		case p.accept("%"):
			if divided && percent {
				p.fail(errors.New("it divides one percentage by another; write the result"))
			}
			x, percent = p.quotient(x, exact.Int(100)), true
		case p.accept("*"):
			x, divided = p.checked(x.Mul(p.signed(p.power)), nil), false
		case p.accept("/"):
			if divided {
				p.fail(errors.New("it divides twice; add brackets to show which comes first"))
			}
			x, divided = p.quotient(x, p.signed(p.power)), true
		case next == '√' || nesting(next) == 1:
			if divided {
				p.fail(errors.New("it is not clear how much is under the fraction bar; write 1/(2√3) or (1/2)√3"))
			}
			x = p.checked(x.Mul(p.power()), nil)
		default:
			return x
		}
	}
}

func (p *parser) quotient(x, y exact.Number) exact.Number {
	if len(y.Terms()) > maxDivisorTerms {
		return p.checked(x, exact.ErrTooLarge)
	}
	q, ok := x.Div(y)
	if !ok {
		p.fail(exact.ErrDivideByZero)
	}
	return p.checked(q, nil)
}

func (p *parser) signed(operand func() exact.Number) exact.Number {
	if p.accept("-") {
		return operand().Neg()
	}
	p.accept("+")
	return operand()
}

// power reads x or x^n, where n is a whole number or a half.
func (p *parser) power() exact.Number {
	var x exact.Number
	if p.accept("√") {
		x = p.root(p.atom())
	} else {
		x = p.atom()
	}
	if !p.accept("^") {
		return x
	}
	halves, ok := p.signed(p.atom).Mul(exact.Int(2)).Int64()
	if !ok {
		return p.checked(x, exact.ErrNoClosedForm)
	}
	n := halves / 2
	if halves%2 != 0 {
		x, n = p.root(x), halves
	}
	if most := int64(2 * maxValueSize / x.Size()); n > most || n < -most {
		return p.checked(x, exact.ErrTooLarge)
	}
	if n < 0 {
		x, n = p.quotient(exact.Int(1), x), -n
	}
	return p.checked(x.Pow(int(n)))
}

func (p *parser) root(x exact.Number) exact.Number {
	if x.Size() > maxRadicandSize {
		return p.checked(x, exact.ErrTooLarge)
	}
	return p.checked(exact.Sqrt(x))
}

// atom reads a decimal, a mixed number such as 1½, or something in brackets.
func (p *parser) atom() exact.Number {
	if nesting(p.peek()) == 1 {
		return p.bracketed()
	}
	if p.accept(`\frac`) {
		return p.quotient(p.bracketed(), p.bracketed())
	}
	if match := wholeAndPart.FindStringSubmatch(p.rest); match != nil {
		p.rest = p.rest[len(match[0]):]
		return p.checked(exact.Parse("0" + match[1] + "+" + vulgarFractions[match[2]]))
	}
	digits := literal.FindString(p.rest)
	if digits == "" {
		p.unexpected()
		return exact.Number{}
	}
	p.rest = p.rest[len(digits):]
	x, err := exact.Parse(digits)
	return p.checked(x, errors.Unwrap(err)) // the cause alone: the caller quotes the text
}

// bracketed relies on checkBrackets, which has paired the brackets and bounded their depth.
func (p *parser) bracketed() exact.Number {
	kind := strings.IndexRune(openers, p.peek())
	if kind < 0 {
		p.unexpected()
		return exact.Number{}
	}
	p.rest = p.rest[1:]
	x := p.sum()
	if !p.accept(closers[kind : kind+1]) {
		p.unexpected()
	}
	return x
}

var vulgarFractions = map[string]string{
	"½": "1/2", "⅓": "1/3", "⅔": "2/3", "¼": "1/4", "¾": "3/4", "⅕": "1/5", "⅖": "2/5", "⅗": "3/5", "⅘": "4/5",
	"⅙": "1/6", "⅚": "5/6", "⅐": "1/7", "⅛": "1/8", "⅜": "3/8", "⅝": "5/8", "⅞": "7/8", "⅑": "1/9", "⅒": "1/10",
}

package exact

import (
	"errors"
	"fmt"
	"math/big"
	"strconv"
	"strings"
)

// Limits on the text that Parse reads.
const (
	maxParseBytes    = 100_000
	maxParseTerms    = 256
	maxParseExponent = 1000
)

var errSyntax = errors.New("write it like 7, -0.25, 1/3 or 1/2+3*sqrt(2)/4")

// Parse reads what [Number.String] writes, and also decimals such as "0.05" and
// "1.5e-3", whose value it keeps exactly. The terms of a sum may come in any
// order and need not be simplified, but there must be no spaces.
//
// The text may have up to 100,000 bytes and 256 terms, and exponents up to ±1000.
func Parse(text string) (Number, error) {
	if n, err := strconv.ParseInt(text, 10, 64); err == nil {
		return Int(n), nil
	}
	p := parser{text}
	x, err := p.sum()
	if err != nil {
		return Number{}, fmt.Errorf("cannot read %.40q as a number: %w", text, err)
	}
	return x, nil
}

// A parser holds the text that is still to be read.
type parser struct{ rest string }

func (p *parser) sum() (Number, error) {
	if len(p.rest) > maxParseBytes {
		return Number{}, ErrTooLarge
	}
	var terms []Term
	for count := 0; count == 0 || p.rest != ""; count++ {
		if count == maxParseTerms {
			return Number{}, ErrTooLarge
		}
		negative := p.accept("-")
		if !negative && !p.accept("+") && count > 0 {
			return Number{}, errSyntax
		}
		x, err := p.term()
		if err != nil {
			return Number{}, err
		}
		if negative {
			x = x.Neg()
		}
		terms = append(terms, x.sum()...)
	}
	return collect(terms), nil
}

// term reads p, sqrt(n) or p*sqrt(n), and then any /q.
func (p *parser) term() (x Number, err error) {
	x = Int(1)
	hasRoot := p.accept("sqrt(")
	if !hasRoot {
		if x, err = p.decimal(); err != nil {
			return Number{}, err
		}
		hasRoot = p.accept("*sqrt(")
	}
	if hasRoot {
		radicand, err := p.decimal()
		if err != nil {
			return Number{}, err
		}
		if !p.accept(")") {
			return Number{}, errSyntax
		}
		root, err := Sqrt(radicand)
		if err != nil {
			return Number{}, err
		}
		x = x.Mul(root)
	}
	if !p.accept("/") {
		return x, nil
	}
	q, err := p.decimal()
	if err != nil {
		return Number{}, err
	}
	inverse, err := q.reciprocal()
	return x.Mul(inverse), err
}

func (p *parser) decimal() (Number, error) {
	digits, exponent := p.digits(), 0
	if p.accept(".") {
		fraction := p.digits()
		digits, exponent = digits+fraction, -len(fraction)
	}
	n, ok := new(big.Int).SetString(digits, 10)
	if !ok {
		return Number{}, errSyntax
	}
	if p.accept("e") || p.accept("E") {
		negative := p.accept("-")
		if !negative {
			p.accept("+")
		}
		e, err := strconv.Atoi(p.digits())
		switch {
		case errors.Is(err, strconv.ErrSyntax):
			return Number{}, errSyntax
		case err != nil || e > maxParseExponent:
			return Number{}, ErrTooLarge
		case negative:
			e = -e
		}
		exponent += e
	}
	return FromBigInt(n).Mul(powerOfTen(exponent)), nil
}

func (p *parser) digits() string {
	rest := strings.TrimLeft(p.rest, "0123456789")
	digits := p.rest[:len(p.rest)-len(rest)]
	p.rest = rest
	return digits
}

func (p *parser) accept(prefix string) (found bool) {
	p.rest, found = strings.CutPrefix(p.rest, prefix)
	return found
}

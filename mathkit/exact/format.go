package exact

import (
	"math/big"
	"slices"
	"strconv"
	"strings"
)

// String writes x in its canonical form, which [Parse] reads: the rational term
// first, then the roots by rising radicand, each in lowest terms, with no
// spaces. Examples are "1/2+sqrt(3)/4" and "-3*sqrt(2)/4".
// Two numbers are equal exactly when their strings are.
func (x Number) String() string {
	if x.small() && x.den() == 1 {
		return strconv.FormatInt(x.num, 10)
	}
	return joinTerms(x.sum(), "+", "-", func(p, q, radicand string) string {
		text := p
		if radicand != "1" {
			text = "sqrt(" + radicand + ")"
			if p != "1" {
				text = p + "*" + text
			}
		}
		if q != "1" {
			text += "/" + q
		}
		return text
	})
}

// TeX writes x as a teacher would: -\frac{3\sqrt{2}}{4}, or 1 + \sqrt{3}.
// A sum starts with a positive term if it has one, and terms that all have the
// same denominator share it, so sin 15° is \frac{\sqrt{6} - \sqrt{2}}{4}.
func (x Number) TeX() string {
	if x.small() && x.den() == 1 {
		return x.String()
	}
	terms := x.sum()
	first := slices.IndexFunc(terms, func(t Term) bool { return t.Coefficient.Sign() > 0 })
	q := terms[0].Coefficient.Denom()
	if len(terms) > 1 && !isOne(q) && !slices.ContainsFunc(terms, func(t Term) bool { return t.Coefficient.Denom().Cmp(q) != 0 }) {
		if first < 0 {
			return "-" + x.Neg().TeX()
		}
		return texFraction(x.Mul(FromBigInt(q)).TeX(), q.String())
	}
	if first > 0 {
		terms = slices.Concat(terms[first:first+1], terms[:first], terms[first+1:])
	}
	return joinTerms(terms, " + ", " - ", func(p, q, radicand string) string {
		if radicand != "1" {
			if p == "1" {
				p = ""
			}
			p += `\sqrt{` + radicand + `}`
		}
		return texFraction(p, q)
	})
}

func texFraction(above, below string) string {
	if below == "1" {
		return above
	}
	return `\frac{` + above + `}{` + below + `}`
}

// joinTerms writes the signs of a sum; write gives each term p√radicand/q without its sign.
func joinTerms(terms []Term, plus, minus string, write func(p, q, radicand string) string) string {
	var b strings.Builder
	for i, t := range terms {
		switch negative := t.Coefficient.Sign() < 0; {
		case negative && i == 0:
			b.WriteByte('-')
		case negative:
			b.WriteString(minus)
		case i > 0:
			b.WriteString(plus)
		}
		p := new(big.Int).Abs(t.Coefficient.Num())
		b.WriteString(write(p.String(), t.Coefficient.Denom().String(), t.Radicand.String()))
	}
	return b.String()
}

// MarshalText writes x as [Number.String] does, so that JSON holds it as a string.
func (x Number) MarshalText() ([]byte, error) { return []byte(x.String()), nil }

// UnmarshalText reads text as [Parse] does.
func (x *Number) UnmarshalText(text []byte) error {
	parsed, err := Parse(string(text))
	if err == nil {
		*x = parsed
	}
	return err
}

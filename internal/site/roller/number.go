package main

import (
	"math"
	"math/big"
	"strconv"
	"strings"
	"unicode"

	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit/prob"
)

// isNumber reports whether text has only a sign and then the characters of a decimal, a fraction or a percentage.
// So dice are no number, and nor is a range such as 10-12, which the notation would subtract.
func isNumber(text string) bool {
	// Japanese keyboards give a modifier letter for a minus sign.
	unsigned := strings.TrimLeftFunc(text, func(r rune) bool { return unicode.In(r, unicode.Space, unicode.Pd, unicode.Sm, unicode.Lm) })
	return !strings.ContainsFunc(unsigned, func(r rune) bool {
		return !unicode.In(r, unicode.Digit, unicode.Space) && !strings.ContainsRune("./%．／％。・", r)
	})
}

// readNumber reads a number as the notation does, so that it is equal to an outcome which is written alike.
func readNumber(text string) (x float64, ok bool) {
	// The axis writes 10,000. Any other comma, as in 2,5, is refused below.
	digits := strings.ReplaceAll(strings.TrimLeft(text, " -−"), ",", "")
	if n, err := strconv.Atoi(digits); err == nil && strings.HasSuffix(text, words.Thousands(n)) {
		text = strings.TrimSuffix(text, words.Thousands(n)) + strconv.Itoa(n)
	}
	if !isNumber(text) {
		return 0, false
	}
	dice, err := prob.ParseDice(text)
	if err != nil {
		return 0, false
	}
	d, err := dice.Dist()
	if err != nil {
		return 0, false
	}
	return d.Outcomes()[0], true
}

// writeNumber writes an outcome so that [readNumber] gives it back: as a decimal if that is short, and else as a fraction.
func writeNumber(x float64) string {
	decimal := strconv.FormatFloat(x, 'f', -1, 64)
	if x == math.Round(x) || len(decimal) <= 12 {
		return decimal
	}
	// The convergents p/q of its continued fraction come ever nearer to it, and end at it.
	exact := new(big.Rat).SetFloat64(x)
	num, den := new(big.Int).Set(exact.Num()), new(big.Int).Set(exact.Denom())
	p, q, lastP, lastQ := big.NewInt(1), big.NewInt(0), big.NewInt(0), big.NewInt(1)
	for {
		term, rest := new(big.Int).DivMod(num, den, new(big.Int))
		num, den = den, rest
		p, lastP = lastP.Add(lastP, new(big.Int).Mul(term, p)), p
		q, lastQ = lastQ.Add(lastQ, new(big.Int).Mul(term, q)), q
		if fraction := new(big.Rat).SetFrac(p, q); prob.Float(fraction) == x {
			return fraction.String()
		}
	}
}

package rollreport

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"

	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit/prob"
)

// Decimal writes x to four decimal places, or to four digits if it is small,
// with no trailing zeros.
func Decimal(x float64) string {
	switch {
	case x == 0:
		return "0"
	case math.Abs(x) < 0.1:
		return strconv.FormatFloat(x, 'g', 4, 64)
	}
	return strings.TrimSuffix(strings.TrimRight(new(big.Rat).SetFloat64(x).FloatString(4), "0"), ".")
}

// Plain writes a number that someone typed, with all its digits.
func Plain(x float64) string { return strconv.FormatFloat(x, 'g', 15, 64) }

const almostAll = ">99.9999%"

// Percent writes a chance as [Decimal] would, in per cent. It is 0% or 100% only if the chance is exactly that.
func Percent(chance *big.Rat) string {
	text := Decimal(100 * prob.Float(chance))
	switch {
	case chance.Sign() > 0 && prob.Float(chance) < 1e-300:
		return "<1e-298%"
	case text == "100" && chance.Cmp(big.NewRat(1, 1)) < 0:
		return almostAll
	}
	return text + "%"
}

// roundedPercent writes a share to two decimal places, for a column of them.
// Unless it is exactly none or all, it is not shown as either.
func roundedPercent(share float64, none, all bool) string {
	switch text := fmt.Sprintf("%.2f%%", 100*share); {
	case text == "0.00%" && !none:
		return "<0.01%"
	case text == "100.00%" && !all:
		return ">99.99%"
	default:
		return text
	}
}

// fractionNote returns " (15869/1296)" for a number that [Decimal] has to round.
func fractionNote(r *big.Rat) string {
	if places, ends := r.FloatPrec(); ends && places <= 4 {
		return ""
	}
	return inLowestTerms(r)
}

// inLowestTerms returns " (5/12)", or nothing for a whole number or a long fraction.
func inLowestTerms(r *big.Rat) string {
	if r.IsInt() || r.Denom().BitLen() > 64 || len(r.String()) > 20 {
		return ""
	}
	return " (" + r.String() + ")"
}

// Trials writes a number of trials: "1 trial", "5,000 trials".
func Trials(lang string, n int) string {
	if n == 1 {
		return words.Get(lang, "roll.one-trial")
	}
	return words.Get(lang, "roll.trials", words.Thousands(n))
}

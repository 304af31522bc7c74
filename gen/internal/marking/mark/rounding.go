package mark

import (
	"math"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/marking/typed"
	"example.com/dotcross/mathkit/exact"
)

// isRounded reports whether each number of got is right, or may be the right one rounded or cut short.
func isRounded(a answer.Answer, got answer.Value, text string) bool {
	decimals := typed.Decimals(text)
	hasPoint := slices.ContainsFunc(decimals, func(d typed.Decimal) bool { return d.Places > 0 })
	return a.Value.Kind() != answer.KindCells && answer.Match(a.Value, got, func(want, got exact.Number) bool {
		return want.Sub(got).Abs().Cmp(a.Tolerance) <= 0 ||
			slices.ContainsFunc(decimals, func(d typed.Decimal) bool { return roundsTo(want, got, d) || cutsTo(want, got, d, a.Places) }) ||
			hasPoint && a.Tolerance.IsZero() && (isClose(want, got) || hasRoundedRoots(want, got, decimals))
	})
}

func powerOfTen(n int) exact.Number {
	p, _ := exact.Int(10).Pow(n) // a typed number is far too short to reach the limit
	return p
}

// lastPlace returns the power of ten of got's last digit, if d is how it was typed.
func lastPlace(got exact.Number, d typed.Decimal) (place int, ok bool) {
	r, rational := got.Abs().Rat()
	if !rational {
		return 0, false
	}
	places, ends := r.FloatPrec()
	digits := strings.TrimLeft(strings.Replace(r.FloatString(places), ".", "", 1), "0")
	return len(digits) - len(d.Digits) - places, ends && strings.TrimRight(digits, "0") == strings.TrimRight(d.Digits, "0")
}

// roundsTo reports whether got, typed as d, is want to fewer digits. The fewer
// they are, the likelier a wrong answer is to pass for one, so the closer it must be.
func roundsTo(want, got exact.Number, d typed.Decimal) bool {
	gap := want.Sub(got).Abs()
	if got.IsZero() { // 0.00
		return d.Digits == "" && d.Places > 0 && gap.Cmp(powerOfTen(-d.Places)) < 0
	}
	place, ok := lastPlace(got, d)
	if !ok || want.Sign() != got.Sign() {
		return false
	}
	within := func(place int) bool { return gap.Cmp(powerOfTen(place)) < 0 }
	nearest := func(place int) bool { return gap.Add(gap).Cmp(powerOfTen(place)) <= 0 }
	cutShort := within(place) && got.Abs().Cmp(want.Abs()) < 0
	switch several := len(d.Digits) > 1; {
	case place > 0: // 30 for 29.6, or 34000 for 33600
		return within(0) || nearest(place) && (several || place > 1 || !terminates(want)) || several && place > 1 && cutShort
	case several:
		return within(place)
	case place == 0: // 3 for 2√3
		return nearest(place) && want.Abs().Cmp(exact.Int(1)) > 0
	}
	return nearest(place) || cutShort
}

// cutsTo reports whether got may be the exact answer cut to the places asked for, where the key has rounded it up.
func cutsTo(key, got exact.Number, d typed.Decimal, places int) bool {
	_, typedSo := lastPlace(got, d)
	return places > 0 && typedSo && key.Sign() == got.Sign() && key.Abs().Sub(got.Abs()).Equal(powerOfTen(-places))
}

// isClose reports whether got may come from working with decimals such as 1.73 for √3, or in floating point.
func isClose(want, got exact.Number) bool {
	if _, whole := got.Int64(); whole {
		return false
	}
	reach := 1e-6 * (1 + math.Abs(want.Float64()))
	if !terminates(want) {
		reach = 0
		for _, t := range want.Terms() { // which may nearly cancel
			coefficient, _ := t.Coefficient.Float64()
			radicand, _ := t.Radicand.Float64()
			reach += 0.005 * math.Abs(coefficient) * math.Sqrt(radicand)
		}
	}
	return want.Sub(got).Abs().Float64() <= reach
}

// hasRoundedRoots reports whether got is want worked with roots such as 1.7 or 1.41, above or below the fraction bar.
func hasRoundedRoots(want, got exact.Number, decimals []typed.Decimal) bool {
	if _, rational := want.Rat(); rational {
		return false
	}
	reach := 1e-9
	for _, d := range decimals {
		if place, ok := lastPlace(got, d); ok && place < -1 {
			reach = max(reach, 0.501*math.Pow10(place))
		}
	}
	for _, scale := range []float64{10, 100} {
		var above, below float64
		for _, t := range want.Terms() {
			coefficient, _ := t.Coefficient.Float64()
			radicand, _ := t.Radicand.Float64()
			root := math.Round(math.Sqrt(radicand)*scale) / scale
			above, below = above+coefficient*root, below+coefficient*radicand/root
		}
		if min(math.Abs(above-got.Float64()), math.Abs(below-got.Float64())) < reach {
			return true
		}
	}
	return false
}

func terminates(n exact.Number) bool {
	r, rational := n.Rat()
	if !rational {
		return false
	}
	_, ends := r.FloatPrec()
	return ends
}

// isEndless reports whether some number of v has no exact decimal.
func isEndless(v answer.Value) bool {
	return anyNumber(v, func(n exact.Number) bool { return !terminates(n) })
}

func anyNumber(v answer.Value, holds func(exact.Number) bool) (found bool) {
	answer.Map(v, func(n answer.Number) answer.Number {
		found = found || holds(n.N)
		return n
	})
	return found
}

package typed

import (
	"regexp"
	"strings"
)

// A Decimal is a number as it was typed in digits, which shows how far it may have been rounded.
type Decimal struct {
	Digits string // the significant ones: 70 for 0.70, and 34 for 34000
	Places int    // after the point, and two more in per cent
}

var decimals = regexp.MustCompile(`([/√^] ?\(?-?|frac\{|\}\{)?(\d*)(?:\.(\d+))?(?:[eE][-+]?\d+)?(\)?/| ?[/%√])?`)

// Decimals returns the numbers of s that are not part of a fraction, a root or a power.
func Decimals(s string) (found []Decimal) {
	text := respell(withoutLabel(normalise(s)), true)
	text += " " + tightComma.ReplaceAllStringFunc(text, func(s string) string { return strings.Replace(s, ",", ".", 1) }) // in case they are decimal commas
	for _, m := range decimals.FindAllStringSubmatch(text, -1) {
		whole, fraction, next := m[2], m[3], strings.TrimSpace(m[4])
		if whole+fraction == "" || fraction == "" && (m[1] != "" || next != "" && next != "%") {
			continue
		}
		d := Decimal{strings.TrimLeft(whole+fraction, "0"), len(fraction)}
		if fraction == "" {
			d.Digits = strings.TrimRight(d.Digits, "0")
		}
		if next == "%" {
			d.Places += 2
		}
		found = append(found, d)
	}
	return found
}

package typed

import (
	"regexp"
	"strings"
)

// A Decimal is a number as it was typed in digits, which shows how far it may have been rounded.
type Decimal struct {
	Digits string // the significant ones: 70 or 7 for 0.70
	Places int    // after the point, and two more in per cent
}

var decimals = regexp.MustCompile(`([/√^] ?\(?-?|frac\{|\}\{)?(\d*)(?:\.(\d+))?(?:[eE][-+]?\d+)?(\)?/| ?[/%√])?`)

var hundredths = regexp.MustCompile(`\b(\d\d+) ?/ ?1(00+)\b`)

// Decimals returns the numbers of s that are not part of a fraction, a root or a power; 64/100 counts as 0.64.
// One that ends in zeros comes twice, since they may be digits or only padding.
func Decimals(s string) (found []Decimal) {
	text := respell(withoutLabel(normalise(s)), true)
	text += " " + tightComma.ReplaceAllStringFunc(text, func(s string) string { return strings.Replace(s, ",", ".", 1) }) // in case they are decimal commas
	for _, m := range decimals.FindAllStringSubmatch(text, -1) {
		whole, fraction, next := m[2], m[3], strings.TrimSpace(m[4])
		if whole+fraction == "" || fraction == "" && (m[1] != "" || next != "" && next != "%") {
			continue
		}
		d := Decimal{strings.TrimLeft(whole+fraction, "0"), len(fraction)}
		if next == "%" {
			d.Places += 2
		}
		found = append(found, d)
		if unpadded := strings.TrimRight(d.Digits, "0"); unpadded != d.Digits {
			found = append(found, Decimal{unpadded, d.Places})
		}
	}
	for _, m := range hundredths.FindAllStringSubmatch(text, -1) {
		found = append(found, Decimal{strings.TrimLeft(m[1], "0"), len(m[2])})
	}
	return found
}

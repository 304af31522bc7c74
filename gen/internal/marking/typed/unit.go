package typed

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/dotcross/mathkit/exact"
)

var (
	// wordAfter and wordBefore part a number from the words beside it. A word after it may be in brackets: 24(本).
	wordAfter  = regexp.MustCompile(`^(.*[\d)}¼-¾⅐-⅞]) ?[(\[]?([\p{L}°][\p{L}\p{M}°/ -]*)[)\]]?$`)
	wordBefore = regexp.MustCompile(`^(?i:the |in |on |at )?(#|\p{L}[\p{L}\p{M}-]*)[.:# ]*([-\d].*)$`)
	ordinal    = regexp.MustCompile(`(?i)^(?:the |in the |on the )?(\d+)(?:st|nd|rd|th)\b`)
)

// number reads one number, with whatever the blank allows beside it.
func (r Reader) number(text string) (exact.Number, error) {
	text = respell(text, r.Unit == "")
	if r.Unit != "" {
		return r.measured(text)
	}
	if r.Count {
		text = withoutCountingWords(text)
	}
	if m := wordAfter.FindStringSubmatch(text); m != nil && isMeasure(strings.ToLower(m[2])) && !IsPercent(strings.ToLower(m[2])) {
		return exact.Number{}, fmt.Errorf("it has the unit %q, and the blank has none; if the unit is right, type the number alone", m[2])
	}
	if bare, ok := cutUnit(text, "%"); ok {
		if text = bare + "%"; !r.Percent && !strings.Contains(text, "*") {
			return exact.Number{}, errors.New("it is in per cent, and the blank is not; type the number that was meant")
		}
	}
	return numberWithCommas(text)
}

// measured reads a number for a blank that has a unit, which may be typed or left out.
func (r Reader) measured(text string) (exact.Number, error) {
	if r.Count {
		text = withoutOrdinalWords(text, r.Unit)
	}
	bare, named := cutUnit(text, r.Unit)
	switch {
	case slices.Contains(spellingsOf(r.Unit), "°"):
		bare = degreeInSum.ReplaceAllString(raisedZero.ReplaceAllString(bare, ""), "$1")
	case IsPercent(r.Unit) && strings.Contains(bare, "%"): // 20% × 25%
		if named {
			bare += "%"
		}
		share, err := numberWithCommas(bare)
		return share.Mul(exact.Int(100)), err
	}
	x, err := numberWithCommas(bare)
	if m := wordAfter.FindStringSubmatch(text); err != nil && m != nil {
		return x, fmt.Errorf("it is in %q, and the blank is in %q; give a mark, or type the number alone", m[2], r.Unit)
	} else if strings.Contains(bare, "%") {
		return x, fmt.Errorf("it is in per cent, and the blank is in %q; give a mark, or type the number alone", r.Unit)
	}
	return x, err
}

var (
	degreeInSum = regexp.MustCompile(`°( ?[-+*/)])`)
	raisedZero  = regexp.MustCompile(`\^(?:[0o]|\(0\))$`) // for a degree sign
)

// withoutOrdinalWords turns "frame 4", "the 4th frame" and "4フレーム目" into 4 and its unit, for a unit that is counted.
func withoutOrdinalWords(text, unit string) string {
	spellings := spellingsOf(unit)
	if !slices.ContainsFunc(spellings, func(name string) bool { return slices.Contains(known().counting, name) }) {
		return text
	}
	text = strings.TrimSuffix(strings.TrimSuffix(ordinal.ReplaceAllString(text, "$1"), "目"), "後")
	if m := wordBefore.FindStringSubmatch(text); m != nil {
		if word := strings.TrimSuffix(strings.ToLower(m[1]), "ที่"); slices.Contains(spellings, word) || slices.Contains(known().places, word) && !slices.Contains(known().counting, word) || word == "#" || word == "" {
			return m[2]
		}
	}
	return text
}

// cutUnit returns text without a spelling of the unit at its end. Case matters in a symbol, and not in a word.
func cutUnit(text, unit string) (bare string, found bool) {
	for _, name := range spellingsOf(unit) {
		for _, suffix := range []string{name, "(" + name + ")", "[" + name + "]"} {
			at := len(text) - len(suffix)
			if at > 0 && (text[at:] == suffix || len(name) > 2 && strings.EqualFold(text[at:], suffix)) {
				return strings.TrimSpace(text[:at]), true
			}
		}
	}
	return text, false
}

// withoutCountingWords turns "24本", "line 3" and "the 4th frame" into their numbers.
func withoutCountingWords(text string) string {
	text = ordinal.ReplaceAllString(text, "$1")
	if m := wordBefore.FindStringSubmatch(text); m != nil && (m[1] == "#" || slices.Contains(known().places, strings.ToLower(m[1]))) {
		text = m[2]
	}
	if m := wordAfter.FindStringSubmatch(text); m != nil && counts(m[2], m[1] == "1") {
		text = m[1]
	}
	return text
}

// withoutSharedUnit drops the unit of "(3, 4) m".
func (r Reader) withoutSharedUnit(text string) string {
	if r.Unit != "" {
		text, _ = cutUnit(text, r.Unit)
	}
	return text
}

// IsPercent reports whether a unit is per cent, in any language.
func IsPercent(unit string) bool { return slices.Contains(spellingsOf(unit), "%") }

// HasUnit reports whether a unit was typed after a number.
func HasUnit(s, unit string) bool {
	_, found := cutUnit(respell(normalise(s), false), unit)
	return found
}

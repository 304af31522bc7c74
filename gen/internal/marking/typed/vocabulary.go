package typed

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/words"
)

// unitSymbols are the units that have names in each language's units.json.
var unitSymbols = []string{"s", "ms", "min", "h", "m", "cm", "km", "m/s", "kg", "°", "rad", "%", "px", "frames", "tiles", "lines"}

// A vocabulary holds the words that may stand beside a number, from all languages, as normalise spells them.
type vocabulary struct {
	units       [][]string // the spellings of each unit
	measures    []string   // every unit
	counting    []string   // 本, ways
	places      []string   // "line" in "line 3"
	notCounting []string   // words with the form of a counting word, which change the number or hedge it
}

var known = sync.OnceValue(func() (v vocabulary) {
	list := func(key string) (all []string) {
		for _, language := range courselang.All() {
			for word := range strings.SplitSeq(words.Get(language, "units."+key), ",") {
				all = append(all, normalise(word))
			}
		}
		return all
	}
	for _, symbol := range unitSymbols {
		v.units = append(v.units, append(list(symbol), symbol))
	}
	v.measures = append(slices.Concat(v.units...), list("other-units")...)
	v.counting, v.places, v.notCounting = list("counting"), list("place"), list("not-counting")
	return v
})

// spellingsOf returns the ways to write a unit, the longest first.
func spellingsOf(unit string) []string {
	unit = normalise(unit)
	spellings := []string{unit}
	for _, names := range known().units {
		if slices.Contains(names, unit) {
			spellings = slices.Clone(names)
		}
	}
	slices.SortStableFunc(spellings, func(a, b string) int { return len(b) - len(a) })
	return spellings
}

var (
	latinWord    = regexp.MustCompile(`^[a-z]{3,}$`)
	scaledUnit   = regexp.MustCompile(`^(?:nano|micro|milli|centi|kilo|mega|giga)`)
	numberWord   = regexp.MustCompile(`(?:(?:[^aeiou]|ie)th|illion)s?$`) // sixteenths, trillions
	katakanaWord = regexp.MustCompile(`^\p{Katakana}[\p{Katakana}-]+$`)
)

// isMeasure reports whether a word is a unit, perhaps in the plural or with a prefix such as kilo.
func isMeasure(word string) bool {
	return holds(known().measures, word) || scaledUnit.MatchString(word)
}

// isMisspeltUnit reports whether a word is much like a long name of a unit, as "secounds" is.
func isMisspeltUnit(word string) bool {
	const shortest, start = 6, 3
	if len(word) < shortest || !latinWord.MatchString(word) {
		return false
	}
	_, near := diagnostic.Nearest(word, slices.DeleteFunc(slices.Clone(known().measures), func(unit string) bool {
		return len(unit) < shortest || unit[:start] != word[:start]
	}))
	return near
}

// holds reports whether a word is one of a list, or is made from one.
func holds(list []string, word string) bool {
	const shortestStem = 5 // bytes; "ton" does not make "skeleton" a unit
	forms := []string{word, strings.TrimSuffix(word, "s"), strings.TrimSuffix(word, "es")}
	return slices.ContainsFunc(list, func(stem string) bool {
		return slices.Contains(forms, stem) || len(stem) >= shortestStem &&
			(strings.HasSuffix(forms[0], stem) || strings.HasSuffix(forms[1], stem) || katakanaWord.MatchString(stem) && strings.Contains(word, stem))
	})
}

// counts reports whether a phrase only says what is counted. Japanese and Thai have set words for
// that. In English and in katakana it is any noun that is neither a unit nor part of a number.
func counts(phrase string, one bool) bool {
	phrase = strings.ToLower(phrase)
	if slices.Contains(known().counting, phrase) {
		return true
	}
	return !slices.ContainsFunc(strings.Fields(phrase), func(word string) bool {
		if slices.Contains(known().counting, word) || slices.Contains(known().counting, strings.TrimSuffix(word, "s")) {
			return false
		}
		noun := latinWord.MatchString(word) && (one || len(word) > 3 && strings.HasSuffix(word, "s")) || katakanaWord.MatchString(word)
		return !noun || isMeasure(word) || isMisspeltUnit(word) || numberWord.MatchString(word) || holds(known().notCounting, word)
	})
}

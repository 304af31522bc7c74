package rolldata

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/fold"
	"example.com/dotcross/internal/spreadsheet"
	"example.com/dotcross/internal/words"
)

// A cell is one place in a table.
type cell struct {
	text     string // as it was typed, without the spaces round it
	line     int
	value    float64
	isNumber bool
}

var one = cell{text: "1", value: 1, isNumber: true}

func (c cell) isCount() bool { return c.isNumber && c.value >= 0 && isWhole(c.value) }

// numberPattern matches a number and what follows it. Commas part thousands, as they do in all the course's languages.
var numberPattern = regexp.MustCompile(`^'?([-+]?(?:[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?|\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?) *(\D*)$`)

func (r *reader) newCell(from spreadsheet.Cell, line int) cell {
	c := cell{line: line, text: strings.TrimFunc(from.Text, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })}
	if c.text == "" || from.Date {
		return c
	}
	plain := strings.Map(func(r rune) rune {
		switch {
		case r == '−' || r == '–':
			return '-'
		case unicode.IsSpace(r):
			return ' '
		}
		return fold.ASCII(r)
	}, c.text)
	if m := numberPattern.FindStringSubmatch(plain); m != nil && (m[2] == "" || isOneOf("units", m[2])) {
		x, err := strconv.ParseFloat(strings.ReplaceAll(m[1], ",", ""), 64)
		c.value, c.isNumber = x+0, err == nil && math.Abs(x) <= 1e100
	} else if r.YesOrNo && isOneOf("yes", c.text) {
		c.value, c.isNumber = 1, true
	} else if r.YesOrNo {
		c.isNumber = isOneOf("no", c.text)
	}
	return c
}

// vocabulary has, for each list of words in roll.json, those of every language.
var vocabulary = sync.OnceValue(func() map[[2]string]bool {
	known := map[[2]string]bool{}
	for _, lang := range courselang.All() {
		for key, text := range words.Area(lang, "roll") {
			if list, ok := strings.CutPrefix(key, "words-"); ok {
				for word := range strings.SplitSeq(text, ",") {
					known[[2]string{list, wordKey(word)}] = true
				}
			}
		}
	}
	return known
})

// isOneOf reports whether text is in one of the lists of words, such as "yes".
func isOneOf(list, text string) bool { return vocabulary()[[2]string{list, wordKey(text)}] }

func wordKey(text string) string {
	return strings.TrimRight(strings.ReplaceAll(fold.Key(norm.NFKC.String(text)), "_", ""), ".:")
}

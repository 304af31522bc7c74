package problem

import (
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/gen/internal/marking/typed"
	"example.com/dotcross/mathkit/exact"
)

// A declaration is one entry of the front matter's "pins": a name that a sheet may pin.
type declaration struct {
	name, about string
	at          source.Node
	drawn       bool // only to a value that the script itself gives it
	whole       bool
	nonzero     bool // not all of its numbers are 0
	limits      []limit
}

// A limit is a condition on each number of a value.
type limit struct {
	words  string
	allows func(exact.Number) bool
}

// limitKinds gives the wording and the test of each limit that has a number.
var limitKinds = []struct {
	key, words string
	allows     func(x, bound exact.Number) bool
}{
	{"multiple", "a multiple of", func(x, bound exact.Number) bool {
		times, ok := x.Div(bound)
		return ok && times.Equal(times.Floor())
	}},
	{"from", "at least", func(x, bound exact.Number) bool { return x.Cmp(bound) >= 0 }},
	{"above", "above", func(x, bound exact.Number) bool { return x.Cmp(bound) > 0 }},
	{"to", "at most", func(x, bound exact.Number) bool { return x.Cmp(bound) <= 0 }},
	{"below", "below", func(x, bound exact.Number) bool { return x.Cmp(bound) < 0 }},
}

func readDeclarations(pins source.Node) ([]declaration, error) {
	pairs, err := pins.Pairs(`"p: where the hero stands" on an indented line below it`)
	declarations := make([]declaration, len(pairs))
	for i := 0; err == nil && i < len(pairs); i++ {
		declarations[i], err = readDeclaration(pairs[i])
	}
	return declarations, err
}

func readDeclaration(pair source.Pair) (d declaration, err error) {
	d = declaration{name: pair.Name, at: pair.Key}
	fields := map[string]source.Node{"about": pair.Value}
	if pair.Value.IsMap() {
		if fields, err = pair.Value.Map("about", "drawn", "whole", "nonzero", "multiple", "from", "above", "to", "below"); err != nil {
			return d, err
		}
	}
	if n, ok := fields["about"]; ok {
		d.about, err = n.Flat()
	}
	for i, flag := range []*bool{&d.drawn, &d.whole, &d.nonzero} {
		if n, ok := fields[[]string{"drawn", "whole", "nonzero"}[i]]; ok && err == nil {
			*flag, err = n.Bool()
		}
	}
	if d.whole {
		d.limits = append(d.limits, limit{"whole", func(x exact.Number) bool { return x.Equal(x.Floor()) }})
	}
	for _, kind := range limitKinds {
		n, ok := fields[kind.key]
		if !ok || err != nil {
			continue
		}
		text, _ := n.Flat()
		bound, err := typed.Number(text)
		if err != nil {
			return d, n.Errorf("%s must be a number; write one such as 1, 0.5 or 1/3", kind.key)
		}
		words := kind.words + " " + answer.Plain(answer.Number{N: bound, Form: answer.Form{Decimal: strings.Contains(text, ".")}})
		d.limits = append(d.limits, limit{words, func(x exact.Number) bool { return kind.allows(x, bound) }})
	}
	return d, err
}

// allows reports whether the numbers of a value are within the limits.
func (d declaration) allows(numbers []exact.Number) bool {
	for _, l := range d.limits {
		if slices.ContainsFunc(numbers, func(x exact.Number) bool { return !l.allows(x) }) {
			return false
		}
	}
	return !d.nonzero || slices.ContainsFunc(numbers, func(x exact.Number) bool { return !x.IsZero() })
}

// limitWords words the limits on a value of so many numbers, as in "each whole and at least 0".
func (d declaration) limitWords(numbers int) string {
	var words []string
	for _, l := range d.limits {
		words = append(words, l.words)
	}
	if len(words) > 0 && numbers > 1 {
		words[0] = "each " + words[0]
	}
	if d.nonzero && numbers > 1 {
		words = append(words, "not all 0")
	} else if d.nonzero {
		words = append(words, "not 0")
	}
	return strings.Join(words, ", ")
}

package feedback

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"example.com/dotcross/internal/markdown"
)

// gap stands for a value that differs from paper to paper. It may stand in prose, in maths and in code.
const gap = "□"

// generalise returns an explanation without the values that are one paper's own:
// "Only 11 cards are left" and "Only 7 cards are left" give "Only □ cards are left".
//
// It is given the Markdown on the papers of those who made the mistake, and on others.
// Words are never left out, so where they differ too it returns the commonest wordings.
func generalise(made, others []string) (texts []string) {
	const mostWordings = 3
	var all []sentence
	for _, text := range slices.Concat(made, others) {
		all = append(all, splitValues(text))
	}
	met := map[string]int{}
	for _, s := range all[:len(made)] {
		met[s.wording]++
	}
	ranked := slices.Clone(all[:len(made)])
	slices.SortStableFunc(ranked, func(a, b sentence) int { return cmp.Compare(met[b.wording], met[a.wording]) })
	for _, s := range ranked {
		if met[s.wording] > 0 && len(texts) < mostWordings {
			texts = append(texts, s.shared(all, func(i int, alike []sentence) string { return sharedFormula(column(alike, i)) }))
		}
		delete(met, s.wording)
	}
	return texts
}

// A sentence is a text cut into its values and what lies round them.
type sentence struct {
	values  []string
	between []string // one more than the values
	wording string   // between, joined
}

func cut(text string, places [][]int) (s sentence) {
	end := 0
	for _, p := range places {
		s.between, s.values, end = append(s.between, text[end:p[0]]), append(s.values, text[p[0]:p[1]]), p[1]
	}
	s.between = append(s.between, text[end:])
	s.wording = strings.Join(s.between, "\x00")
	return s
}

// shared returns s with what differs in place of each value that not all of the sentences have.
func (s sentence) shared(all []sentence, differs func(i int, alike []sentence) string) string {
	alike := slices.DeleteFunc(slices.Clone(all), func(t sentence) bool { return t.wording != s.wording })
	var out strings.Builder
	for i, value := range s.values {
		if slices.ContainsFunc(alike, func(t sentence) bool { return t.values[i] != value }) {
			value = differs(i, alike)
		} else if slices.ContainsFunc(all, func(t sentence) bool { return !slices.Contains(t.values, value) }) {
			value = differs(i, nil)
		}
		out.WriteString(s.between[i] + value)
	}
	return out.String() + s.between[len(s.values)]
}

func column(sentences []sentence, i int) (values []string) {
	for _, s := range sentences {
		values = append(values, s.values[i])
	}
	return values
}

var (
	sizing = regexp.MustCompile(`\\(?:left|right)(?:\.|([^a-zA-Z]))`)
	digit  = regexp.MustCompile(`\d`)
	// proseNumber's group is a number that is not in the address of a link or a picture, or in a character's code.
	proseNumber = regexp.MustCompile(`\]\([^)]*\)|&#\w+;|((?:−|\B-)?\d+(?:[./]\d+)*)`)
	// texNumber's group is a number as a script writes it, with a minus that is not between two terms.
	texNumber = regexp.MustCompile(`(?:^|[(,=&{<>]|\\\\)\s*(-` + texMagnitude + `)|(` + texMagnitude + `)`)
)

const texMagnitude = `(?:\\[dt]?frac\{(?:[-+\d ]|\\sqrt\{\d+\})+\}\{\d+\}|\\sqrt\{\d+\}|\d+(?:\.\d+)?)+`

// splitValues takes as a value each number in prose or code, and each whole formula that has a digit.
func splitValues(text string) sentence {
	var places [][]int
	prose := func(from, to int) {
		for _, m := range proseNumber.FindAllStringSubmatchIndex(text[from:to], -1) {
			if m[2] >= 0 {
				places = append(places, []int{from + m[2], from + m[3]})
			}
		}
	}
	end := 0
	for _, span := range markdown.Spans(text) {
		from, to := span.Start-1, span.End+1
		if span.Kind == markdown.InlineMath && from >= end && to <= len(text) && text[from] == '$' && digit.MatchString(text[from:to]) {
			prose(end, from)
			places, end = append(places, []int{from, to}), to
		}
	}
	prose(end, len(text))
	return cut(text, places)
}

// sharedFormula returns the form that all the values have, such as $s = □$, or else a bare gap.
func sharedFormula(values []string) string {
	var forms []sentence
	for _, v := range values {
		tex, isMaths := strings.CutPrefix(v, "$")
		if !isMaths {
			return gap
		}
		forms = append(forms, splitNumbers(strings.TrimSuffix(tex, "$")))
	}
	if len(forms) == 0 || slices.ContainsFunc(forms, func(f sentence) bool { return f.wording != forms[0].wording }) {
		return gap
	}
	if form := forms[0].shared(forms, func(int, []sentence) string { return gap }); form != gap {
		return "$" + form + "$"
	}
	return gap
}

func splitNumbers(tex string) sentence {
	tex = sizing.ReplaceAllString(tex, "$1") // a pair has it only round fractions
	var places [][]int
	for _, m := range texNumber.FindAllStringSubmatchIndex(tex, -1) {
		places = append(places, []int{max(m[2], m[4]), max(m[3], m[5])})
	}
	return cut(tex, places)
}

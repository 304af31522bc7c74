package template

import (
	"regexp"
	"slices"
	"strings"

	"example.com/dotcross/internal/tex"
)

// An edit replaces a part of a text.
type edit struct {
	start, end int
	with       string
}

// fit returns text with each value written as a teacher would, given what
// is round it: 2 × (−3), (1/2)², 10 − (x + 5), x − 2y, never + −3 or 1x.
func fit(text string, values []substitution) string {
	var edits []edit
	for len(values) > 0 {
		if values[0].setting != InMaths {
			edits, values = append(edits, fitAmongWords(text, values[0])), values[1:]
			continue
		}
		from, to, n := formulaStart(text, values[0].start), formulaEnd(text, values[0].end), 1
		for n < len(values) && values[n].setting == InMaths && values[n].start < to {
			n++
		}
		items := scan(text[:max(to, values[n-1].end)], from, values[:n])
		for i, it := range items {
			if it.value != nil {
				edits = append(edits, place{text, items, i}.fit())
			}
		}
		values = values[n:]
	}
	slices.SortStableFunc(edits, func(a, b edit) int { return a.end - b.end }) // a note's come last
	var out strings.Builder
	done := 0
	for _, e := range edits {
		out.WriteString(text[done:max(done, e.start)])
		out.WriteString(e.with)
		done = e.end
	}
	out.WriteString(text[done:])
	return out.String()
}

func isDollar(text string, i int) bool { return text[i] == '$' && (i == 0 || text[i-1] != '\\') }

// formulaStart returns where the formula that holds text[i] begins. One with no dollars is read from the text's start.
func formulaStart(text string, i int) int {
	for i > 0 && !isDollar(text, i-1) {
		i--
	}
	return i
}

func formulaEnd(text string, i int) int {
	for i < len(text) && !isDollar(text, i) {
		i++
	}
	return i
}

// A place is a value among the items of its formula.
type place struct {
	text  string
	items []item
	i     int
}

func (it item) isOneOf(texts ...string) bool {
	for _, text := range texts {
		if it.value == nil && it.text == text {
			return true
		}
	}
	return false
}

func (it item) isPlus() bool { return it.isOneOf("+", "＋") }
func (it item) isSign() bool {
	return it.isPlus() || it.isOneOf("-", "−", "－", `\pm`, `\mp`, "±", "∓")
}
func (it item) isPower() bool { return it.isOneOf("^", "!", "²", "³", "⁴", "⁻", "ᵀ") }

// afterOperator reports whether the value follows a sign, a times, a function or their like.
func (p place) afterOperator() bool {
	role := p.items[p.i-1].role
	return role == tex.Operator || role == tex.Function
}

// afterFactor reports whether a minus at the start of the value would read as a subtraction.
func (p place) afterFactor() bool {
	role := p.items[p.i-1].role
	return p.items[p.i].gap != wideGap && (role == tex.Operand || role == tex.Closing)
}

// afterNumeral reports whether the value's digits would run into others.
func (p place) afterNumeral() bool { return p.items[p.i].gap == noGap && p.items[p.i-1].numeral }

// afterName reports whether the value directly follows a letter or a round bracket.
func (p place) afterName() bool {
	before := p.items[p.i-1].text
	return p.items[p.i].gap == noGap && (len(before) == 1 && isLetter(before[0]) || strings.HasSuffix(before, ")") && p.items[p.i-1].value == nil)
}

// multiplies reports whether the item, if it followed a sum, would take only its last term.
func (it item) multiplies() bool {
	switch it.role {
	case tex.Operator:
		return !it.isSign()
	case tex.Operand, tex.Function, tex.Opening:
		return it.gap != wideGap && !it.isOneOf(".", "?", "。", "、", `\ldots`, `\dots`, `\cdots`)
	}
	return false
}

func (p place) fit() edit {
	it, after := p.items[p.i], p.items[p.i+1]
	e := edit{it.start, it.end, it.text}
	switch v := it.value; {
	case it.argument:
		e.start, e.with = len(strings.TrimRight(p.text[:e.start], " ")), "{"+e.with+"}"
	case p.isCoefficient():
		e = p.coefficient()
	case v.kind == numberValue && after.start == it.end && degreeSign.MatchString(after.text):
		if v.sum {
			e.with = Bracketed(e.with)
		}
		e.with, e.end = e.with+after.text, after.end
		if v.signed && !v.sum && (p.afterOperator() || p.afterFactor()) || p.afterNumeral() && !v.sum {
			e.with = Bracketed(e.with)
		}
	case p.needsBrackets() || p.isBoundByProse():
		e.with = Bracketed(e.with)
	}
	return e
}

var quantity = regexp.MustCompile(`^[\d.]+(\\%|\^\\circ)$`)

// needsBrackets reports whether a neighbour would bind to only part of the value, or run into it.
func (p place) needsBrackets() bool {
	before, it, after := p.items[p.i-1], p.items[p.i], p.items[p.i+1]
	v := it.value
	// A string after a factor may be a term with its sign, as in x @{"-3"}.
	afterFactor := p.afterFactor() && v.kind != stringValue
	switch {
	case after.isPower() && (v.signed || v.compound),
		v.signed && (p.afterOperator() || afterFactor),
		v.sum && (p.afterOperator() && !before.isPlus() || afterFactor || after.multiplies()):
		return true
	case v.compound && before.isOneOf("/", `\div`, "÷"):
		stacked := v.kind != formulaValue && it.text[0] == '\\' && !before.isOneOf("/") // 6 ÷ ½ is clear, and 6/½ is not
		return !stacked && !quantity.MatchString(it.text)
	case v.kind == numberValue:
		return p.afterNumeral() || v.compound && (p.afterName() || before.numeral && it.gap == thinGap)
	}
	return v.kind == formulaValue && p.afterNumeral() && (isDigit(it.text[0]) || strings.HasPrefix(it.text, `\frac`))
}

var (
	unknown  = regexp.MustCompile(`^[a-zA-Z]([^a-zA-Z0-9]|$)`)
	termRest = regexp.MustCompile(`^([a-zA-Z](\^[0-9])?)\s*([-+=),$<>]|\\\\)`)
)

// isCoefficient reports whether the value is a number that starts a term such as 3x.
func (p place) isCoefficient() bool {
	before, it := p.items[p.i-1], p.items[p.i]
	v := it.value
	if v.kind != numberValue || v.sum || !v.beforeText || !unknown.MatchString(p.text[it.end:min(it.end+2, len(p.text))]) {
		return false
	}
	if before.isSign() {
		return !v.signed || p.touchesSign()
	}
	return !p.afterOperator() && !p.afterNumeral() && !p.afterName() && (!v.signed || !p.afterFactor())
}

// touchesSign reports whether the value follows a plus or a minus that it can change.
func (p place) touchesSign() bool {
	sign := p.items[p.i-1]
	return sign.isOneOf("+", "-") && strings.Trim(p.text[sign.end:p.items[p.i].start], " ") == ""
}

// coefficient writes the value before its letter, with the sign that precedes it: no 1x, + −2y or + 0z.
func (p place) coefficient() edit {
	it := p.items[p.i]
	e := edit{it.start, it.end, it.text}
	if p.touchesSign() {
		sign, signsPlace := p.items[p.i-1], place{p.text, p.items, p.i - 1}
		between, term := p.text[sign.end:it.start], termRest.FindStringSubmatch(p.text[it.end:min(it.end+20, len(p.text))])
		switch {
		case it.text == "0" && term != nil && signsPlace.afterFactor():
			return edit{len(strings.TrimRight(p.text[:sign.start], " ")), it.end + len(term[1]), ""}
		case it.value.signed && sign.text == "-" && !signsPlace.afterFactor() && !signsPlace.afterOperator() && !p.items[p.i-2].isOneOf("&"):
			return edit{sign.start, it.end, withoutOne(it.text[1:])}
		case it.value.signed:
			return edit{sign.start, it.end, map[string]string{"+": "-", "-": "+"}[sign.text] + between + withoutOne(it.text[1:])}
		}
	}
	e.with = withoutOne(e.with)
	return e
}

func withoutOne(coefficient string) string {
	if coefficient == "1" || coefficient == "-1" {
		return strings.TrimSuffix(coefficient, "1")
	}
	return coefficient
}

// What binds to a number outside maths. In prose a dash is a minus only after a number, a name or a bracket.
var (
	powerAfter   = map[Setting]*regexp.Regexp{InProse: regexp.MustCompile(`^[²³⁴⁻^]`), InCode: regexp.MustCompile(`^ *([²³^]|\*\*)`)}
	timesAfter   = map[Setting]*regexp.Regexp{InProse: regexp.MustCompile(`^ *[×÷·/]|^ \* `), InCode: regexp.MustCompile(`^ *[*/%]`)}
	minusBefore  = regexp.MustCompile(`([\d)$]|\b[a-zA-Z]) ?([-−－×÷·/]| \* ) ?$`)
	plusBefore   = regexp.MustCompile(`([\d)$]|\b[a-zA-Z]) ?[+＋] ?$`)
	codeBefore   = regexp.MustCompile(`[-*/%^] *$`)
	divideBefore = regexp.MustCompile(`(/|\^|\*\*) *$`)
)

// fitAmongWords brackets a number in prose or in code, where an operator is typed beside it.
func fitAmongWords(text string, v substitution) edit {
	before, written, after := around(text, v)
	if v.setting == InProse && strings.HasPrefix(after, "**") {
		before, after = strings.TrimSuffix(before, "**"), after[len("**"):]
	}
	if v.boundBy(before, after, v.setting) {
		written = "(" + written + ")"
	}
	return edit{v.start, v.end, written}
}

func around(text string, v substitution) (before, written, after string) {
	return text[max(0, v.start-16):v.start], text[v.start:v.end], text[v.end:min(v.end+10, len(text))]
}

// boundBy reports whether an operator in the prose or code beside a value would take only part of it.
func (s shape) boundBy(before, after string, setting Setting) bool {
	if (s.signed || s.compound) && powerAfter[setting].MatchString(after) || s.sum && timesAfter[setting].MatchString(after) || s.compound && divideBefore.MatchString(before) {
		return true
	}
	if setting == InCode {
		return s.sum && codeBefore.MatchString(before) || s.signed && strings.HasSuffix(before, "-")
	}
	return (s.signed || s.sum) && minusBefore.MatchString(before) || s.signed && plusBefore.MatchString(before)
}

// isBoundByProse reports whether the value is at an end of its formula, with an operator just beyond the dollar sign.
func (p place) isBoundByProse() bool {
	v := p.items[p.i].value
	before, _, after := around(p.text, *v)
	before, first := strings.CutSuffix(before, "$")
	after, last := strings.CutPrefix(after, "$")
	return first && v.boundBy(strings.TrimSuffix(before, "$ "), "", InProse) || last && v.boundBy("", after, InProse)
}

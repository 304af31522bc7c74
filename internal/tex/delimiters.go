package tex

import (
	"slices"
	"strings"
)

// delimiters holds what may follow \left, \right and \big.
var delimiters = map[string]string{
	".": "", "(": "(", ")": ")", "[": "[", "]": "]", `\lbrack`: "[", `\rbrack`: "]",
	`\{`: "{", `\}`: "}", `\lbrace`: "{", `\rbrace`: "}", "/": "/", `\backslash`: `\`,
	"|": "|", `\vert`: "|", `\lvert`: "|", `\rvert`: "|",
	"‖": "‖", `\|`: "‖", `\Vert`: "‖", `\lVert`: "‖", `\rVert`: "‖",
	"<": "⟨", ">": "⟩", `\lt`: "⟨", `\gt`: "⟩", "⟨": "⟨", "⟩": "⟩", `\langle`: "⟨", `\rangle`: "⟩",
	"⌊": "⌊", "⌋": "⌋", "⌈": "⌈", "⌉": "⌉", `\lfloor`: "⌊", `\rfloor`: "⌋", `\lceil`: "⌈", `\rceil`: "⌉",
	`\uparrow`: "↑", `\downarrow`: "↓", `\updownarrow`: "↕", `\Uparrow`: "⇑", `\Downarrow`: "⇓", `\lgroup`: "⟮", `\rgroup`: "⟯",
}

func (p *parser) delimiter(of string) string {
	at := p.pos
	sign, ok := delimiters[p.next()]
	if !ok {
		p.fail(at, `%s needs a bracket after it: one of ( ) [ ] \{ \} | \| \langle \rangle \lfloor \lceil, or a full stop for none`, of)
	}
	return sign
}

// fence is a bracket that grows with its row, in which it comes first or last.
func fence(sign string) string {
	if sign == "" {
		return ""
	}
	if strings.Contains("([{)]}", sign) {
		return "<mo>" + sign + "</mo>"
	}
	return `<mo stretchy="true" symmetric="true" lspace="0" rspace="0">` + sign + "</mo>"
}

func (p *parser) leftRight(name string, at int) atom {
	left := p.delimiter(name)
	atoms := p.lines()
	for p.accept(`\middle`) {
		middle := `<mo stretchy="true" symmetric="true" lspace=".2em" rspace=".2em">` + p.delimiter(`\middle`) + "</mo>"
		atoms = append(append(atoms, atom{xml: middle}), p.lines()...)
	}
	if !p.accept(`\right`) {
		return p.fail(at, `\left has no \right in the same group or cell; add \right) or, for an invisible one, \right.`)
	}
	right := p.delimiter(`\right`)
	a := atom{xml: enclose("<mrow>"+fence(left), atoms, fence(right)+"</mrow>")}
	if !slices.ContainsFunc(atoms, isTall) { // brackets that have not grown can stand on different lines
		a = divisible(a.xml, slices.Concat([]atom{plainFence(left, opening)}, atoms, []atom{plainFence(right, closing)}), "")
	}
	a.class = fenced
	return a
}

// isTall reports whether a is more than characters, with or without scripts beside them.
func isTall(a atom) bool {
	return a.class == large || slices.ContainsFunc([]string{"<mfrac", "<mtable", "<munder", "<mover>", `stretchy="true"`},
		func(s string) bool { return strings.Contains(a.xml, s) })
}

// plainFence is a bracket that does not grow, with the room that a browser gives one that may.
func plainFence(sign string, side class) atom {
	if sign == "" {
		return atom{class: space}
	}
	return atom{xml: `<mo stretchy="false" lspace=".14em" rspace=".14em">` + sign + "</mo>", class: side}
}

var bigSizes = map[string]string{`\big`: "1.2em", `\Big`: "1.8em", `\bigg`: "2.4em", `\Bigg`: "3em"}

func (p *parser) big(name string, _ int) atom {
	sign, size := p.delimiter(name), bigSizes[strings.TrimRight(name, "lrm")]
	xml := `<mo stretchy="true" symmetric="true" lspace="0" rspace="0" minsize="` + size + `" maxsize="` + size + `">` + sign + "</mo>"
	if strings.HasSuffix(name, "l") || strings.ContainsAny(sign, "([{⟨⌊⌈") {
		return atom{xml: xml, class: opening}
	}
	return atom{xml: xml, class: closing}
}

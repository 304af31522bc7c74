package tex

import "strings"

func (p *parser) fraction(name string, _ int) atom {
	if name == `\cfrac` {
		p.option() // to which side the numerator is set
	}
	outer := p.state
	p.display = false
	parts := p.argument(name) + p.argument(name)
	p.state = outer
	style := ""
	switch name[1] {
	case 'd', 'c':
		style = " " + styles[`\displaystyle`]
	case 't':
		style = " " + styles[`\textstyle`]
	}
	if strings.HasSuffix(name, "binom") {
		return stacked(parts, false, infixes[`\choose`], style)
	}
	return atom{xml: "<mfrac" + style + ">" + parts + "</mfrac>"}
}

// infixes holds the commands that stack what is before them on what is after, with the brackets that each adds.
var infixes = map[string][2]string{`\over`: {}, `\atop`: {}, `\choose`: {"(", ")"}, `\brace`: {"{", "}"}, `\brack`: {"[", "]"}}

// infix reads a command of infixes and the rest of its row.
func (p *parser) infix(above []atom, stop string) atom {
	name := p.next()
	at := p.pos
	p.display = false
	p.deeper()
	below := p.row(stop)
	p.depth--
	if len(below) == 1 && below[0].infix {
		return p.fail(at, `two commands such as \over in one group are ambiguous; add braces, as in {a \over b} \over c`)
	}
	a := stacked(group(above).xml+group(below).xml, name == `\over`, infixes[name], "")
	a.infix = true
	return a
}

func stacked(parts string, ruled bool, brackets [2]string, style string) atom {
	open := `<mfrac linethickness="0">`
	if ruled {
		open = "<mfrac>"
	}
	if xml := open + parts + "</mfrac>"; brackets == [2]string{} && style == "" {
		return atom{xml: xml}
	}
	return atom{xml: "<mrow" + style + ">" + fence(brackets[0]) + open + parts + "</mfrac>" + fence(brackets[1]) + "</mrow>"}
}

// generalFraction reads \genfrac{left}{right}{thickness}{style}{above}{below}.
func (p *parser) generalFraction(name string, _ int) atom {
	var brackets [2]string
	for i := range brackets {
		if braced := p.accept("{"); !braced || !p.accept("}") {
			if brackets[i] = p.delimiter(name); braced {
				p.closeBrace(p.pos)
			}
		}
	}
	thickness := p.word(name)
	style := map[string]string{"0": `\displaystyle`, "1": `\textstyle`, "2": `\scriptstyle`, "3": `\scriptscriptstyle`}[p.word(name)]
	if style != "" {
		style = " " + styles[style]
	}
	return stacked(p.argument(name)+p.argument(name), thickness == "" || number(thickness) != 0, brackets, style)
}

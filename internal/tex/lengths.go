package tex

import (
	"regexp"
	"strconv"
	"strings"
)

var lengthPattern = regexp.MustCompile(`^([-+]?(?:\d{1,3}(?:\.\d*)?|\.\d+)) *(em|ex|pt|pc|mm|cm|in|px|mu)`)

// length reads a length such as 2em from the start of s, and returns it for CSS.
func length(s string) (css string, n int) {
	m := lengthPattern.FindStringSubmatch(s)
	if m == nil {
		return "", 0
	}
	value, _ := strconv.ParseFloat(m[1], 64) // the pattern admits only numbers
	unit := m[2]
	if unit == "mu" {
		value, unit = value/18, "em"
	}
	return strconv.FormatFloat(value, 'g', 4, 64) + unit, len(m[0])
}

func (p *parser) gap(name string, at int) atom {
	p.accept("*")
	braced := p.accept("{")
	p.skipSpace()
	width, n := length(p.src[p.pos:])
	if p.pos += n; n == 0 || braced && !p.accept("}") {
		return p.fail(at, `%s needs a length with its unit, as in \hspace{2em}`, name)
	}
	return spaceOf(width)
}

func spaceOf(width string) atom {
	if width[0] == '-' { // MathML Core has no negative widths
		return atom{xml: `<mspace style="margin-left:` + width + `"/>`, class: space}
	}
	return atom{xml: `<mspace width="` + width + `"/>`, class: space}
}

// solidRule reads \rule{width}{height}, which with no width is a strut.
func (p *parser) solidRule(name string, at int) atom {
	p.option() // how far it is raised
	width, w := length(p.word(name))
	height, h := length(p.word(name))
	if w == 0 || h == 0 {
		return p.fail(at, `%s needs a width and a height with their units, as in \rule{2cm}{0.4pt}`, name)
	}
	return atom{xml: `<mspace class="tx-solid" width="` + width + `" height="` + height + `"/>`}
}

// shift reads \raise 2pt{…} or \lower 2pt{…}.
func (p *parser) shift(name string, at int) atom {
	braced := p.accept("{")
	p.skipSpace()
	by, n := length(p.src[p.pos:])
	if p.pos += n; n == 0 || braced && !p.accept("}") {
		return p.fail(at, `%s needs a length with its unit, as in %[1]s 2pt{x}`, name)
	}
	if name == `\lower` {
		by = strings.TrimPrefix("-"+by, "--")
	}
	return atom{xml: enclose(`<mpadded voffset="`+by+`">`, p.argumentRow(name), "</mpadded>")}
}

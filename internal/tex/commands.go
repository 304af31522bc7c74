package tex

import (
	"regexp"
	"strconv"
	"strings"
)

// A handler reads the arguments of the command called name, which began at offset at.
type handler func(p *parser, name string, at int) atom

// handlers holds the commands that take arguments. It is filled by init only
// because the handlers refer back to it.
var handlers map[string]handler

func init() {
	handlers = map[string]handler{}
	for names, h := range map[string]handler{
		`\frac \dfrac \tfrac \cfrac \binom \dbinom \tbinom`: (*parser).fraction,
		`\sqrt`:                        (*parser).root,
		`\left`:                        (*parser).leftRight,
		`\begin`:                       (*parser).environment,
		`\substack`:                    (*parser).substack,
		`\overset \underset \stackrel`: (*parser).stack,
		`\overbrace \underbrace`:       (*parser).brace,
		`\operatorname`:                (*parser).operatorName,
		`\textcolor`:                   (*parser).textColour,
		`\not`:                         (*parser).negation,
		`\pmod \mod`:                   (*parser).modulus,
		`\hspace \kern \mkern`:         (*parser).gap,
		`\tag`:                         (*parser).tag,
	} {
		for name := range strings.FieldsSeq(names) {
			handlers[name] = h
		}
	}
	register(accents, (*parser).accent)
	register(wrappers, (*parser).wrapper)
	register(arrows, (*parser).arrow)
	register(classes, (*parser).reclass)
	register(fonts, (*parser).fontCommand)
	register(textStyles, (*parser).text)
	for name := range bigSizes {
		for _, side := range []string{"", "l", "r", "m"} {
			handlers[name+side] = (*parser).big
		}
	}
}

func register[T any](table map[string]T, h handler) {
	for name := range table {
		handlers[name] = h
	}
}

func (p *parser) command(name string, at int) atom {
	if a, ok := symbols[name]; ok {
		return p.styled(a)
	}
	if h, ok := handlers[name]; ok {
		return h(p, name, at)
	}
	return p.fail(at, "%s", unknownCommand(name))
}

// styles holds the attributes of the declarations that set the size.
var styles = map[string]string{
	`\displaystyle`:      `displaystyle="true" scriptlevel="0"`,
	`\textstyle`:         `displaystyle="false" scriptlevel="0"`,
	`\scriptstyle`:       `displaystyle="false" scriptlevel="1"`,
	`\scriptscriptstyle`: `displaystyle="false" scriptlevel="2"`,
}

// declaration reads a command that acts on the rest of its row, if t is one.
func (p *parser) declaration(t, stop string) (atom, bool) {
	attributes, isStyle := styles[t]
	f, isFont := fontDeclarations[t]
	if !isStyle && !isFont && t != `\color` {
		return atom{}, false
	}
	p.next()
	switch {
	case isFont:
		p.font = f
		return atom{class: space}, true
	case isStyle:
		p.display, p.script = t == `\displaystyle`, strings.HasPrefix(t, `\script`)
	default:
		attributes = p.colour(t)
	}
	p.deeper()
	a := styledRow(attributes, p.row(stop))
	p.depth--
	return a, true
}

var colourPattern = regexp.MustCompile(`^([A-Za-z]+|#[0-9A-Fa-f]{3}|#[0-9A-Fa-f]{6})$`)

func (p *parser) colour(of string) (attribute string) {
	at := p.pos
	colour := p.word(of)
	if !colourPattern.MatchString(colour) {
		p.fail(at, "%q is not a colour; give a name such as red, or a code such as #0072B2", colour)
	}
	return `mathcolor="` + colour + `"`
}

func (p *parser) textColour(name string, _ int) atom {
	style := p.colour(name)
	if p.peek() == "{" { // a lone operator keeps its place in the row: a \textcolor{red}{+} b
		start := p.pos
		p.next()
		if a := symbols[p.next()]; (a.class == binary || a.class == relation) && p.accept("}") {
			return atom{xml: "<mrow " + style + ">" + a.xml + "</mrow>", class: a.class}
		}
		p.pos = start
	}
	return styledRow(style, p.argumentRow(name))
}

func (p *parser) fraction(name string, _ int) atom {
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
		return atom{xml: "<mrow" + style + `><mo>(</mo><mfrac linethickness="0">` + parts + "</mfrac><mo>)</mo></mrow>"}
	}
	return atom{xml: "<mfrac" + style + ">" + parts + "</mfrac>"}
}

func (p *parser) root(name string, _ int) atom {
	if index, ok := p.optional(); ok {
		return atom{xml: "<mroot>" + p.argument(name) + index + "</mroot>"}
	}
	return atom{xml: enclose("<msqrt>", p.argumentRow(name), "</msqrt>")}
}

// accents holds the mark that each accent puts over its argument.
var accents = map[string]string{
	`\hat`: "ˆ", `\check`: "ˇ", `\tilde`: "˜", `\bar`: "¯", `\dot`: "˙", `\ddot`: "¨",
	`\acute`: "´", `\grave`: "`", `\breve`: "˘", `\mathring`: "˚", `\vec`: "→",
	`\widehat`: "\u0302", `\widetilde`: "\u0303",
	`\overrightarrow`: "\u20d7", `\overleftarrow`: "\u20d6", `\overleftrightarrow`: "\u20e1",
}

func (p *parser) accent(name string, _ int) atom {
	open := `<mo stretchy="false">`
	if name == `\vec` {
		open = `<mo stretchy="false" class="tx-vec">`
	} else if strings.HasPrefix(name, `\wide`) || strings.HasPrefix(name, `\over`) {
		open = `<mo stretchy="true">`
	}
	return atom{xml: `<mover accent="true">` + p.argument(name) + open + accents[name] + "</mo></mover>"}
}

// wrappers holds the tags that each command puts around its argument.
var wrappers = map[string][2]string{
	`\overline`:  {`<mrow class="tx-over">`, "</mrow>"},
	`\underline`: {`<mrow class="tx-under">`, "</mrow>"},
	`\boxed`:     {`<mrow class="tx-box">`, "</mrow>"},
	`\cancel`:    {`<mrow class="tx-cancel">`, "</mrow>"},
	`\phantom`:   {"<mphantom>", "</mphantom>"},
	`\hphantom`:  {`<mpadded height="0" depth="0"><mphantom>`, "</mphantom></mpadded>"},
	`\vphantom`:  {`<mpadded width="0"><mphantom>`, "</mphantom></mpadded>"},
}

func (p *parser) wrapper(name string, _ int) atom {
	return atom{xml: enclose(wrappers[name][0], p.argumentRow(name), wrappers[name][1])}
}

func (p *parser) brace(name string, _ int) atom {
	if name == `\overbrace` {
		return atom{xml: `<mover accent="true">` + p.argument(name) + "<mo>⏞</mo></mover>", always: true}
	}
	return atom{xml: `<munder accentunder="true">` + p.argument(name) + "<mo>⏟</mo></munder>", always: true}
}

func (p *parser) stack(name string, _ int) atom {
	label := p.small(name)
	row := p.argumentRow(name)
	base := group(row)
	if len(row) == 1 && row[0].class == relation {
		base = row[0]
	}
	if name == `\underset` {
		return attach(base, label, "", true)
	}
	return attach(base, "", label, true)
}

// arrows holds the arrows that take a label. With the STIX font Chromium
// stretches only the combining ones, which CSS then lowers to the axis.
var arrows = map[string]string{
	`\xrightarrow`: "\u20d7", `\xleftarrow`: "\u20d6", `\xleftrightarrow`: "\u20e1",
	`\xRightarrow`: "⟹", `\xLeftarrow`: "⟸", `\xmapsto`: "⟼",
}

// oneSymbol matches the MathML of one letter, with or without a one-letter subscript.
var oneSymbol = regexp.MustCompile(`^(<msub>)?(<m[in]>.</m[in]>){1,2}(</msub>)?$`)

func (p *parser) arrow(name string, _ int) atom {
	below, ok := p.optional()
	if ok {
		below = `<mrow class="tx-label tx-below">` + below + "</mrow>"
	}
	label := p.small(name)
	if name == `\xrightarrow` && !ok && oneSymbol.MatchString(label) {
		// The font's own long arrow fits, and is spaced more evenly than a stretched one.
		return attach(atom{xml: `<mo stretchy="false" lspace=".28em" rspace=".28em">⟶</mo>`, class: relation}, "", `<mrow class="tx-short">`+label+"</mrow>", true)
	}
	above := `<mrow class="tx-label">` + label + "</mrow>"
	open := `<mo stretchy="true" lspace=".28em" rspace=".28em" class="tx-arrow">`
	if !strings.Contains("\u20d7\u20d6\u20e1", arrows[name]) {
		open = "<mo>"
	}
	return attach(atom{xml: open + arrows[name] + "</mo>", class: relation}, below, above, true)
}

func (p *parser) operatorName(name string, _ int) atom {
	limits := p.accept("*")
	return atom{xml: p.inFont(upright, name).xml, class: function, limits: limits}
}

// classes holds the commands that change how their argument is spaced.
var classes = map[string]class{`\mathord`: ordinary, `\mathop`: function, `\mathbin`: binary, `\mathrel`: relation}

func (p *parser) reclass(name string, _ int) atom {
	a := atom{xml: p.argument(name), class: classes[name], limits: name == `\mathop`}
	if a.class == binary || a.class == relation {
		a.xml = `<mrow class="tx-infix">` + a.xml + "</mrow>"
	}
	return a
}

var negations = map[string]string{"=": "≠", "∈": "∉", "≡": "≢", "&lt;": "≮", "&gt;": "≯", "∥": "∦", "⊂": "⊄"}

func (p *parser) negation(_ string, at int) atom {
	sign, ok := strings.CutPrefix(symbols[p.next()].xml, "<mo>")
	if !ok {
		return p.fail(at, `\not strikes out a relation; put one after it, as in \not\equiv`)
	}
	sign = strings.TrimSuffix(sign, "</mo>")
	struck, ok := negations[sign]
	if !ok {
		struck = sign + "\u0338"
	}
	return atom{xml: "<mo>" + struck + "</mo>", class: relation}
}

func (p *parser) modulus(name string, _ int) atom {
	xml := `<mi>mod</mi><mspace width=".33em"/>` + p.argument(name)
	if name == `\pmod` {
		xml = symbols["("].xml + xml + symbols[")"].xml
	}
	return atom{xml: `<mrow><mspace width=".6em"/>` + xml + "</mrow>"}
}

func (p *parser) tag(name string, at int) atom {
	return atom{xml: `<mrow><mspace width="2em"/><mtext>(</mtext>` + p.text(name, at).xml + "<mtext>)</mtext></mrow>"}
}

var lengthPattern = regexp.MustCompile(`^(-?(?:\d{1,3}(?:\.\d*)?|\.\d+)) *(em|ex|pt|mm|cm|in|px|mu)`)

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
	braces := p.accept("{")
	p.skipSpace()
	width, n := length(p.src[p.pos:])
	if p.pos += n; n == 0 || braces && !p.accept("}") {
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

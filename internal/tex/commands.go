package tex

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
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
		`\substack \cases`:             (*parser).bracedTable,
		`\overset \underset \stackrel`: (*parser).stack,
		`\operatorname`:                (*parser).operatorName,
		`\textcolor`:                   (*parser).textColour,
		`\not`:                         (*parser).negation,
		`\pmod \mod`:                   (*parser).modulus,
		`\hspace \kern \mkern`:         (*parser).gap,
		`\tag`:                         (*parser).equationTag,
		`\colorbox \fcolorbox`:         (*parser).colourBox,
		`\bbox`:                        (*parser).backgroundBox,
		`\cancelto`:                    (*parser).cancelTo,
		`\genfrac`:                     (*parser).generalFraction,
		`\rule`:                        (*parser).solidRule,
		`\enclose`:                     (*parser).enclosure,
		`\raise \lower`:                (*parser).shift,
		`\mathchoice`:                  (*parser).choice,
		`\verb`:                        (*parser).verbatim,
		`\unicode`:                     (*parser).codePoint,
	} {
		for name := range strings.FieldsSeq(names) {
			handlers[name] = h
		}
	}
	register(accents, (*parser).accent)
	register(braces, (*parser).brace)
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

// argumentCounts holds how many arguments a command of handlers takes, where that is not 1.
var argumentCounts = map[string]int{
	`\frac`: 2, `\dfrac`: 2, `\tfrac`: 2, `\cfrac`: 2, `\binom`: 2, `\dbinom`: 2, `\tbinom`: 2, `\genfrac`: 6,
	`\overset`: 2, `\underset`: 2, `\stackrel`: 2, `\cancelto`: 2, `\textcolor`: 2, `\colorbox`: 2, `\fcolorbox`: 3, `\rule`: 2,
	`\enclose`: 2, `\mathchoice`: 4, `\raise`: 0, `\lower`: 0, `\verb`: 0,
	`\left`: 0, `\not`: 0, `\kern`: 0, `\mkern`: 0, `\hspace`: 0,
}

func argumentCount(name string) int {
	if n, ok := argumentCounts[name]; ok || handlers[name] == nil || bigSizes[strings.TrimRight(name, "lrm")] != "" {
		return n
	}
	return 1
}

func isCommand(name string) bool {
	_, isSymbol := symbols[name]
	return isSymbol || handlers[name] != nil
}

func (p *parser) command(name string, at int) atom {
	if a, ok := symbols[name]; ok {
		return p.styled(a)
	}
	if h, ok := handlers[name]; ok {
		return h(p, name, at)
	}
	if sign, ok := textEscapes[name]; ok {
		return textStyle{}.set(sign)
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

// sizes holds the sizes of type, as MathJax has them.
var sizes = map[string]float64{
	`\tiny`: .5, `\Tiny`: .6, `\scriptsize`: .7, `\small`: .85, `\normalsize`: 1,
	`\large`: 1.2, `\Large`: 1.44, `\LARGE`: 1.73, `\huge`: 2.07, `\Huge`: 2.49,
}

// resize changes the size of type, and returns the attribute that does so.
func (p *parser) resize(size float64) string {
	ratio := size / (1 + p.zoom)
	p.zoom = size - 1
	return `mathsize="` + strconv.FormatFloat(ratio, 'g', 3, 64) + `em"`
}

// declaration reads a command that acts on the rest of its row, if t is one.
func (p *parser) declaration(t, stop string) (atom, bool) {
	attributes, isStyle := styles[t]
	f, isFont := fontDeclarations[t]
	size, isSize := sizes[t]
	if !isStyle && !isFont && !isSize && t != `\color` {
		return atom{}, false
	}
	p.next()
	switch {
	case isFont:
		p.font = f
		return atom{class: space}, true
	case isSize:
		attributes = p.resize(size)
	case isStyle:
		p.display, p.script = t == `\displaystyle`, strings.HasPrefix(t, `\script`)
	default:
		attributes = inColour(p.colour(t))
	}
	p.deeper()
	a := styledRow(attributes, p.row(stop))
	p.depth--
	return a, true
}

func (p *parser) root(name string, _ int) atom {
	if index, ok := p.optional(); ok {
		return atom{xml: "<mroot>" + p.argument(name) + index + "</mroot>"}
	}
	return atom{xml: enclose("<msqrt>", p.argumentRow(name), "</msqrt>")}
}

// accents holds the mark that each accent puts over its argument.
var accents = map[string]string{
	`\hat`: "ˆ", `\check`: "ˇ", `\tilde`: "˜", `\bar`: "¯", `\dot`: "˙", `\ddot`: "¨", `\dddot`: "\u20db", `\ddddot`: "\u20dc",
	`\acute`: "´", `\grave`: "`", `\breve`: "˘", `\mathring`: "˚", `\vec`: "→",
	`\overparen`: "⏜", `\widehat`: "\u0302", `\widetilde`: "\u0303",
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
	`\bcancel`:   {`<mrow class="tx-bcancel">`, "</mrow>"},
	`\xcancel`:   {`<mrow class="tx-cancel"><mrow class="tx-bcancel">`, "</mrow></mrow>"},
	`\smash`:     {`<mpadded height="0" depth="0">`, "</mpadded>"},
	`\rlap`:      {`<mpadded width="0">`, "</mpadded>"},
	`\llap`:      {`<mpadded width="0"><mrow class="tx-llap">`, "</mrow></mpadded>"},
	`\mathclap`:  {`<mpadded width="0"><mrow class="tx-clap">`, "</mrow></mpadded>"},
	`\phantom`:   {"<mphantom>", "</mphantom>"},
	`\hphantom`:  {`<mpadded height="0" depth="0"><mphantom>`, "</mphantom></mpadded>"},
	`\vphantom`:  {`<mpadded width="0"><mphantom>`, "</mphantom></mpadded>"},
}

func (p *parser) wrapper(name string, _ int) atom {
	if name == `\smash` {
		p.option() // which side; both will do
	}
	return atom{xml: enclose(wrappers[name][0], p.argumentRow(name), wrappers[name][1])}
}

// braces holds the marks that stretch over or under their argument, and take a label beyond.
var braces = map[string]string{
	`\overbrace`: "⏞", `\underbrace`: "⏟", `\overbracket`: "⎴", `\underbracket`: "⎵", `\underparen`: "⏝",
	`\underrightarrow`: "\u20ef", `\underleftarrow`: "\u20ee", `\underleftrightarrow`: "\u034d",
}

func (p *parser) brace(name string, _ int) atom {
	if strings.HasPrefix(name, `\over`) {
		return atom{xml: `<mover accent="true">` + p.argument(name) + "<mo>" + braces[name] + "</mo></mover>", always: true}
	}
	open := "<mo>"
	if strings.HasSuffix(name, "arrow") {
		open = `<mo stretchy="true">`
	}
	return atom{xml: `<munder accentunder="true">` + p.argument(name) + open + braces[name] + "</mo></munder>", always: true}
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
	`\xRightarrow`: "⟹", `\xLeftarrow`: "⟸", `\xmapsto`: "⟼", `\xLeftrightarrow`: "⟺", `\xlongequal`: "=", `\xrightleftharpoons`: "⇌",
	`\xleftrightharpoons`: "⇋", `\xhookrightarrow`: "↪", `\xhookleftarrow`: "↩", `\xtwoheadrightarrow`: "↠", `\xtwoheadleftarrow`: "↞", `\xtofrom`: "⇄",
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
var classes = map[string]class{
	`\mathord`: ordinary, `\mathop`: function, `\mathbin`: binary, `\mathrel`: relation,
	`\mathopen`: opening, `\mathclose`: closing, `\mathpunct`: punctuation,
}

func (p *parser) reclass(name string, _ int) atom {
	a := atom{xml: p.argument(name), class: classes[name], limits: name == `\mathop`}
	if a.class == binary || a.class == relation {
		a.xml = `<mrow class="tx-infix">` + a.xml + "</mrow>"
	}
	return a
}

var negations = map[string]string{"=": "≠", "∈": "∉", "≡": "≢", "&lt;": "≮", "&gt;": "≯", "∥": "∦", "⊂": "⊄"}

func (p *parser) negation(name string, _ int) atom {
	start := p.pos
	t := p.next()
	if t == "{" {
		if t = p.next(); !p.accept("}") {
			t = ""
		}
	}
	if t == `\exists` {
		return symbols[`\nexists`]
	}
	sign, ok := strings.CutPrefix(symbols[t].xml, "<mo>")
	if !ok {
		p.pos = start
		return atom{xml: enclose(wrappers[`\cancel`][0], p.argumentRow(name), "</mrow>")}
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

// equationTag keeps a tag for the end of its line, wherever in the line it is written.
func (p *parser) equationTag(name string, at int) atom {
	if p.tag != "" {
		return p.fail(at, `this line has two tags; remove one, or part the lines with \\`)
	}
	left, right := "<mtext>(</mtext>", "<mtext>)</mtext>"
	if p.accept("*") {
		left, right = "", ""
	}
	p.tag = `<mrow><mspace width="2em"/>` + left + p.text(name, at).xml + right + "</mrow>"
	return atom{class: space}
}

// tagged ends a line with the tag that is waiting, if one is.
func (p *parser) tagged(atoms []atom) []atom {
	if p.tag != "" {
		atoms, p.tag = append(atoms, atom{xml: p.tag, class: aside}), ""
	}
	return atoms
}

// codePoint reads \unicode{x2220} or \unicode{8736}.
func (p *parser) codePoint(name string, at int) atom {
	digits, base := p.word(name), 10
	if hex, ok := strings.CutPrefix(digits, "x"); ok {
		digits, base = hex, 16
	}
	n, err := strconv.ParseInt(digits, base, 32)
	if err != nil || !unicode.IsGraphic(rune(n)) {
		return p.fail(at, `%s needs the number of a character, as in \unicode{x2220}`, name)
	}
	return atom{xml: "<mtext>" + escape(string(rune(n))) + "</mtext>"}
}

func (p *parser) cancelTo(name string, _ int) atom {
	value := p.small(name)
	return attach(atom{xml: enclose(wrappers[`\cancel`][0], p.argumentRow(name), "</mrow>")}, "", value, false)
}

// enclosures holds the class of each mark that \enclose can draw.
var enclosures = map[string]string{
	"box": "tx-box", "roundedbox": "tx-box tx-round", "circle": "tx-box tx-circle", "top": "tx-over", "bottom": "tx-under",
	"left": "tx-rule-l", "right": "tx-rule-r", "actuarial": "tx-over tx-rule-r", "longdiv": "tx-over tx-division",
	"updiagonalstrike": "tx-cancel", "downdiagonalstrike": "tx-bcancel", "horizontalstrike": "tx-strike",
}

func (p *parser) enclosure(name string, at int) atom {
	marks := strings.Fields(strings.ReplaceAll(p.word(name), ",", " "))
	p.option() // the colour and thickness of the marks
	xml := p.argument(name)
	for _, mark := range slices.Compact(slices.Sorted(slices.Values(marks))) {
		if enclosures[mark] == "" {
			return p.fail(at, "%s cannot draw %q; use one of %s", name, mark, strings.Join(slices.Sorted(maps.Keys(enclosures)), ", "))
		}
		xml = "<mrow" + classAttribute(enclosures[mark]) + ">" + xml + "</mrow>"
	}
	return atom{xml: xml}
}

// choice reads the forms for a display, running text and two depths of script, and keeps one.
func (p *parser) choice(name string, _ int) atom {
	display, text, script, _ := p.argument(name), p.argument(name), p.argument(name), p.argument(name)
	switch {
	case p.script:
		return atom{xml: script}
	case p.display:
		return atom{xml: display}
	}
	return atom{xml: text}
}

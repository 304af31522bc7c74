package tex

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

type parser struct {
	src   string
	pos   int
	depth int
	err   *Error
	tag   string // the MathML of a \tag that waits for the end of its line
	state
}

// state is what a group inherits and cannot change for what follows it.
type state struct {
	font    font
	display bool
	script  bool
	zoom    float64 // from a size such as \large, less 1
}

func (p *parser) skipSpace() {
	for p.pos < len(p.src) {
		if c := p.src[p.pos]; c == ' ' || c == '\n' || c == '\t' || c == '\r' {
			p.pos++
		} else if strings.HasPrefix(p.src[p.pos:], "\u3000") {
			p.pos += len("\u3000")
		} else {
			return
		}
	}
}

// peek returns the next token, a character or a command, or "" at the end.
func (p *parser) peek() string {
	p.skipSpace()
	return token(p.src[p.pos:])
}

// token returns the character or command with which s begins.
func token(s string) string {
	if s == "" {
		return ""
	}
	n := 0
	if s[0] == '\\' {
		for n = 1; n < len(s) && isLetter(s[n]); n++ {
		}
		if n > 1 {
			return s[:n]
		}
	}
	_, width := utf8.DecodeRuneInString(s[n:])
	return s[:n+width]
}

func (p *parser) next() string {
	t := p.peek()
	p.pos += len(t)
	return t
}

func (p *parser) accept(t string) bool {
	if p.peek() != t {
		return false
	}
	p.pos += len(t)
	return true
}

func isLetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }

func endsRow(t string) bool {
	switch t {
	case "", "}", "&", "$", `\\`, `\cr`, `\newline`, `\right`, `\middle`, `\end`:
		return true
	}
	return false
}

// formula reads the whole source. Lines parted by \\ are centred one above another.
func (p *parser) formula() []atom {
	atoms := p.row("")
	if t := p.peek(); t == `\\` || t == `\cr` || t == `\newline` {
		p.pos, p.tag = 0, ""
		atoms = []atom{p.table(environments["gathered"], nil)}
	}
	atoms = p.tagged(atoms)
	if p.peek() != "" {
		p.stray()
	}
	return atoms
}

// stray reports the next token, which ends something that was never begun.
func (p *parser) stray() atom {
	switch t := p.peek(); t {
	case "}":
		return p.fail(p.pos, `this } closes nothing; remove it, add the missing {, or write \} for a brace that shows`)
	case "&":
		return p.fail(p.pos, `& parts columns only directly inside an environment such as \begin{aligned}; write \& for the sign itself`)
	case "$":
		return p.fail(p.pos, `$ inside a formula; close the formula before it, or write \$ for a dollar sign`)
	case `\right`, `\middle`:
		return p.fail(p.pos, `%s has no \left in the same group; add \left. for an invisible one`, t)
	case `\end`:
		return p.fail(p.pos, `\end has no \begin in the same group; check the braces before it`)
	default:
		return p.fail(p.pos, `%s cannot start a new line here; close the brackets or the formula first`, t)
	}
}

// row reads atoms up to whatever ends a row, or up to the token stop.
func (p *parser) row(stop string) []atom { return p.rowAfter(make([]atom, 0, 4), stop) }

func (p *parser) rowAfter(atoms []atom, stop string) []atom {
	outer := p.state
	defer func() { p.state = outer }()
	for {
		t := p.peek()
		if endsRow(t) || t == stop {
			return spaced(atoms, p.script)
		}
		if t[0] == '\\' {
			if a, ok := p.declaration(t, stop); ok {
				atoms = append(atoms, a)
				continue
			}
			if _, ok := infixes[t]; ok {
				return []atom{p.infix(spaced(atoms, p.script), stop)}
			}
		}
		var base atom
		if t != "^" && t != "_" && t != "'" {
			base = p.atom(true)
		}
		atoms = append(atoms, p.scripts(base))
	}
}

// deeper counts one level of nesting, and reports whether it is allowed.
// The caller lowers p.depth again.
func (p *parser) deeper() bool {
	if p.depth++; p.depth > maxDepth {
		p.fail(p.pos, "the formula is nested more than %d deep; give its inner parts names of their own", maxDepth)
	}
	return p.err == nil
}

// atom reads one atom without its scripts. With runs set, a number or a word
// is one atom; otherwise it takes a single character, as \frac12 needs.
func (p *parser) atom(runs bool) atom {
	defer func() { p.depth-- }()
	if !p.deeper() {
		return atom{}
	}
	t := p.peek()
	at := p.pos
	if t == "{" {
		return group(p.braced())
	}
	p.pos += len(t)
	if t == "*" || t[0] != '\\' && !isLetter(t[0]) && !isDigit(t[0]) {
		return p.character(t, at, runs)
	}
	if t[0] == '\\' {
		return p.command(t, at)
	}
	if isDigit(t[0]) {
		if runs {
			p.skipDigits()
		}
		return atom{xml: "<mn>" + p.font.apply(p.src[at:p.pos]) + "</mn>"}
	}
	for runs && p.font == upright && p.pos < len(p.src) && isLetter(p.src[p.pos]) {
		p.pos++
	}
	return p.font.identifier(p.src[at:p.pos])
}

func (p *parser) skipDigits() {
	for s := p.src; p.pos < len(s); p.pos++ {
		if !isDigit(s[p.pos]) && (s[p.pos] != '.' || p.pos+1 == len(s) || !isDigit(s[p.pos+1])) {
			return
		}
	}
}

// character makes an atom of what is neither a command nor an ASCII letter or digit.
func (p *parser) character(t string, at int, runs bool) atom {
	if a, ok := symbols[t]; ok {
		return p.styled(a)
	}
	r, _ := utf8.DecodeRuneInString(t)
	switch {
	case r == '%':
		return p.fail(at, `%% starts a comment in TeX, which would hide the rest of the line; write \%% for a per cent sign, or give a comment a line of its own`)
	case r == '#':
		return p.fail(at, `# has no meaning in a formula; write \# for the sign itself`)
	case r == '¥':
		if p.pos < len(p.src) && isLetter(p.src[p.pos]) {
			return p.fail(at, `¥ is a yen sign, not a backslash; type \ to start a command, or write \text{¥} for the sign`)
		}
	case unicode.IsControl(r):
		return p.fail(at, "the formula holds the control character %U; remove it (in a quoted string, double each backslash)", r)
	case isWordRune(r):
		for _, r := range p.src[p.pos:] {
			if !isWordRune(r) || !runs && !unicode.IsMark(r) {
				break
			}
			p.pos += utf8.RuneLen(r)
		}
		return atom{xml: "<mtext>" + p.src[at:p.pos] + "</mtext>"}
	}
	return p.font.identifier(escape(t))
}

// isWordRune reports whether r is of a script that a formula can only mean as words.
func isWordRune(r rune) bool {
	return 0x3001 <= r && r <= 0xD7FF || unicode.In(r, unicode.Thai, unicode.Han)
}

// braced reads {…}.
func (p *parser) braced() []atom {
	at := p.pos
	p.pos++
	atoms := p.lines()
	p.closeBrace(at)
	return atoms
}

func (p *parser) closeBrace(openedAt int) {
	if p.peek() == "" {
		p.fail(openedAt, `this { is never closed; add the missing }, or write \{ for a brace that shows`)
	} else if !p.accept("}") {
		p.stray()
	}
}

// argumentRow reads one argument of the command or script sign called of.
func (p *parser) argumentRow(of string) []atom {
	t := p.peek()
	if t == "{" {
		return p.braced()
	}
	if endsRow(t) || t == "^" || t == "_" {
		p.fail(p.pos, "%s lacks an argument; put one after it, in braces", of)
		return nil
	}
	return []atom{p.atom(false)}
}

// argument reads one argument as one element.
func (p *parser) argument(of string) string { return group(p.argumentRow(of)).xml }

// small reads one argument that is set at the size of a script.
func (p *parser) small(of string) string {
	outer := p.state
	p.script, p.display = true, false
	xml := p.argument(of)
	p.state = outer
	return xml
}

// optional reads […] if it comes next, at the size of a script.
func (p *parser) optional() (xml string, ok bool) {
	if !p.accept("[") {
		return "", false
	}
	at, outer := p.pos-1, p.state
	p.script = true
	xml = group(p.row("]")).xml
	p.state = outer
	if !p.accept("]") {
		p.fail(at, "this [ is never closed; add the missing ]")
	}
	return xml, true
}

// word reads an argument that is a name or a length, not maths.
func (p *parser) word(of string) string {
	if p.accept("{") {
		for i, depth := p.pos, 1; i < len(p.src); i++ {
			switch p.src[i] {
			case '{':
				depth++
			case '}':
				depth--
			}
			if word := p.src[p.pos:i]; depth == 0 {
				p.pos = i + 1
				return strings.TrimSpace(word)
			}
		}
	}
	p.fail(p.pos, "%s needs an argument in braces; add {…} after it", of)
	return ""
}

// option reads […] if it comes next, as a word.
func (p *parser) option() string {
	if !p.accept("[") {
		return ""
	}
	word, _, ok := strings.Cut(p.src[p.pos:], "]")
	if !ok {
		p.fail(p.pos-1, "this [ is never closed; add the missing ]")
		return ""
	}
	p.pos += len(word) + 1
	return strings.TrimSpace(word)
}

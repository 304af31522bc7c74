package tex

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
)

// textStyles holds the class of each command whose argument is words.
var textStyles = map[string]string{
	`\text`: "", `\textrm`: "", `\textnormal`: "", `\mbox`: "",
	`\textbf`: "tx-bold", `\textit`: "tx-italic", `\textsf`: "tx-sans", `\texttt`: "tx-mono",
}

// textEscapes holds the commands that stand for a character among words.
var textEscapes = map[string]string{
	`\%`: "%", `\$`: "$", `\&`: "&amp;", `\#`: "#", `\_`: "_", `\{`: "{", `\}`: "}",
	`\ `: "\u00a0", `\,`: "\u2009", `\;`: "\u2005", `\quad`: "\u2003", `\qquad`: "\u2003\u2003",
	`\textbackslash`: `\`, `\ldots`: "…", `\dots`: "…", `\textdegree`: "°", `\:`: "\u2005", `\!`: "", `\S`: "§",
	`\textless`: "&lt;", `\textgreater`: "&gt;", `\textbar`: "|", `\textasciitilde`: "~", `\textasciicircum`: "^", `\textunderscore`: "_",
	`\textendash`: "–", `\textemdash`: "—", `\textbullet`: "•", `\texttimes`: "×", `\textpm`: "±", `\textmu`: "µ", `\textcelsius`: "℃",
	`\textyen`: "¥", `\textbaht`: "฿", `\texteuro`: "€", `\textsterling`: "£", `\textdollar`: "$",
	`\textdiv`: "÷", `\textminus`: "−", `\textohm`: "Ω", `\textperthousand`: "‰", `\textonehalf`: "½", `\textonequarter`: "¼", `\textthreequarters`: "¾",
	`\textonesuperior`: "¹", `\texttwosuperior`: "²", `\textthreesuperior`: "³", `\textperiodcentered`: "·", `\textellipsis`: "…", `\textasteriskcentered`: "∗",
	`\textleftarrow`: "←", `\textrightarrow`: "→", `\textuparrow`: "↑", `\textdownarrow`: "↓", `\textbraceleft`: "{", `\textbraceright`: "}",
	`\textquoteleft`: "‘", `\textquoteright`: "’", `\textquotedblleft`: "“", `\textquotedblright`: "”", `\textdagger`: "†", `\textdaggerdbl`: "‡",
	`\textsection`: "§", `\textparagraph`: "¶", `\textreferencemark`: "※", `\textnumero`: "№", `\textbigcircle`: "◯", `\textcent`: "¢", `\textwon`: "₩",
	`\textcopyright`: "©", `\textregistered`: "®", `\texttrademark`: "™",
}

// textAccents holds the combining mark of each accent among words, as in B\'ezier.
var textAccents = map[string]string{
	`\'`: "\u0301", "\\`": "\u0300", `\^`: "\u0302", `\"`: "\u0308", `\~`: "\u0303", `\=`: "\u0304", `\.`: "\u0307", `\u`: "\u0306", `\v`: "\u030c",
}

var accentedLetter = regexp.MustCompile(`^ *(?:(\pL)|\{(\pL)\})`)

// textDeclarations holds the class of each command that styles the rest of its group.
var textDeclarations = map[string]string{`\rm`: "", `\bf`: "tx-bold", `\it`: "tx-italic", `\sf`: "tx-sans", `\tt`: "tx-mono"}

// A textStyle is how words are set. Its attributes each begin with a space.
type textStyle struct{ class, colour, size string }

func (p *parser) text(name string, at int) atom {
	style := textStyle{class: textStyles[name]}
	if p.accept("{") {
		return p.words(name, style, "}")
	}
	if t := p.peek(); len(t) == 1 && (isLetter(t[0]) || isDigit(t[0])) {
		return style.set(p.next())
	}
	return p.fail(at, "%s needs its words in braces; add {…} after it", name)
}

func (s textStyle) set(words string) atom {
	return atom{xml: "<mtext" + classAttribute(s.class) + s.colour + s.size + ">" + words + "</mtext>"}
}

// words reads text, and the brace that closes it. With no brace to wait for, it reads to the end of a table's cell.
func (p *parser) words(within string, style textStyle, brace string) atom {
	if brace == "" {
		p.skipSpace()
	}
	var parts []atom
	var words strings.Builder
	flush := func() {
		if words.Len() > 0 {
			parts = append(parts, style.set(words.String()))
			words.Reset()
		}
	}
	restyle := func(s textStyle) {
		if s != style {
			flush()
			style = s
		}
	}
	var outer []textStyle
	for {
		at, t := p.pos, token(p.src[p.pos:])
		if len(outer) == 0 && (t == brace || brace == "" && t != "$" && endsRow(t)) {
			p.pos += len(brace)
			flush()
			return group(parts)
		}
		p.pos += len(t)
		class, isFont := textDeclarations[t]
		_, isText := textStyles[t]
		switch {
		case t == "":
			return p.fail(at, "the { after %s is never closed; add the missing }", within)
		case t == "{":
			outer = append(outer, style)
		case t == "}":
			restyle(outer[len(outer)-1])
			outer = outer[:len(outer)-1]
		case t == "%":
			return p.character(t, at, false)
		case strings.Contains(" \n\t\r~", t): // a browser drops plain spaces at the ends
			words.WriteString("\u00a0")
			p.skipSpace()
		case t == "$" || t == `\(`:
			flush()
			end := strings.Replace(t, "(", ")", 1)
			parts = append(parts, style.around(group(p.row(end))))
			if !p.accept(end) {
				return p.fail(at, `this %s inside %s is never closed; add %s, or write \$ for a dollar sign`, t, within, end)
			}
		case isFont:
			restyle(textStyle{class, style.colour, style.size})
			p.skipSpace()
		case sizes[t] != 0:
			restyle(textStyle{style.class, style.colour, fmt.Sprintf(` mathsize="%.3gem"`, sizes[t]/(1+p.zoom))})
			p.skipSpace()
		case t == `\color`:
			restyle(textStyle{style.class, " " + inColour(p.colour(t)), style.size})
		case t == `\textcolor` || t == `\underline`:
			flush()
			parts = append(parts, p.markedWords(t, style))
		case isText || t == `\hspace` || t == `\boxed`:
			flush()
			p.pos = at
			parts = append(parts, style.around(p.atom(false)))
		default:
			words.WriteString(p.textCharacter(t, at, within))
		}
	}
}

// verbatim reads \verb|…|, in which any character may stand for the bars.
func (p *parser) verbatim(name string, at int) atom {
	mark := p.next()
	words, _, closed := strings.Cut(p.src[p.pos:], mark)
	if mark == "" || !closed || strings.ContainsFunc(words, unicode.IsControl) {
		return p.fail(at, `%s needs its words on one line, between two of the same sign, as in \verb|a_b|`, name)
	}
	p.pos += len(words) + len(mark)
	return textStyle{class: "tx-mono"}.set(strings.ReplaceAll(escape(words), " ", "\u00a0"))
}

// around gives something that stands among words their colour and size.
func (s textStyle) around(a atom) atom {
	if s.colour+s.size == "" {
		return a
	}
	return atom{xml: "<mrow" + s.colour + s.size + ">" + a.xml + "</mrow>"}
}

// markedWords reads the arguments of \textcolor or \underline among words.
func (p *parser) markedWords(name string, style textStyle) atom {
	defer func() { p.depth-- }()
	if name == `\textcolor` {
		style.colour = " " + inColour(p.colour(name))
	}
	if !p.deeper() || !p.accept("{") {
		return p.fail(p.pos, "%s needs its words in braces; add {…} after it", name)
	}
	return atom{xml: wrappers[name][0] + p.words(name, style, "}").xml + wrappers[name][1]}
}

func (p *parser) textCharacter(t string, at int, within string) string {
	s, ok := textEscapes[t]
	switch {
	case ok && isLetter(t[1]):
		p.skipSpace()
	case ok:
	case textAccents[t] != "" && accentedLetter.MatchString(p.src[p.pos:]):
		m := accentedLetter.FindStringSubmatch(p.src[p.pos:])
		s, p.pos = m[1]+m[2]+textAccents[t], p.pos+len(m[0])
	case t[0] == '\\':
		p.fail(at, "%s cannot stand inside %s{…}; close the braces before it", t, within)
	case unicode.IsControl(rune(t[0])) && len(t) == 1:
		p.character(t, at, false)
	default:
		s = escape(t)
	}
	return s
}

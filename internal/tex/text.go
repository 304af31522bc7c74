package tex

import (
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
	`\textbackslash`: `\`, `\ldots`: "…", `\dots`: "…", `\textdegree`: "°",
}

func (p *parser) text(name string, at int) atom {
	if !p.accept("{") {
		return p.fail(at, "%s needs its words in braces; add {…} after it", name)
	}
	open := "<mtext" + classAttribute(textStyles[name]) + ">"
	var parts []atom
	var words strings.Builder
	flush := func() {
		if words.Len() > 0 {
			parts = append(parts, atom{xml: open + words.String() + "</mtext>"})
			words.Reset()
		}
	}
	for depth := 1; depth > 0; {
		at, t := p.pos, token(p.src[p.pos:])
		p.pos += len(t)
		switch t {
		case "":
			return p.fail(at, "the { after %s is never closed; add the missing }", name)
		case "{":
			depth++
		case "}":
			depth--
		case "%":
			return p.character(t, at, false)
		case " ", "\n", "\t", "\r", "~": // a browser drops plain spaces at the ends
			words.WriteString("\u00a0")
			p.skipSpace()
		case "$":
			flush()
			parts = append(parts, group(p.row("")))
			if !p.accept("$") {
				return p.fail(at, `this $ inside %s is never closed; add another, or write \$ for a dollar sign`, name)
			}
		default:
			if _, ok := textStyles[t]; ok {
				flush()
				p.pos = at
				parts = append(parts, p.atom(false))
			} else {
				words.WriteString(p.textCharacter(t, at, name))
			}
		}
	}
	flush()
	return group(parts)
}

func (p *parser) textCharacter(t string, at int, within string) string {
	s, ok := textEscapes[t]
	switch {
	case ok && isLetter(t[1]):
		p.skipSpace()
	case ok:
	case t[0] == '\\':
		p.fail(at, "%s cannot stand inside %s{…}; close the braces before it", t, within)
	case unicode.IsControl(rune(t[0])) && len(t) == 1:
		p.character(t, at, false)
	default:
		s = escape(t)
	}
	return s
}

package tex

import (
	"strings"
	"unicode/utf8"
)

// A font is one of Unicode's mathematical alphabets, which is how MathML Core
// asks for bold or script letters.
type font uint8

const (
	automatic font = iota // letters in italic, as a browser sets them
	upright
	bold
	italic
	boldItalic
	script
	fraktur
	blackboard
	sans
	mono
)

var fonts = map[string]font{
	`\mathnormal`: automatic, `\mathrm`: upright, `\mathbf`: bold, `\mathit`: italic,
	`\boldsymbol`: boldItalic, `\bm`: boldItalic, `\mathcal`: script, `\mathscr`: script,
	`\mathfrak`: fraktur, `\mathbb`: blackboard, `\mathsf`: sans, `\mathtt`: mono,
}

var fontDeclarations = map[string]font{
	`\rm`: upright, `\bf`: bold, `\it`: italic, `\mit`: automatic, `\cal`: script, `\scr`: script, `\frak`: fraktur, `\sf`: sans, `\tt`: mono,
}

// alphabets holds where each font has its A, its 0 and its capital alpha, if it has them.
var alphabets = [...]struct{ latin, digits, greek rune }{
	bold: {0x1D400, 0x1D7CE, 0x1D6A8}, italic: {0x1D434, 0, 0x1D6E2}, boldItalic: {0x1D468, 0x1D7CE, 0x1D71C},
	script: {0x1D49C, 0, 0}, fraktur: {0x1D504, 0, 0}, blackboard: {0x1D538, 0x1D7D8, 0},
	sans: {0x1D5A0, 0x1D7E2, 0}, mono: {0x1D670, 0x1D7F6, 0},
}

// elsewhere pairs the letters that Unicode had before its alphabets, which
// have holes in their places, with those older characters.
var elsewhere = [len(alphabets)]string{
	italic: "hℎ", script: "BℬEℰFℱHℋIℐLℒMℳRℛeℯgℊoℴ", fraktur: "CℭHℌIℑRℜZℨ", blackboard: "CℂHℍNℕPℙQℚRℝZℤ",
}

func (f font) apply(s string) string {
	if f <= upright {
		return s
	}
	a := alphabets[f]
	return strings.Map(func(r rune) rune {
		if _, after, ok := strings.Cut(elsewhere[f], string(r)); ok && r < utf8.RuneSelf {
			r, _ = utf8.DecodeRuneInString(after)
			return r
		}
		switch {
		case 'A' <= r && r <= 'Z':
			return a.latin + r - 'A'
		case 'a' <= r && r <= 'z':
			return a.latin + 26 + r - 'a'
		case '0' <= r && r <= '9' && a.digits != 0:
			return a.digits + r - '0'
		case 'Α' <= r && r <= 'Ω' && a.greek != 0:
			return a.greek + r - 'Α'
		case 'α' <= r && r <= 'ω' && a.greek != 0:
			return a.greek + 26 + r - 'α'
		}
		return r
	}, s)
}

const uprightOpen = `<mi mathvariant="normal">`

func (f font) identifier(s string) atom {
	if f == upright && utf8.RuneCountInString(s) == 1 {
		// The row keeps Firefox from spacing the letter as a function's name.
		return atom{xml: "<mrow>" + uprightOpen + s + "</mi></mrow>"}
	}
	return atom{xml: "<mi>" + f.apply(s) + "</mi>"}
}

// styled sets a symbol in the current font, if it is a Greek letter.
func (p *parser) styled(a atom) atom {
	if p.font == automatic || a.class != ordinary {
		return a
	}
	if r, _ := utf8.DecodeLastRuneInString(strings.TrimSuffix(a.xml, "</mi>")); 'Α' <= r && r <= 'ω' {
		return p.font.identifier(string(r))
	}
	return a
}

func (p *parser) fontCommand(name string, _ int) atom { return p.inFont(fonts[name], name) }

func (p *parser) inFont(f font, of string) atom {
	outer := p.font
	p.font = f
	a := group(p.argumentRow(of))
	p.font = outer
	return a
}

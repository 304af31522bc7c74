package typed

import (
	"regexp"
	"strings"
	"unicode"

	"example.com/dotcross/internal/fold"
)

// plain returns the ASCII character that r stands for, -1 if r is invisible, or else r.
// Unicode's own NFKC will not do: it turns 2² into 22 and leaves the minus sign alone.
func plain(r rune) rune {
	switch r = fold.ASCII(r); {
	case r == '\r' || r == '\n' || r == '\u2028':
		return '\n'
	case unicode.IsSpace(r):
		return ' '
	case unicode.Is(unicode.Cf, r):
		return -1
	}
	switch r {
	case '−', '‐', '‑', '‒', '–', '—', '―', 'ー', 'ｰ', '﹣', '─', '˗':
		return '-'
	case '×', '✕', '⋅', '∙', '∗':
		return '*'
	case '÷', '⁄', '∕':
		return '/'
	case '、', '､':
		return ','
	case '。', '｡':
		return '.'
	case '′', '’', '‘', '´':
		return '\''
	case '≈', '≒':
		return '='
	case '「', '｢', '【', '〔', '⟨', '〈':
		return '['
	case '」', '｣', '】', '〕', '⟩', '〉':
		return ']'
	case 'º', '˚', '゜', 'ᵒ':
		return '°'
	}
	return r
}

var (
	// The comma of a Japanese list is never a decimal comma, so it gets a space.
	listCommas   = strings.NewReplacer("、", ", ", "､", ", ")
	otherSpelled = strings.NewReplacer(`\left`, "", `\right`, "", `\sqrt`, "√", `\dfrac`, `\frac`, `\times`, "*", `\cdot`, "*",
		`\%`, "%", "ル-ト", "√", "″", "''", "**", "^", "ᵀ", "^T", "度", "°", "องศา", "°")
	rootWord     = regexp.MustCompile(`(?i)sqrt`)
	superscripts = regexp.MustCompile(`[⁺⁻]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+`)
	lowered      = strings.NewReplacer("⁺", "+", "⁻", "-", "⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9")
)

// normalise rewrites s with one spelling for each symbol.
func normalise(s string) string {
	text := strings.TrimSpace(strings.Map(plain, listCommas.Replace(s)))
	// An apostrophe or ="…" is how people keep a spreadsheet from changing a cell.
	text = strings.TrimPrefix(text, "'")
	for _, wrap := range [][2]string{{`="`, `"`}, {"$", "$"}} {
		if inner, ok := strings.CutPrefix(text, wrap[0]); ok && strings.HasSuffix(inner, wrap[1]) {
			text = strings.TrimSuffix(inner, wrap[1])
		}
	}
	text = rootWord.ReplaceAllString(otherSpelled.Replace(text), "√")
	text = superscripts.ReplaceAllStringFunc(text, func(power string) string { return "^(" + lowered.Replace(power) + ")" })
	if !strings.HasSuffix(text, "..") && text != "." { // a full stop, but not the dots of 0.333...
		text = strings.TrimSuffix(text, ".")
	}
	return strings.TrimSpace(text)
}

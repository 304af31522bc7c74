package markdown

import (
	"strings"
	"unicode"
)

// Escape returns Markdown that shows text as it is, on one line, wherever
// words may stand: in a paragraph, a heading, a list item or a table's cell.
func Escape(text string) string {
	text = strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text))
	afterDigits := len(text) - len(strings.TrimLeft(text, "0123456789"))
	var b strings.Builder
	for i, r := range text {
		startsBlock := i == 0 && strings.ContainsRune("-+=:", r) ||
			i == afterDigits && i > 0 && (r == '.' || r == ')') && (i+1 == len(text) || text[i+1] == ' ')
		startsMaths := r == '(' && i > 0 && text[i-1] == '\\'
		if startsBlock || startsMaths || strings.ContainsRune("\\`*_[]<>&$|~#", r) {
			b.WriteByte('\\')
		}
		b.WriteRune(r)
	}
	return b.String()
}

package prob

import (
	"slices"
	"strings"
	"unicode"
)

// A token is a number, a word or a sign, in plain lower-case ASCII.
// The last token of an expression has no text.
type token struct {
	text   string
	column int // counted in characters, from 1
}

func (t token) isNumber() bool { return t.text != "" && inNumber(rune(t.text[0])) }

func inNumber(r rune) bool { return '0' <= r && r <= '9' || r == '.' }
func inWord(r rune) bool   { return 'a' <= r && r <= 'z' }

// plain returns the ASCII character that r stands for on a Japanese or Thai
// keyboard, or in typeset text. Unicode's own folding would not do: it reads
// 2² as 22, and leaves the dashes alone.
func plain(r rune) rune {
	switch {
	case '！' <= r && r <= '～':
		r += '!' - '！'
	case '๐' <= r && r <= '๙':
		return r - '๐' + '0'
	case strings.ContainsRune("−ーｰ‐‑–—", r):
		return '-'
	case r == '×':
		return '*'
	case r == '÷':
		return '/'
	case r == '、':
		return ','
	case unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff':
		return ' '
	}
	if 'A' <= r && r <= 'Z' {
		r += 'a' - 'A'
	}
	return r
}

// scan cuts text into tokens. What it does not know becomes a token of one
// character, for the parser to refuse.
func scan(text string) []token {
	runes := []rune(strings.Map(plain, text))
	var tokens []token
	var end int
	for start := 0; start < len(runes); start = end {
		end = start + 1
		switch first := runes[start]; {
		case first == ' ':
			continue
		case inNumber(first), inWord(first):
			for end < len(runes) && (inNumber(first) && inNumber(runes[end]) || inWord(first) && inWord(runes[end])) {
				end++
			}
		case end < len(runes) && slices.Contains([]string{"//", "<=", ">=", "==", "!="}, string(runes[start:end+1])):
			end++
		}
		tokens = append(tokens, token{usualSpelling(string(runes[start:end])), start + 1})
	}
	return append(tokens, token{"", len(runes) + 1})
}

func usualSpelling(text string) string {
	switch text {
	case "≥", "≧":
		return ">="
	case "≤", "≦":
		return "<="
	case "≠":
		return "!="
	case "==":
		return "="
	case "x":
		return "*"
	case "k":
		return "kh"
	}
	return text
}

// spell writes tokens out again, with spaces only around comparisons and after commas.
func spell(tokens []token) string {
	var b strings.Builder
	for _, t := range tokens {
		switch {
		case operator(t.text).compares():
			b.WriteString(" " + t.text + " ")
		case t.text == ",":
			b.WriteString(", ")
		default:
			b.WriteString(t.text)
		}
	}
	return b.String()
}

package prob

import (
	"slices"
	"strings"
	"unicode"
)

// A scanner reads an expression as plain lower-case text, and writes it out again
// with regular spacing. It cuts out a token only when asked, because letters run
// together: 4dFkh2 is d, F and kh, while def is a name.
type scanner struct {
	runes   []rune
	at      int
	spelled []string
}

func newScanner(text string) scanner {
	runes := []rune(text)
	for i, r := range runes {
		// After kana a long-vowel mark is a letter, as in ダメージ. Elsewhere it was typed for a minus.
		if i == 0 || !strings.ContainsRune("ーｰ", r) || !unicode.In(runes[i-1], unicode.Katakana, unicode.Hiragana) && !strings.ContainsRune("ﾞﾟ", runes[i-1]) {
			runes[i] = plain(r)
		}
	}
	return scanner{runes: runes}
}

func isDigit(r rune) bool  { return '0' <= r && r <= '9' }
func inNumber(r rune) bool { return isDigit(r) || r == '.' }
func inWord(r rune) bool   { return r == '_' || unicode.IsLetter(r) || unicode.IsMark(r) }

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
	case r == '。':
		return '.'
	case unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff':
		return ' '
	}
	return unicode.ToLower(r)
}

// A token is a number, a word or a sign. At the end of an expression it has no text.
type token struct {
	text   string
	column int // counted in characters, from 1
	length int // as typed
}

func (t token) isNumber() bool { return t.text != "" && inNumber(rune(t.text[0])) }
func (t token) isWord() bool   { return t.text != "" && inWord([]rune(t.text)[0]) }

// start returns the token that is the start of t's text, which must be as typed.
func (t token) start(text string) token { return token{text, t.column, len([]rune(text))} }

// peek returns the next token. A word takes in any digits that follow it.
// What the scanner does not know is a token of one character, for the parser to refuse.
func (s *scanner) peek() token { return s.tokenAt(s.at) }

func (s *scanner) after(t token) token { return s.tokenAt(t.column - 1 + t.length) }

func (s *scanner) tokenAt(start int) token {
	for start < len(s.runes) && s.runes[start] == ' ' {
		start++
	}
	if start == len(s.runes) {
		return token{column: start + 1}
	}
	end := start + 1
	switch first := s.runes[start]; {
	case inNumber(first):
		for end < len(s.runes) && inNumber(s.runes[end]) {
			end++
		}
	case inWord(first):
		for end < len(s.runes) && (inWord(s.runes[end]) || isDigit(s.runes[end])) {
			end++
		}
	case first == '!' && strings.HasPrefix(string(s.runes[end:]), "=="): // 3d6!==7 explodes
	case end < len(s.runes) && slices.Contains([]string{"//", "<=", ">=", "==", "!="}, string(s.runes[start:end+1])):
		end++
	}
	return token{usualSpelling(string(s.runes[start:end])), start + 1, end - start}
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
	}
	return text
}

// pass moves past a token, and writes it out as spelling.
func (s *scanner) pass(t token, spelling string) {
	s.at = t.column - 1 + t.length
	s.spelled = append(s.spelled, spelling)
}

// take moves past the next token if it is one of texts. It is written out with
// spaces only around a comparison, and after a comma or a semicolon.
func (s *scanner) take(texts ...string) (token, bool) {
	t := s.peek()
	switch {
	case !slices.Contains(texts, t.text):
		return t, false
	case operator(t.text).compares():
		s.pass(t, " "+t.text+" ")
	case t.text == "," || t.text == ";":
		s.pass(t, t.text+" ")
	default:
		s.pass(t, t.text)
	}
	return t, true
}

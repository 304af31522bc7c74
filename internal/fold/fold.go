// Package fold removes the differences that a Japanese or Thai keyboard makes to what someone types.
package fold

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// Key returns text with no spaces, in lower case and in each character's usual
// width, for comparing two spellings: "Ａ　１" gives "a1", and "ｱ" gives "ア".
// It composes nothing, so "ｶﾞ" gives カ and a combining mark, not ガ.
func Key(text string) string {
	return strings.ToLower(strings.Join(strings.Fields(width.Fold.String(text)), ""))
}

// Narrow returns the ASCII character of which r is the full-width form, or else r.
// Unlike Key it leaves half-width katakana and signs such as ￥ as they were typed.
func Narrow(r rune) rune {
	if folded := width.LookupRune(r).Folded(); 0 < folded && folded < utf8.RuneSelf {
		return folded
	}
	return r
}

// ASCII is Narrow that also turns a Thai digit into an ASCII one.
func ASCII(r rune) rune {
	if '๐' <= r && r <= '๙' {
		return r - '๐' + '0'
	}
	return Narrow(r)
}

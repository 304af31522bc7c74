package fold

import (
	"testing"
	"unicode"
)

// Ids are stored as ASCII gives them, so a new table in x/text must not change any character's result.
func TestOnlyFullWidthASCIIAndThaiDigitsChange(t *testing.T) {
	t.Parallel()
	// Reference: the Unicode code charts. U+FF01 to U+FF5E repeat U+0021 to U+007E, and the Thai digits start at U+0E50.
	for r := range rune(unicode.MaxRune + 1) {
		narrow, ascii := r, r
		switch {
		case 0xFF01 <= r && r <= 0xFF5E:
			narrow, ascii = r-0xFEE0, r-0xFEE0
		case r == 0x3000:
			narrow, ascii = ' ', ' '
		case 0x0E50 <= r && r <= 0x0E59:
			ascii = r - 0x0E50 + '0'
		}
		if Narrow(r) != narrow || ASCII(r) != ascii {
			t.Fatalf("%U: Narrow gives %U and ASCII %U, want %U and %U", r, Narrow(r), ASCII(r), narrow, ascii)
		}
	}
}

func TestKey(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		" Ａ\u3000１\tb ": "a1b",
		"ﾀﾅｶ":           "タナカ",
		"ｶﾞ":            "カ\u3099",
		"x²":            "x²",
		"น้ำ":           "น้ำ", // SARA AM stays one character
	} {
		if got := Key(text); got != want {
			t.Errorf("Key(%+q) = %+q, want %+q", text, got, want)
		}
	}
}

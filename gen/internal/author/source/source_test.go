package source

import (
	"strings"
	"testing"
)

func TestEveryUnicodeFormGivesTheSameText(t *testing.T) {
	t.Parallel()
	// Reference: あ is U+3042, and 𠮷 is U+20BB7, which UTF-16 writes as D842 DFB7.
	const want = "あ\n𠮷\uFFFD"
	for form, data := range map[string]string{
		"UTF-8":             want,
		"UTF-8 with a mark": "\uFEFFあ\r\n𠮷\uFFFD",
		"UTF-16LE":          "\xff\xfe\x42\x30\r\x00\n\x00\x42\xd8\xb7\xdf\xfd\xff",
		"UTF-16BE":          "\xfe\xff\x30\x42\x00\r\xd8\x42\xdf\xb7\xff\xfd",
	} {
		if got, err := Decode("p.md", []byte(data)); got != want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", form, got, err, want)
		}
	}
}

func TestOtherEncodingsAreRefusedAtTheirLine(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ form, data, want string }{
		{"Shift_JIS", "a\r\n\x82\xa0", "p.md:2: "},
		{"Shift_JIS after a UTF-8 mark", "\uFEFFa\n\uFFFD\n\x82\xa0", "p.md:3: "},
		{"UTF-16 with no mark", "a\x00\n\x00", "p.md:1: "},
		{"UTF-32", "\xff\xfe\x00\x00a\x00\x00\x00", "p.md:1: "},
	} {
		if _, err := Decode("p.md", []byte(c.data)); err == nil || !strings.HasPrefix(err.Error(), c.want+"this line is not UTF-8") {
			t.Errorf("%s: got %v, want a refusal at %s", c.form, err, c.want)
		}
	}
}

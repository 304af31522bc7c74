package roster

import (
	"slices"
	"strings"
	"unicode"

	"example.com/dotcross/internal/spreadsheet"
)

// name puts a student's name together: family name first in Japanese, Chinese
// and Korean script, and last in any other.
func (l layout) name(row spreadsheet.Row) string {
	text := func(r role) string { return l.text(row, r) }
	var whole string
	for i := l.column[name]; i < l.nameEnd; i++ {
		if slices.Contains(thaiTitles, whole) {
			whole += row.Cell(i).Text
		} else {
			whole = join(" ", whole, row.Cell(i).Text)
		}
	}
	if l.withReading {
		whole = withoutReading(whole)
	}
	first, last := text(given), text(family)
	switch {
	case whole == "":
	case l.column[given] < 0 && !hasFamilyName(whole, last):
		first = whole // "Name" beside "Surname" is the given name
	default:
		return withTitle(text(title), whole)
	}
	if eastAsian(first + last) {
		return join(" ", last, first, text(middle))
	}
	return withTitle(text(title), join(" ", first, text(middle), last))
}

func hasFamilyName(whole, family string) bool {
	return strings.HasSuffix(whole, " "+family) || eastAsian(whole) && strings.HasPrefix(whole, family) || strings.HasPrefix(whole, family+",")
}

var thaiTitles = []string{"นาย", "นาง", "นางสาว", "น.ส.", "เด็กชาย", "เด็กหญิง", "ด.ช.", "ด.ญ."}

// withTitle joins a Thai title to the name, with no space, as Thai writes it.
func withTitle(title, name string) string {
	switch {
	case name == "" || strings.HasPrefix(name, title):
		return name
	case strings.ContainsFunc(name, func(r rune) bool { return unicode.Is(unicode.Thai, r) }):
		return title + name
	}
	return title + " " + name
}

func eastAsian(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool {
		return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul)
	})
}

func join(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}

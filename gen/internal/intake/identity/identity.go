// Package identity gives the forms in which two spellings of a student's id, name or class can be compared.
package identity

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.com/dotcross/internal/fold"
)

// Fold returns text in lower case, with each character in its usual width and each digit and dash in ASCII.
func Fold(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Pd, r), r == '−':
			return '-'
		case unicode.Is(unicode.Cf, r):
			return -1
		}
		return unicode.ToLower(fold.ASCII(r))
	}, norm.NFKC.String(text))
}

// Class returns the form of a class's name.
func Class(class string) string { return strings.Join(strings.Fields(Fold(class)), "") }

var wholeNumber = regexp.MustCompile(`^'?0*(\d+)(?:[.,]0+)?$`)

// ID returns the form of a student's id. A spreadsheet drops leading zeros, so 007, ７ and 7.0 are all 7. A roster whose
// numbers start again in each class has the class put before them, so 2A-07 in the class 2A is 7 too.
func ID(id, class string) string {
	id = strings.ReplaceAll(Class(id), "ー", "-") // which a Japanese keyboard types for a hyphen
	if seat, ok := strings.CutPrefix(id, strings.ReplaceAll(Class(class), "ー", "-")+"-"); ok && class != "" && seat != "" {
		id = seat
	}
	return wholeNumber.ReplaceAllString(id, "$1")
}

// IsSeat reports whether the form of an id is so short that another class may well have it too.
func IsSeat(id string) bool { return len(id) <= 3 && id != "" && strings.Trim(id, "0123456789") == "" }

// thaiTitle matches the title before a Thai name, which changes on a fifteenth birthday.
var thaiTitle = regexp.MustCompile(`^\s*(?:นางสาว|นาย|นาง|น\.ส\.|เด็กชาย|เด็กหญิง|ด\.ช\.|ด\.ญ\.)`)

// Words returns the runs of letters and digits in folded text.
func Words(text string) []string {
	return strings.FieldsFunc(Fold(text), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) })
}

// NameWords returns the Words of a name, without a Thai title.
func NameWords(name string) []string { return Words(thaiTitle.ReplaceAllString(name, "")) }

// A Name is the form of a student's name. The zero Name is that of none.
type Name struct{ joined, sorted string }

// NameOf returns the form of a name.
func NameOf(name string) Name {
	words := NameWords(name)
	if len(words) == 0 { // signs alone
		words = strings.Fields(name)
	}
	return Name{strings.Join(words, ""), strings.Join(slices.Sorted(slices.Values(words)), " ")}
}

// Same reports whether two names differ only in their spaces and signs, or only in the order of their words.
func (n Name) Same(other Name) bool { return n.joined == other.joined || n.sorted == other.sorted }

// Keys returns texts of which two names that are the Same share at least one.
func (n Name) Keys() []string { return []string{n.joined, " " + n.sorted} }

var digitsOrOther = regexp.MustCompile(`\d+|\D+`)

// Compare orders texts as a person would, with week2 before week10.
func Compare(a, b string) int {
	runs := func(text string) []string { return digitsOrOther.FindAllString(Fold(text), -1) }
	return cmp.Or(slices.CompareFunc(runs(a), runs(b), func(x, y string) int {
		if isDigit := func(s string) bool { return s[0] >= '0' && s[0] <= '9' }; !isDigit(x) || !isDigit(y) {
			return strings.Compare(x, y)
		}
		x, y = strings.TrimLeft(x, "0"), strings.TrimLeft(y, "0")
		return cmp.Or(cmp.Compare(len(x), len(y)), strings.Compare(x, y))
	}), strings.Compare(a, b))
}

var savedAsNumber = regexp.MustCompile(`^'?(\d+)(?:[.,]0+)?$`)

// Plain returns an id as a school's own systems have it: in ASCII, with its zeros, and without what a spreadsheet has added.
func Plain(id string) string {
	return savedAsNumber.ReplaceAllString(strings.Map(fold.ASCII, strings.TrimSpace(id)), "$1")
}

var rounded = regexp.MustCompile(`^\d(?:[.,]\d+)?[eE]\+\d+$`)

// IsRounded reports whether a spreadsheet has made an id into the like of 2.03E+11, which many students then share.
func IsRounded(id string) bool { return rounded.MatchString(id) }

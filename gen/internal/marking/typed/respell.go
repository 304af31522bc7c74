package typed

import (
	"regexp"
	"strings"

	"example.com/dotcross/mathkit/exact"
)

// term matches one side of a fraction in words: 3, √3, 2√3, or anything in brackets.
const term = `((?:\d+(?:\.\d+)?)?√?\d+(?:\.\d+)?|\(.+\))`

// A respelling turns one usual way to write a number into the way that the parser reads.
type respelling struct {
	from *regexp.Regexp
	to   string
}

var respellings = []respelling{
	{regexp.MustCompile(` ?(?:です|である|ครับ|ค่ะ)$`), ""},
	{regexp.MustCompile(`^(?i:minus |negative |マイナス|ลบ|ติดลบ) ?`), "-"},
	{regexp.MustCompile(`(?i:root|รูท|รูต|ราก) ?([\d(])`), "√$1"},
	{regexp.MustCompile(`^ร้อยละ ?(.+)$`), "$1%"},
	{regexp.MustCompile(`^(-?) ?` + term + ` ?(?:分の|ぶんの) ?(-?)` + term + `$`), "$1($3$4)/($2)"},
	{regexp.MustCompile(`^(-?) ?(?:เศษ ?)?` + term + ` ?(?:ส่วน|ใน| over | in | out of ) ?` + term + `$`), "$1($2)/($3)"},
	// A letter or a dot is a times sign only where it can be nothing else.
	{regexp.MustCompile(`(\d) ?[xX·・･] ?(10\^|√)`), "$1*$2"},
	{regexp.MustCompile(`([\d)]) [xX] ([\d(])`), "$1*$2"},
	{regexp.MustCompile(`\^\{?\\circ\}?`), "°"},
}

var (
	groupedDigits = regexp.MustCompile(`^-?[1-9]\d{0,2}(?:(?: \d{3})+|(?:'\d{3})+|(?:_\d{3})+)(?:\.\d+)?(?:$| ?[^\d,. '_/])`)
	digitGroup    = regexp.MustCompile(`[ '_](\d{3})`)
	myriads       = regexp.MustCompile(`^(?:(\d{1,9}(?:\.\d{1,4})?)万)?(?:(\d)千)?(\d{0,4})(\p{L}.*)?$`)
	floatSuffix   = regexp.MustCompile(`(\d)\.?[fF]\b`)
	pointedFloat  = regexp.MustCompile(`(\.\d+)[fF]\b`)
)

// respell rewrites fractions in words, thousands in groups, and the f of a float in C or C#.
// In a blank with a unit, 2f may be two frames, and so stays.
func respell(text string, unitless bool) string {
	if strings.Trim(text, "0123456789.+-*/()√") == "" {
		return text
	}
	for _, r := range respellings {
		text = r.from.ReplaceAllString(text, r.to)
	}
	if groupedDigits.MatchString(text) {
		text = digitGroup.ReplaceAllString(text, "$1")
	}
	if m := myriads.FindStringSubmatch(text); m != nil && m[1]+m[2] != "" {
		var n exact.Number
		for i, scale := range []int64{10000, 1000, 1} {
			part, _ := exact.Parse("0" + m[i+1]) // only digits matched
			n = n.Add(part.Mul(exact.Int(scale)))
		}
		text = n.String() + m[4]
	}
	if unitless {
		return floatSuffix.ReplaceAllString(text, "$1")
	}
	return pointedFloat.ReplaceAllString(text, "$1")
}

package markdown

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
)

// StrayDollars returns a warning for each paragraph, heading or cell in which a $ seems
// to lack its partner, so that prose is set as maths or maths as prose, or in which TeX stands
// between \( and \), which Markdown takes for plain brackets. Prices are no fault.
func StrayDollars(src string, opt Options) []*Error {
	src = strings.TrimPrefix(src, byteOrderMark)
	if !strings.Contains(src, "$") && !strings.Contains(src, `\(`) && !strings.Contains(src, `\[`) {
		return nil
	}
	doc, err := parse(src, opt.RawHTML)
	if err != nil {
		return nil
	}
	var warnings []*Error
	lines, told := lineCounter{src: src}, false
	for _, n := range descendants(doc.root) {
		at, message := -1, ""
		switch n := n.(type) {
		case *mathSpan:
			if told = told || n.unclosed; !told && n.open[0] == '$' && swallowsProse(&n.formula, src) {
				at, message = n.start, fmt.Sprintf(`the formula %s%.60s%[1]s seems to hold prose; add the missing %[1]s, or put the words in \text{…}, or write \$ for a dollar sign`,
					n.open, strings.ReplaceAll(n.content(src), "\n", " "))
			}
		case *ast.Text:
			if i := n.Value.Index(); !told {
				at, message = leftoverDollar(src, i.Start, i.Stop), `a $ has no partner, and is shown as it is; add the missing $, or write \$ for a dollar sign`
				if bracket := bracketedTeX(src, i.Start, i.Stop); at < 0 && bracket >= 0 {
					at, message = bracket, src[bracket:bracket+2]+` is only a bracket in Markdown; put a formula between $ and $, or a display between $$ and $$`
				}
			}
		case ast.BlockNode:
			told = false
		}
		if at >= 0 {
			warnings, told = append(warnings, &Error{lines.at(at), message}), true
		}
	}
	return warnings
}

const unspaced = `\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}ー`

var (
	// namesAndWords matches the parts of a formula in which words are at home.
	namesAndWords = regexp.MustCompile(`(?:\\(?:text[a-z]*|[mhf]box|math[a-z]+|operatorname\*?|emph|begin|end|label|tag\*?|[a-z]*color[a-z]*|Declare[A-Za-z]+\*?)|[_^])` +
		`(?:\s*\{(?:[^{}]|\{[^{}]*\})*\})+|\\[A-Za-z]+|\\.|%.*`)
	// A word has a vowel, unlike most products of variables. A sentence has several in a row, or a Japanese full stop.
	sentence = regexp.MustCompile(`(?:^|\s)(?:` + word + `[,.:]?\s+(?:a )?){2}` + word + `(?:$|[\s,.:?])|[` + unspaced + `]。`)
	// Prose that a formula has swallowed ends where the next formula was to begin, or begins where one was to end.
	endsInWord    = regexp.MustCompile(`(?:(?:^|\s)[A-Za-z][a-z]+[,.:;]?\s+\(?|[` + unspaced + `][\s、，（「(]*)$`)
	beginsInWord  = regexp.MustCompile(`^(?:[,.:;]?\s+[A-Za-z][a-z]+(?:\s|$)|\s*[` + unspaced + `、。])`)
	beginsInMaths = regexp.MustCompile(`^(?:[A-Za-z0-9\\]|[-(|][A-Za-z0-9\\])`)
	endsInMaths   = regexp.MustCompile(`[A-Za-z0-9}')]$`)
	onlyWords     = regexp.MustCompile(`^[^=+<>/^_\\]*$`)
)

const word = `(?:[A-Za-z][a-z]*[aeiou][a-z]*|[AEIOUaeiou][a-z]+)`

// holdsProse reports whether a sentence stands in a formula outside \text.
func holdsProse(tex string) bool {
	return sentence.MatchString(namesAndWords.ReplaceAllString(tex, "#"))
}

func swallowsProse(f *formula, src string) bool {
	content := f.content(src)
	if len(content) > reach {
		return false
	}
	if holdsProse(content) {
		return true
	}
	bare := namesAndWords.ReplaceAllString(content, "#")
	return endsInWord.MatchString(bare) && beginsInMaths.MatchString(src[f.end:min(f.end+2, len(src))]) ||
		beginsInWord.MatchString(bare) && onlyWords.MatchString(content) && endsInMaths.MatchString(src[max(0, f.start-1):f.start])
}

var (
	// mathsAfter and mathsBefore match what stands beside a dollar of a formula, and not beside that of a price or a shell's variable.
	mathsAfter  = regexp.MustCompile(`^(?:\$[^$]|\\[A-Za-z]|[-(|]?(?:[A-Za-z]{1,2}(?:$|[^A-Za-z])|\\)|\(-?\d+,|-?\d[\d.]*(?:[a-jln-z]\b|[\\^]| *\\[a-z]| [-+] \d*[a-z]\b))`)
	mathsBefore = regexp.MustCompile(`(?:(?:^|[^A-Za-z])[A-Za-z]{1,2}|[}']|\\[A-Za-z]+|[\dA-Za-z]\)|[\^_]\d+|\b[A-Za-z]'? *[=<>+] *-?[\d.]+)$`)
	currency    = regexp.MustCompile(`\b(?:US|HK|NT|NZ|AU|CA|SG)$`)
	amount      = regexp.MustCompile(`^ ?[\d.]*\d`)
)

// leftoverDollar returns the offset of the first $ in src[start:end] that seems meant for a formula, or -1.
func leftoverDollar(src string, start, end int) int {
	const context = 24
	for i := start; i < end; i++ {
		switch src[i] {
		case '\\':
			i++
		case '$':
			before, after := src[max(0, i-context):i], src[i+1:min(i+context, len(src))]
			if mathsAfter.MatchString(after) || mathsBefore.MatchString(before) && !currency.MatchString(before) && !amount.MatchString(after) {
				return i
			}
		}
	}
	return -1
}

var (
	inBrackets = regexp.MustCompile(`(?s)^(?:\\\(([^$]*?)\\\)|\\\[([^$]*?)\\\])`)
	signOfTeX  = regexp.MustCompile(`\\[A-Za-z]|(?:^|[^\\])[=^_+]|^ *[A-Za-z] *$`)
)

// bracketedTeX returns the offset of the first \( or \[ in src[start:end] that seems meant to begin a formula, or -1.
func bracketedTeX(src string, start, end int) int {
	const longest = 1000
	for i := start; i < end; i++ {
		if src[i] == '\\' {
			if m := inBrackets.FindStringSubmatch(src[i:min(i+longest, len(src))]); m != nil && signOfTeX.MatchString(m[1]+m[2]) {
				return i
			}
			i++
		}
	}
	return -1
}

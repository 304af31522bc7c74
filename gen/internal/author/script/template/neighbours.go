package template

import (
	"bytes"
	"regexp"
)

// Parts of the patterns below.
const (
	gap      = `(?:\s|~|\\[,;:! ])*` // any spacing
	thin     = `(?:\s|\\[,!])*`      // spacing that does not part two factors
	greek    = `(?:var)?(?i:alpha|beta|gamma|delta|epsilon|zeta|eta|theta|iota|kappa|lambda|mu|nu|xi|pi|rho|sigma|tau|upsilon|phi|chi|psi|omega)`
	function = `(?:arc)?(?:sin|cos|tan)|sec|csc|cot|log|ln|exp` // functions that need no brackets of their own
)

// What may stand before a number in maths.
var (
	afterSign     = regexp.MustCompile(`([-+−]|\\pm|\\mp)` + gap + `$`)
	afterTimes    = regexp.MustCompile(`([*/×·÷]|\\(times|cdot|ast|div|bmod|` + function + `))` + gap + `$`)
	afterDivision = regexp.MustCompile(`(/|÷|\\div)` + gap + `$`)
	afterNumber   = regexp.MustCompile(`([0-9]|frac\{[^{}]*\}\{[^{}]*\}|sqrt\{[^{}]*\}) *$`)
	afterOperand  = regexp.MustCompile(`([0-9)]|(^|[^\\a-zA-Z])[a-zA-Z]) *$`)
	afterSymbol   = regexp.MustCompile(`([0-9)\]'!°\p{Greek}]|(^|[^\\a-zA-Z])[a-zA-Z]+|\^\\circ|\\(%|\}|right\||r[vV]ert|rangle|rfloor|rceil|ell|` + greek + `))$`)
	afterRowBreak = regexp.MustCompile(`\\\\\[[^\]]*\]$`)
	afterScript   = regexp.MustCompile(`([_^]|\\sqrt(\[[^\]]*\])?)\s*$`)
	afterFraction = regexp.MustCompile(`\\[dt]?(frac|binom)\s*$`)
	afterCommand  = regexp.MustCompile(`\\[a-zA-Z]+$`)
	afterOpening  = regexp.MustCompile(`[$=(,{] *$`)
	// afterLayout matches a command whose braces hold no factor.
	afterLayout = regexp.MustCompile(`\\(text[a-z]*|mbox|begin|x[a-z]+arrow|overset|underset|stackrel|color|hspace|mathrel|mathbin)(\[[^\]]*\])?$`)
)

// What may stand after one.
var (
	onlyGap       = regexp.MustCompile(`^` + thin + `$`)
	beforePower   = regexp.MustCompile(`^\s*[\^!²³]`)
	beforeDegree  = regexp.MustCompile(`^\^(\\circ\b|\{\\circ\})`)
	beforeLetter  = regexp.MustCompile(`^[a-zA-Z]([^a-zA-Z0-9]|$)`)
	beforeTermEnd = regexp.MustCompile(`^([a-zA-Z](\^[0-9])?)\s*([-+=),$<>]|\\\\)`)
	beforeFactor  = regexp.MustCompile(`^` + thin + `([*/×·÷°(\[0-9a-zA-Z\p{Greek}]|\\%|\\(times|cdot|ast|div|bmod|left|[bB]igg?l|sqrt|[dt]?frac|[dt]?binom|` +
		`vec|hat|bar|over[a-z]+|math[a-z]+|boldsymbol|operatorname|l[vV]ert|langle|lfloor|lceil|ell|begin|sum|` + function + `|` + greek + `)([^a-zA-Z]|$))`)
)

// tail returns enough of the end of out to see what a number follows.
func tail(out []byte) []byte { return out[max(0, len(out)-28):] }

func endsInCommand(out []byte) bool { return afterCommand.Match(tail(out)) }

// endsInOperator reports whether out ends in a sign, a times or a function.
func endsInOperator(out []byte) bool {
	return afterSign.Match(tail(out)) || afterTimes.Match(tail(out))
}

// endsInFactor reports whether a minus after out would read as a subtraction.
func endsInFactor(out []byte) bool {
	for trimmed := true; trimmed; {
		out = bytes.TrimRight(out, " \n")
		if trimmed = bytes.HasSuffix(out, []byte(`\,`)) || bytes.HasSuffix(out, []byte(`\!`)); trimmed {
			out = out[:len(out)-2]
		}
	}
	head, braced := cutGroup(out)
	if !braced {
		return afterSymbol.Match(tail(out)) && !afterRowBreak.Match(tail(out))
	}
	head, _ = cutGroup(head) // a command may take two
	return !afterLayout.Match(tail(head))
}

// endsInNeedOfArgument reports whether TeX would take only the first character of what follows out.
func endsInNeedOfArgument(out []byte) bool {
	head, _ := cutGroup(bytes.TrimRight(out, " "))
	return afterScript.Match(tail(out)) || afterFraction.Match(tail(head))
}

// cutGroup returns out without the {…} that it ends in, if it ends in one.
func cutGroup(out []byte) (head []byte, found bool) {
	const longest = 1000
	if !bytes.HasSuffix(out, []byte("}")) || bytes.HasSuffix(out, []byte(`\}`)) {
		return out, false
	}
	for i, depth := len(out)-1, 0; i >= max(0, len(out)-longest); i-- {
		switch out[i] {
		case '}':
			depth++
		case '{':
			if depth--; depth == 0 {
				return out[:i], true
			}
		}
	}
	return out, false
}

package markdown

import (
	"bytes"
	"regexp"
	"strings"
)

// Delimiters are what begins and ends a formula. They are those that JupyterLab knows.
type delimiters struct {
	open, close string
	display     bool
	bare        bool // they are TeX themselves, and part of the formula
	nested      int  // environments of the same name that have begun inside, and not ended
}

var pairs = []delimiters{
	{open: "$$", close: "$$", display: true},
	{open: "$", close: "$"},
	{open: `\\[`, close: `\\]`, display: true},
	{open: `\\(`, close: `\\)`},
	{open: `\eqref{`, close: "}", bare: true},
	{open: `\ref{`, close: "}", bare: true},
}

var beginning = regexp.MustCompile(`^\\begin(\{[A-Za-z]+\*?\})`)

// opening returns the delimiters of the formula with which s may begin.
func opening(s []byte) (delimiters, bool) {
	for _, d := range pairs {
		if hasPrefix(s, d.open) {
			return d, true
		}
	}
	if m := beginning.FindSubmatch(s[:min(len(s), 64)]); m != nil {
		return delimiters{open: string(m[0]), close: `\end` + string(m[1]), display: true, bare: true}, true
	}
	return delimiters{}, false
}

func hasPrefix(s []byte, prefix string) bool {
	return len(s) >= len(prefix) && string(s[:len(prefix)]) == prefix
}

// reach is how far, in bytes, the end of an environment or of a formula with empty lines is looked for.
const reach = 16 << 10

// find returns the index in s of the closing delimiter, or -1.
func (d *delimiters) find(s []byte) int {
	if d.close[0] == '$' {
		return findDollars(s, len(d.close))
	}
	s = s[:min(len(s), reach)]
	for i := 0; i < len(s); i++ {
		switch {
		case s[i] != '\\' && s[i] != '}':
		case hasPrefix(s[i:], d.close):
			if d.nested--; d.nested < 0 {
				return i
			}
		case d.display && d.bare && hasPrefix(s[i:], d.open):
			d.nested++
		case s[i] == '\\':
			i++
		}
	}
	return -1
}

// findDollars returns the index of the first n dollars that are not escaped, or -1.
// It passes over a formula among the words of another, as in $1 \text{ if $x > 0$}$.
func findDollars(s []byte, n int) int {
	const innerReach = 500
	first, depth := -1, 0
	for i := 0; i < len(s) && (first < 0 || i < first+innerReach); i++ {
		switch c := s[i]; {
		case c == '\\':
			i++
		case c == '{':
			depth++
		case c == '}':
			depth = max(0, depth-1)
		case c != '$' || n == 2 && !hasPrefix(s[i:], "$$"):
		case n == 2 || depth == 0:
			return i
		case first < 0:
			first = i
		}
	}
	return first
}

// joinLines turns the line ends inside the displays that begin at the given offsets into
// spaces, so that neither an empty line nor one that looks like a list or a heading's
// underline cuts them short. Only the parser sees the result. It reports whether it joined any.
func joinLines(source []byte, starts []int) (joined bool) {
	oneIsUnclosed := bytes.Count(source, []byte("$$"))%2 == 1
	done := 0
	for _, start := range starts {
		if start < done {
			continue
		}
		d, _ := opening(source[start:])
		rest := source[start+len(d.open):]
		i := d.find(rest[:min(len(rest), reach)])
		if i < 0 || !bytes.Contains(rest[:i], []byte("\n")) || notTeX.Match(rest[:i]) {
			continue
		}
		if !d.bare && (holdsProse(string(rest[:i])) || oneIsUnclosed && d.open == "$$" && looksLikeAnOpening(rest[:i], rest[i+2:])) {
			continue
		}
		for j, c := range rest[:i] {
			if c == '\n' || c == '\r' {
				rest[j] = ' '
			}
		}
		joined, done = true, start+len(d.open)+i+len(d.close)
	}
	return joined
}

// notTeX matches code and headings.
var notTeX = regexp.MustCompile("`|~~~|\n *#+ ")

// looksLikeAnOpening reports whether a $$ has nothing just before it, and something just after.
func looksLikeAnOpening(before, after []byte) bool {
	line, _, _ := strings.Cut(strings.TrimPrefix(strings.TrimLeft(string(after[:min(len(after), 80)]), " \r"), "\n"), "\n")
	return strings.TrimSpace(line) != "" && endsWithBlankLine(strings.TrimRight(string(before), "> \t"))
}

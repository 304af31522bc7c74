// Package advice recognises the habits that students bring from Python, C++
// and C#, and misspelt names, from the error that they cause in a cell.
//
// It reads the messages of go/parser, go/types and the compiler. Where it is
// not sure of the cause, it says nothing.
package advice

import (
	"regexp"
	"strings"

	"example.com/dotcross/internal/kernel/cell"
	"example.com/dotcross/internal/kernel/complete"
)

// Advice is one line for the student: a key of templates/words/*/advice.json,
// and the values of its placeholders. The zero Advice says nothing.
type Advice struct {
	Key    string
	Values []string
}

func say(key string, values ...string) Advice { return Advice{key, values} }

// A Completer returns the ways to finish the name that ends at a byte offset in a cell's code.
type Completer func(code string, cursor int) []complete.Match

// For returns the advice on an error with this message, at pos in a cell's code.
func For(code string, pos cell.Pos, message string, completer Completer) Advice {
	f, ok := newFault(code, pos, message, completer)
	if !ok {
		return Advice{}
	}
	// Types are checked only in a cell that parses.
	explainers := []func(*fault) Advice{explainName, explainMember, explainOperator, explainNumbers, explainMessage}
	if _, err := cell.Parse(pos.Cell, code); err != nil {
		explainers = []func(*fault) Advice{explainCharacter, explainKeyword, explainSyntax}
	}
	for _, explain := range explainers {
		if a := explain(f); a.Key != "" {
			return a
		}
	}
	return Advice{}
}

// A fault is an error with the code round it.
type fault struct {
	message   string
	code      string // the cell
	masked    string // the cell, without the text of its strings and comments
	line      string // the line of masked that has the error
	start     int    // the offset of line in the cell
	column    int    // the offset of the error in line
	completer Completer
}

func newFault(code string, pos cell.Pos, message string, completer Completer) (f *fault, ok bool) {
	const longestLine = 2000
	code = strings.TrimPrefix(code, "\uFEFF")
	f = &fault{message: message, code: code, masked: mask(code), completer: completer}
	number := 0
	for line := range strings.Lines(f.masked) {
		if number++; number == pos.Line {
			f.line = strings.TrimRight(line, " \t\r\n")
			f.column = min(max(pos.Column-1, 0), len(f.line))
			return f, len(f.line) <= longestLine
		}
		f.start += len(line)
	}
	return nil, false
}

// typed returns part of the line as the student typed it.
func (f *fault) typed(from, to int) string { return f.code[f.start+from : f.start+to] }

// says returns the groups of a pattern in the message, or nil if it does not match.
func (f *fault) says(pattern string) []string { return compile(pattern).FindStringSubmatch(f.message) }

// lineHas reports whether a pattern matches in the line.
func (f *fault) lineHas(pattern string) bool { return compile(pattern).MatchString(f.line) }

// shorthand holds the words that stand for parts of patterns.
var shorthand = strings.NewReplacer("NAME", `[\pL_][\pL\pN_]*`, "BEFORE", `(?:^|[^\pL\pN_.])`, "AFTER", `(?:$|[^\pL\pN_])`)

// compile is called only when a cell has failed, so the program does not pay for the patterns as it starts.
func compile(pattern string) *regexp.Regexp { return regexp.MustCompile(shorthand.Replace(pattern)) }

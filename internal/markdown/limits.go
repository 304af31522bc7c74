package markdown

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"
)

// Limits on one source. The parser may search a whole paragraph for each mark
// in it, and pads every row of a table to the width of the first.
const (
	maxBytes      = 16 << 20 // room for pasted pictures
	maxNesting    = 100      // of quotations and lists begun on one line
	maxMarks      = 500_000  // marks, cells and lines in all
	maxBlockMarks = 20_000   // marks and lines between two empty lines
)

// checkLimits fails if src is too large to parse, or is not UTF-8.
func checkLimits(src string) error {
	if len(src) > maxBytes {
		return &Error{1, fmt.Sprintf("the text is longer than %d MB; split it", maxBytes>>20)}
	}
	number, all, block, bars := 0, 0, 0, 0
	for line := range strings.Lines(src) {
		number++
		if strings.Trim(line, " \t\r\n") == "" {
			block, bars = 0, 0
			continue
		}
		marks := 1
		for _, mark := range []string{"*", "_", "~", "[", "]", "<", "$", "`", `\begin`, `\\(`, `ref{`} {
			marks += strings.Count(line, mark)
		}
		bars = max(bars, strings.Count(line, "|"))
		block, all = block+marks, all+marks+bars
		switch {
		case nesting(line) > maxNesting:
			return &Error{number, fmt.Sprintf("quotations or lists are nested more than %d deep; flatten them", maxNesting)}
		case !utf8.ValidString(line):
			return &Error{number, "the text is not valid UTF-8; save the file as UTF-8"}
		case block > maxBlockMarks:
			return &Error{number, fmt.Sprintf("this paragraph or table has more than %d lines and marks such as * _ [ $; split it with an empty line", maxBlockMarks)}
		case all > maxMarks:
			return &Error{number, fmt.Sprintf("the text has more than %d lines, table cells and marks such as * _ [ $; split it", maxMarks)}
		}
	}
	return nil
}

// leadingMarkers matches the quotation and list markers with which a line begins.
var leadingMarkers = regexp.MustCompile(`^(?:[> \t]|(?:[-+*]|\d+[.)])[ \t])*`)

// nesting counts a line's leading markers, or is 0 if there is no room for too many.
func nesting(line string) int {
	if len(line)-len(strings.TrimLeft(line, "> \t-+*.)0123456789")) <= maxNesting {
		return 0
	}
	markers := leadingMarkers.FindString(line)
	return strings.Count(markers, ">") + len(strings.Fields(strings.ReplaceAll(markers, ">", "")))
}

package kernel

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"example.com/dotcross/internal/kernel/cell"
)

// An Error is the failure of a cell, in the three parts that a notebook stores.
type Error struct {
	Name, Value string
	Traceback   []string // the whole report, line by line, as plain text
}

func (e *Error) Error() string { return e.Name + ": " + e.Value }

func newError(name, message string) *Error {
	value, _, _ := strings.Cut(message, "\n")
	return &Error{name, value, strings.Split(name+": "+message, "\n")}
}

// A fault is a message about a place in a cell.
type fault struct {
	pos     cell.Pos
	message string
}

// placePattern matches a place in a cell, as the compiler and the runtime give it.
var placePattern = regexp.MustCompile(`(?:\./)?\b` + cell.FilePrefix + `(\d+):(\d+)(?::(\d+))?(?:\[[^\]]*\])?`)

// findPlace returns the first place in text, and the text after it.
func (e *execution) findPlace(text string) (pos cell.Pos, rest string, ok bool) {
	match := placePattern.FindStringSubmatch(text)
	if match == nil {
		return pos, text, false
	}
	pos.Cell, _ = strconv.Atoi(match[1])
	pos.Line, _ = strconv.Atoi(match[2])
	pos.Column, _ = strconv.Atoi(match[3])
	_, rest, _ = strings.Cut(text, match[0])
	return pos, rest, pos.Cell < len(e.cells)
}

// compileError words the compiler's output in terms of cells.
func (e *execution) compileError(output string) *Error {
	var faults []fault
	for line := range strings.Lines(strings.TrimSpace(output)) {
		line = strings.TrimRight(line, "\r\n")
		pos, rest, ok := e.findPlace(line)
		switch {
		case strings.HasPrefix(line, "\t") && len(faults) > 0:
			faults[len(faults)-1].message += "\n    " + line[1:]
		case ok && !strings.HasSuffix(rest, "too many errors"):
			faults = append(faults, fault{pos, strings.TrimPrefix(rest, ": ")})
		}
	}
	if len(faults) == 0 {
		return newError("Build error", strings.TrimSpace(output))
	}
	// A final expression counts as unused only because another fault kept it from being shown.
	if others := slices.DeleteFunc(slices.Clone(faults), func(f fault) bool { return strings.HasSuffix(f.message, " is not used") }); len(others) > 0 {
		faults = others
	}
	for i, f := range faults {
		faults[i].message = placePattern.ReplaceAllStringFunc(f.message, func(place string) string {
			if pos, _, ok := e.findPlace(place); ok {
				return e.where(pos)
			}
			return place
		})
	}
	return e.report("Compile error", faults)
}

// report shows each fault under its line, with advice where there is some.
func (e *execution) report(name string, faults []fault) *Error {
	var lines, advised []string
	for _, f := range faults {
		lines = append(lines, fmt.Sprintf("%s: %s", e.where(f.pos), f.message))
		lines = append(lines, e.excerpt(f.pos)...)
		if advice := e.advice(f); advice != "" && !slices.Contains(advised, advice) {
			lines, advised = append(lines, advice), append(advised, advice)
		}
	}
	return newError(name, strings.Join(lines, "\n"))
}

func (e *execution) where(pos cell.Pos) string {
	if pos.Cell == e.id {
		return fmt.Sprintf("line %d", pos.Line)
	}
	return fmt.Sprintf("cell [%d], line %d", e.cells[pos.Cell].Count, pos.Line)
}

// excerpt quotes the line at pos, with a caret under its column if that is known.
func (e *execution) excerpt(pos cell.Pos) []string {
	const indent, longest = "    ", 200
	lines := strings.Split(e.cells[pos.Cell].Code, "\n")
	if pos.Line < 1 || pos.Line > len(lines) || len(lines[pos.Line-1]) > longest {
		return nil
	}
	line := strings.TrimRight(lines[pos.Line-1], "\r")
	shown := strings.TrimLeft(line, " \t")
	quoted := []string{indent + strings.ReplaceAll(shown, "\t", " ")}
	column := pos.Column - 1 - (len(line) - len(shown))
	if column <= 0 || column > len(shown) {
		return quoted
	}
	caret := indent
	for _, r := range shown[:column] {
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			caret += "  "
		} else if !unicode.Is(unicode.Mn, r) {
			caret += " "
		}
	}
	return append(quoted, caret+"^")
}

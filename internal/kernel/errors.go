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

// NewError returns the failure with this name, whose message may have several lines.
func NewError(name, message string) *Error {
	value, _, _ := strings.Cut(message, "\n")
	return &Error{name, value, strings.Split(name+": "+message, "\n")}
}

// Interrupted returns the failure of a cell that the user stopped, in their language.
func (s *Session) Interrupted() *Error {
	return NewError("Interrupted", (&Execution{session: s}).Word("notebook.stopped"))
}

// A Fault is a message about a place in a cell.
type Fault struct {
	Pos     cell.Pos
	Message string
	Advice  string // from the engine; if empty, the session may have some
}

// placePattern matches a place in a cell, as the compiler and the runtime give it.
var placePattern = regexp.MustCompile(`(?:\./)?\b` + cell.FilePrefix + `(\d+):(\d+)(?::(\d+))?(?:\[[^\]]*\])?`)

// FindPlace returns the first place in text, and the text after it.
func (e *Execution) FindPlace(text string) (pos cell.Pos, rest string, ok bool) {
	match := placePattern.FindStringSubmatch(text)
	if match == nil {
		return pos, text, false
	}
	pos.Cell, _ = strconv.Atoi(match[1])
	pos.Line, _ = strconv.Atoi(match[2])
	pos.Column, _ = strconv.Atoi(match[3])
	_, rest, _ = strings.Cut(text, match[0])
	return pos, rest, pos.Cell < len(e.session.cells)
}

// NamePlaces rewrites each place in text as [Execution.Where] words it.
func (e *Execution) NamePlaces(text string) string {
	return placePattern.ReplaceAllStringFunc(text, func(place string) string {
		if pos, _, ok := e.FindPlace(place); ok {
			return e.Where(pos)
		}
		return place
	})
}

// maxAdvised is how many faults of one report are studied for advice, since each may cost a type check.
const maxAdvised = 10

// Report shows each fault under its line, with advice where there is some.
func (e *Execution) Report(name string, faults ...Fault) *Error {
	var lines, advised []string
	for i, f := range faults {
		lines = append(lines, fmt.Sprintf("%s: %s", e.Where(f.Pos), f.Message))
		lines = append(lines, e.Excerpt(f.Pos)...)
		if f.Advice == "" && i < maxAdvised {
			f.Advice = e.advice(f)
		}
		if f.Advice != "" && !slices.Contains(advised, f.Advice) {
			lines, advised = append(lines, f.Advice), append(advised, f.Advice)
		}
	}
	return NewError(name, strings.Join(lines, "\n"))
}

// Where words a place for the reader, as "line 2" or "cell [5], line 2".
func (e *Execution) Where(pos cell.Pos) string {
	if pos.Cell == e.ID {
		return fmt.Sprintf("line %d", pos.Line)
	}
	return fmt.Sprintf("cell [%d], line %d", e.Count(pos.Cell), pos.Line)
}

// Excerpt quotes the line at pos, with a caret under its column if that is known.
func (e *Execution) Excerpt(pos cell.Pos) []string {
	const indent, longest = "    ", 200
	lines := strings.Split(e.session.cells[pos.Cell].Code, "\n")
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

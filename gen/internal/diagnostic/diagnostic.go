// Package diagnostic words a fault in a user's file: where it is, its cause and a remedy.
package diagnostic

import (
	"fmt"
	"strings"
)

// An Error is a fault at a line of a teacher's file. Its message gives the
// cause and then the remedy.
type Error struct {
	File string
	Line int // from 1, or 0 for the file as a whole
	Msg  string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.File + ": " + e.Msg
	}
	return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Msg)
}

// Errorf returns an Error with a formatted message.
func Errorf(file string, line int, format string, args ...any) *Error {
	return &Error{file, line, fmt.Sprintf(format, args...)}
}

// FirstFew lists up to most items for a message, and ends in "…" if there are more.
func FirstFew[T int | string](items []T, most int) string {
	var texts []string
	for _, item := range items[:min(most, len(items))] {
		texts = append(texts, fmt.Sprint(item))
	}
	if len(items) > most {
		texts = append(texts, "…")
	}
	return strings.Join(texts, ", ")
}

package kernel

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"
)

var (
	undefinedName    = regexp.MustCompile(`^undefined: ([\pL\pN_]+)|^name \S+ not exported by package (\S+)|^use of package (\S+) without selector`)
	illegalCharacter = regexp.MustCompile(`^(?:illegal character|curly quotation mark).* '(.)'|^illegal character U\+(3000)`)
)

// advice explains the faults that a notebook invites.
func (e *execution) advice(f fault) string {
	if match := undefinedName.FindStringSubmatch(f.message); match != nil {
		name := strings.Join(match[1:], "")
		if slices.Contains(e.locals, name) {
			return fmt.Sprintf("%[1]s is local to this cell's statements, so functions and earlier lines cannot see it.\n"+
				"To share it, declare it as \"var %[1]s = …\" (above its statements and any %%%%).", name)
		}
		if id, ok := e.gone[name]; ok {
			return fmt.Sprintf("%[1]s was local to cell [%[2]d], and is gone: each cell runs as a new program.\n"+
				"To keep it, declare it there as \"var %[1]s = …\" (above its statements and any %%%%), and run that cell again.", name, e.cells[id].Count)
		}
	}
	if match := illegalCharacter.FindStringSubmatch(f.message); match != nil {
		if match[2] != "" {
			return "That is a full-width space. Switch the keyboard to direct input and type an ordinary one."
		}
		if narrow := width.Narrow.String(match[1]); narrow != match[1] && len(narrow) == 1 {
			return fmt.Sprintf("That is a full-width character. Switch the keyboard to direct input and type %s instead.", narrow)
		}
	}
	switch {
	case f.message == "expected statement, found 'else'":
		return "Go wants else on the same line as the } before it."
	case f.message == "missing function body":
		return "Go wants a function's { on the same line as func."
	case strings.HasSuffix(f.message, ") is not used") && f.pos.Cell == e.id:
		return "Only a cell's last line is shown by itself. To show this value too, put it in display.Show(…)."
	case f.pos.Cell != e.id:
		return fmt.Sprintf("That code is remembered from cell [%d], and no longer fits. Declare it again in this cell, or forget it with %%rm and its name.", e.cells[f.pos.Cell].Count)
	}
	return ""
}

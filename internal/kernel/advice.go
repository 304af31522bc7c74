package kernel

import (
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/text/width"
)

var illegalCharacter = regexp.MustCompile(`^(?:illegal character|curly quotation mark).* '(.)'|^illegal character U\+(3000)`)

// advice explains the faults that a notebook invites.
func (e *Execution) advice(f Fault) string {
	if match := illegalCharacter.FindStringSubmatch(f.Message); match != nil {
		if match[2] != "" {
			return "That is a full-width space. Switch the keyboard to direct input and type an ordinary one."
		}
		if narrow := width.Narrow.String(match[1]); narrow != match[1] && len(narrow) == 1 {
			return fmt.Sprintf("That is a full-width character. Switch the keyboard to direct input and type %s instead.", narrow)
		}
	}
	switch {
	case f.Message == "expected statement, found 'else'":
		return "Go wants else on the same line as the } before it."
	case f.Message == "missing function body":
		return "Go wants a function's { on the same line as func."
	case strings.HasSuffix(f.Message, ") is not used") && f.Pos.Cell == e.ID:
		return "Only a cell's last line is shown by itself. To show this value too, put it in display.Show(…)."
	case f.Pos.Cell != e.ID:
		return fmt.Sprintf("That code is remembered from cell [%d], and no longer fits. Declare it again in this cell, or forget it with %%rm and its name.", e.Count(f.Pos.Cell))
	}
	return ""
}

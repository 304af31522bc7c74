package page

import (
	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/internal/words"
)

// PartMarks tells the student which parts of an answer earn marks of their own, or is empty if none do.
func PartMarks(language string, a answer.Answer) string {
	switch {
	case a.PartMarks == answer.AllOrNothing || a.Points == 0:
		return ""
	case a.PartMarks == answer.ByCell && a.Value.Kind() != answer.KindTable:
		return words.Get(language, "parts.by-entry")
	}
	return words.Get(language, "parts.by-"+string(a.PartMarks))
}

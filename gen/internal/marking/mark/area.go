package mark

import (
	"fmt"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/marking/typed"
	"example.com/dotcross/gen/internal/question"
)

// An Area is where some of a blank's boxes are written on paper: one, or all those of a vector in a table's cell.
type Area struct {
	Blank        *question.Blank
	First, Count int // among the texts that Fields takes
}

// Fits reports whether the blank has such an area.
func (a Area) Fits() bool {
	if a.First < 0 || a.Count < 1 || a.First+a.Count > Boxes(a.Blank) {
		return false
	}
	if a.Blank.Input() != question.Table {
		return a.Count == 1
	}
	path := a.Blank.Fields[a.First].Path
	cell := a.Blank.Cell(path[0], path[1])
	return cell[0].ID == a.Blank.Fields[a.First].ID && len(cell) == a.Count
}

// Key returns the right value of the area, which must fit.
func (a Area) Key() answer.Value {
	if !inParts(a.Blank) {
		return a.Blank.Value
	}
	field := a.Blank.Fields[a.First]
	if table, ok := a.Blank.Value.(answer.Table); ok {
		return table[field.Path[0]][field.Path[1]]
	}
	return field.Value
}

// Model returns what a student would write in the area, given what ModelBoxes has for the whole blank.
func (a Area) Model(boxes []string) string {
	if a.Count == 1 {
		return boxes[a.First]
	}
	return joinedVector(boxes[a.First : a.First+a.Count])
}

// Read returns the texts that Fields is to take for what is written in the area, and its value.
// The value is nil if some of it is left empty. Text that Fields could not read is an error.
func (a Area) Read(text string) (texts []string, value answer.Value, err error) {
	b := a.Blank
	switch {
	case strings.TrimSpace(text) == "", inParts(b) && isGap(b, text):
		return make([]string, a.Count), nil, nil
	case !inParts(b):
		result := Text(b, text) // which also knows the mistakes that have another shape
		if result.Cause == Unreadable && b.Input() == question.Choice {
			// On paper a choice is made by its letter, even if another option is spelt like that.
			if lettered := Text(b, "("+text+")"); lettered.Read != nil {
				text, result = "("+text+")", lettered
			}
		}
		if result.Cause == Unreadable {
			return nil, nil, result.Err
		}
		if value = result.Read; value == nil {
			value, _ = ReadBox(b, 0, text)
		}
		return []string{text}, value, nil
	case a.Count == 1:
		value, err = ReadBox(b, a.First, text)
		return []string{text}, value, err
	}
	return a.readVector(text)
}

// readVector keeps each component as it is written where it can, since its digits show whether it was rounded.
func (a Area) readVector(text string) (texts []string, value answer.Value, err error) {
	b := a.Blank
	grid, _ := typed.Grid(text, true)
	texts = slices.Concat(grid...)
	if hasGap(b, a.Key(), text) {
		for i := range texts {
			if texts[i] = withoutGap(b, texts[i]); texts[i] != "" {
				if _, err := ReadBox(b, a.First+i, texts[i]); err != nil {
					return nil, nil, fmt.Errorf("component %d: %w", i+1, err)
				}
			}
		}
		return texts, nil, nil
	}
	if value, err = newReader(b).column(b.Fields[a.First].Path[1]).like(a.Key(), text); err != nil {
		return nil, nil, err
	}
	if len(texts) != a.Count {
		texts, _ = typed.Items(strings.Trim(text, " ()[]（）"))
	}
	written := texts
	texts = make([]string, a.Count)
	for i, component := range answer.Parts(value) {
		if texts[i] = answer.Plain(component); len(written) == a.Count {
			if own, err := ReadBox(b, a.First+i, written[i]); err == nil && answer.Equal(own, component) {
				texts[i] = strings.TrimSpace(written[i])
			}
		}
	}
	return texts, value, nil
}

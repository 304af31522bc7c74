package web

import (
	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/render/web/reading"
)

// readers returns how a page reads each of a blank's boxes, or nil if nothing in them is read.
func readers(b *question.Blank) (boxes []reading.Box) {
	if f, ok := b.Value.(answer.Formula); ok && !b.IsChoice() {
		return formulaReaders(b, f)
	}
	switch b.Input() {
	case question.Number:
		return []reading.Box{{Name: b.Name, Unit: b.UnitOf(0)}}
	case question.Cells:
		return []reading.Box{{Tiles: true, Unit: b.UnitOf(0), Axes: b.AxesOf(2)}}
	case question.Choice, question.Written, question.Drawing:
		return nil
	}
	for _, field := range b.Fields {
		box, whole := reading.Box{Unit: b.UnitOf(0)}, b.Value
		if table, ok := whole.(answer.Table); ok {
			box.Unit, whole = b.UnitOf(field.Path[1]), table[field.Path[0]][field.Path[1]]
		}
		if vector, ok := whole.(answer.Vector); ok {
			box.Axes = b.AxesOf(len(vector.V))
		}
		if len(answer.Parts(whole)) > 0 {
			box.Entry = field.Path[len(field.Path)-1] + 1
		}
		boxes = append(boxes, box)
	}
	return boxes
}

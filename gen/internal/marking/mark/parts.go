package mark

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/marking/typed"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/mathkit/exact"
)

// A Cell is one cell of a table, or one number of a vector or a matrix, in an answer with part marks.
// Its verdict is Empty if any of it is left empty.
type Cell struct {
	Text string
	Result
}

// Count returns how many of the answer's parts have a verdict.
func (r Result) Count(v Verdict) (n int) {
	for _, part := range r.Parts {
		if part == v {
			n++
		}
	}
	return n
}

// textInParts is Text for a blank with part marks.
func textInParts(b *question.Blank, text string) Result {
	whole := wholeText(b, text)
	if whole.Verdict == Empty || whole.Read != nil && !sameShape(whole.Read, b.Value) {
		return whole
	}
	r := newReader(b)
	texts, ok := r.cellTexts(text)
	var cells []Cell
	switch {
	case whole.Cause != Unreadable:
		value, _ := r.read(text)
		for i, read := range cellsOf(value) {
			if cells = append(cells, Cell{text, Result{Read: read}}); ok {
				cells[i].Text = texts[i]
			}
		}
	case ok:
		for i, fields := range b.Cells() {
			cells = append(cells, r.typedCell(fields[0].Path, texts[i]))
		}
	}
	if whole.Cause == Unreadable && !slices.ContainsFunc(cells, func(c Cell) bool { return c.Read == nil }) {
		return whole // the fault is in no one cell
	}
	return share(b, whole, cells)
}

// fieldsInParts is Fields for a blank with part marks.
func fieldsInParts(b *question.Blank, texts []string) Result {
	whole := wholeFields(b, texts)
	if whole.Verdict == Empty || len(texts) != len(b.Fields) {
		return whole
	}
	var cells []Cell
	box := 0
	for i, key := range cellsOf(b.Value) {
		var values []answer.Value
		var cell Cell
		first, empty := box, false
		for ; box < len(texts) && cellOf(b, box) == i; box++ {
			value, err := ReadBox(b, box, withoutGap(b, texts[box]))
			if values = append(values, value); errors.Is(err, typed.ErrEmpty) {
				empty = true
			} else if err != nil && cell.Err == nil {
				cell.Result = Result{Verdict: Unclear, Cause: Unreadable, Err: err}
			}
		}
		if cell.Text = texts[first]; key.Kind() == answer.KindVector {
			cell.Text = joinedVector(texts[first:box])
		}
		if empty {
			cell.Result = Result{}
		} else if cell.Err == nil {
			cell.Read = assemble(key, &values)
		}
		cells = append(cells, cell)
	}
	return share(b, whole, cells)
}

// share judges each cell that was read, and then each part. Whole is the verdict on all of them together.
func share(b *question.Blank, whole Result, cells []Cell) Result {
	keys, places := cellsOf(b.Value), b.Cells()
	for i := range cells {
		cell := &cells[i]
		switch {
		case cell.Read != nil:
			// What a named mistake gives is wrong, however near it comes.
			cell.Result = judgeCell(b, places[i][0].Path, keys[i], *cell, whole.Verdict == Wrong && whole.Mistake != "")
		case cell.Verdict == Empty && b.Input() == question.Matrix && answer.Equal(keys[i], answer.Number{N: exact.Int(0)}):
			cell.Result = Result{Verdict: Unclear, Cause: Incomplete, Err: errors.New("it is empty, which may stand for the key's 0")}
		}
	}
	r := Result{Verdict: Wrong, Read: whole.Read, Mistake: whole.Mistake, Transposed: whole.Transposed, Cells: cells, EmptyBoxes: whole.EmptyBoxes, UnreadBoxes: whole.UnreadBoxes}
	if !slices.ContainsFunc(cells, func(c Cell) bool { return c.Verdict != Empty && c.Cause != Incomplete }) {
		return Result{Verdict: Empty}
	}
	size, doubt := len(cells)/len(b.Shares()), -1
	for first := 0; first < len(cells); first += size {
		verdict, unclear := partVerdict(cells[first : first+size])
		if r.Parts = append(r.Parts, verdict); verdict == Unclear && doubt < 0 {
			doubt = first + unclear
		}
	}
	switch {
	case doubt >= 0:
		cell := cells[doubt]
		why, _, _ := strings.Cut(cell.Err.Error(), "; decide whether")
		r = Result{Verdict: Unclear, Cause: cell.Cause, Rounded: cell.Rounded, Parts: r.Parts, Cells: cells, EmptyBoxes: r.EmptyBoxes, UnreadBoxes: r.UnreadBoxes}
		r.Err = fmt.Errorf("%s: %s (%ss: %d right, %d in doubt, of %d); decide whether that earns its share", placeName(places[doubt][0].Path), why, b.PartMarks, r.Count(Right), r.Count(Unclear), len(r.Parts))
	case r.Count(Right) == len(r.Parts):
		r.Verdict = Right
	}
	return r
}

// partVerdict returns what a part's cells make of it and, if that is Unclear, the first that is.
// One wrong or empty cell settles the part, whatever else is in it.
func partVerdict(cells []Cell) (v Verdict, unclear int) {
	first := func(v Verdict) int { return slices.IndexFunc(cells, func(c Cell) bool { return c.Verdict == v }) }
	switch {
	case first(Wrong) >= 0:
		return Wrong, 0
	case first(Empty) >= 0:
		return Empty, 0
	case first(Unclear) >= 0:
		return Unclear, first(Unclear)
	}
	return Right, 0
}

// judgeCell judges a cell as an answer of its own. If strict, it is Right or Wrong.
func judgeCell(b *question.Blank, path []int, key answer.Value, cell Cell, strict bool) Result {
	alone := question.Blank{Answer: answer.Answer{Value: key, Places: b.Places, Tolerance: b.Tolerance}}
	r := reader{blank: &alone, unit: b.UnitOf(0)}
	if b.Input() == question.Table {
		r.unit = b.UnitOf(path[1])
	}
	result := Value(alone.Answer, cell.Read)
	if !strict && key.Kind() != answer.KindWord {
		judged := r.judge(cell.Read, cell.Text)
		// A cell's 50 for 1/2 says nothing of per cent, unless every number of the answer is a chance.
		if judged.Cause != AsPercent || b.Input() == question.Table && isChances(b.Value) {
			result = judged
		}
	}
	result.Read = cell.Read
	return result
}

func isChances(v answer.Value) bool {
	return !anyNumber(v, func(n exact.Number) bool { return n.Sign() < 0 || n.Cmp(exact.Int(1)) > 0 })
}

// cellsOf returns the cells of a table or the numbers of a vector or a matrix, row after row.
func cellsOf(v answer.Value) (cells []answer.Value) {
	if v.Kind() != answer.KindMatrix {
		return answer.Parts(v)
	}
	for _, row := range answer.Parts(v) {
		cells = append(cells, answer.Parts(row)...)
	}
	return cells
}

// cellOf returns the place among cellsOf of the cell that has a box.
func cellOf(b *question.Blank, box int) int {
	path := b.Fields[box].Path
	if table, ok := b.Value.(answer.Table); ok {
		return path[0]*len(table[0]) + path[1]
	}
	return box
}

func placeName(path []int) string {
	if len(path) == 1 {
		return fmt.Sprintf("component %d", path[0]+1)
	}
	return fmt.Sprintf("row %d, cell %d", path[0]+1, path[1]+1)
}

func joinedVector(boxes []string) string {
	texts := make([]string, len(boxes))
	for i, text := range boxes {
		if texts[i] = strings.TrimSpace(text); texts[i] == "" {
			texts[i] = "□"
		}
	}
	return "(" + strings.Join(texts, ", ") + ")"
}

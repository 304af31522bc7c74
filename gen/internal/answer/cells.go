package answer

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/dotcross/mathkit/exact"
)

// KindCells is the kind of Cells.
const KindCells Kind = "cells"

// Cells is a set of tiles, each a column and a row. Their order counts only in an Ordered answer.
type Cells [][2]int

// Kind returns KindCells.
func (Cells) Kind() Kind { return KindCells }

// An Order sorts cells by their first numbers and then their second: 1 for rising, −1 for falling.
type Order [2]int

func (o Order) compare(p, q [2]int) int {
	return cmp.Or(o[0]*cmp.Compare(p[0], q[0]), o[1]*cmp.Compare(p[1], q[1]))
}

// Order returns the order in which a box for each number asks for the cells.
// Where it can, that is their own, so that a path is entered from its start.
func (c Cells) Order() Order {
	for _, o := range []Order{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
		if slices.IsSortedFunc(c, o.compare) {
			return o
		}
	}
	return Order{1, 1}
}

// sorted returns the cells in an order, each once.
func (c Cells) sorted(o Order) Cells {
	return slices.Compact(slices.SortedFunc(slices.Values(c), o.compare))
}

func (c Cells) plain() string { return c.join("(%d, %d)", ", ") }
func (c Cells) tex() string   { return c.plain() }
func (c Cells) json() string  { return "[" + c.join(`["%d","%d"]`, ",") + "]" }

func (c Cells) join(format, between string) string {
	return join(c, func(cell [2]int) string { return fmt.Sprintf(format, cell[0], cell[1]) }, between)
}

func (Cells) parts() []Value                     { return nil }
func (c Cells) mapped(func(Number) Number) Value { return c }

func (c Cells) matches(other Value, _ func(x, y exact.Number) bool) bool {
	return slices.Equal(c.sorted(Order{1, 1}), other.(Cells).sorted(Order{1, 1}))
}

func (c Cells) entries(key Value) []Entry { return c.sorted(key.(Cells).Order()).entriesAsListed() }

func (c Cells) entriesAsListed() (entries []Entry) {
	for i, cell := range c {
		for j, n := range cell {
			entries = append(entries, Entry{[]int{i, j}, Number{N: exact.Int(int64(n))}})
		}
	}
	return entries
}

func decodeCells(data []byte, _ []Word) (Value, error) {
	cells, err := decodeList(data, func(cell []byte) ([2]int, error) {
		if pair, err := decodeList(cell, decodeExact); err == nil && len(pair) == 2 {
			x, wholeX := pair[0].Int64()
			if y, wholeY := pair[1].Int64(); wholeX && wholeY {
				return [2]int{int(x), int(y)}, nil
			}
		}
		return [2]int{}, fmt.Errorf("%.40s is not a column and a row", cell)
	})
	return Cells(cells), err
}

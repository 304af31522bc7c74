package reading

import (
	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/formula"
	"example.com/dotcross/gen/internal/marking/typed"
)

// A Box is all that a homework page knows of how to read one box. The printed paper shows each of these.
type Box struct {
	Tiles bool   `json:"tiles,omitempty"`
	Name  string `json:"name,omitempty"` // of a blank that is one number
	Unit  string `json:"unit,omitempty"`
	Axes  string `json:"axes,omitempty"`
	Entry int    `json:"entry,omitempty"` // its place in a vector or in a matrix's row, from 1
	// Symbols are those of a formula. Any other box has none.
	Symbols []formula.Symbol `json:"symbols,omitempty"`
}

// Read returns the value of an entry.
//
// Marking takes 5% and "24 swords" only where the key's size makes sense of them, and leaves them pending
// elsewhere. A page may not tell that size, so it takes both everywhere. It never takes 1,234, for the same reason.
func (b Box) Read(text string) (answer.Value, error) {
	r := typed.Reader{Name: b.Name, Unit: b.Unit, Axes: b.Axes, Percent: true}
	switch {
	case b.Symbols != nil:
		return b.formula(text)
	case b.Tiles:
		cells, err := r.Cells(text)
		return answer.Cells(cells), err
	case b.Entry > 0:
		n, err := r.Component(text, b.Entry-1)
		return answer.Number{N: n}, err
	}
	r.Count = true
	n, err := r.Number(text)
	return answer.Number{N: n}, err
}

func (b Box) formula(text string) (answer.Value, error) {
	r := typed.FormulaReader{Reader: formula.Reader{Symbols: b.Symbols}, Axes: b.Axes}
	read := r.Formula
	if b.Entry > 0 {
		read = func(text string) (*formula.Expr, error) { return r.Component(text, b.Entry-1) }
	}
	e, err := read(text)
	return answer.Formula{}.One(e), err
}

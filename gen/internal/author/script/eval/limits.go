package eval

import (
	"strings"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/mathkit/exact"
)

// The limits of a script. Each function and operator is charged steps for the
// size of what it takes and gives, so the limit on steps bounds memory too.
const (
	MaxSteps   = 2_000_000 // for one run, or for filling one text
	maxItems   = 20_000    // in one value, counting nested items; 8 bytes of text are one
	maxDepth   = 20        // of lists within lists
	MaxBits    = 20_000    // in one number
	maxTerms   = 16        // different roots in one number
	MaxSide    = 16        // components of a vector, rows or columns of a matrix
	MaxCells   = 400       // tiles in one answer
	maxDraws   = 1_000     // in one run
	MaxNesting = 60        // of brackets, and of blocks in a text
)

// Measure charges for the size of v, and fails if v is past the limits.
func (c *Call) Measure(v starlark.Value) int {
	n := size(v, maxItems, 0)
	if n > maxItems {
		c.Fail("a list or string has grown too large (the limit is %d items, nested %d deep); use smaller ones", maxItems, maxDepth)
	}
	c.Charge(n)
	return n
}

// Charge counts steps of work against the limit.
func (c *Call) Charge(steps int) {
	if c.Thread.Steps += uint64(steps); c.Thread.Steps > MaxSteps {
		c.Fail("too many steps")
	}
}

// size counts the items of v, and stops once there are more than budget.
func size(v starlark.Value, budget, depth int) int {
	n := 1
	switch v := v.(type) {
	case nil:
	case starlark.Int:
		if _, small := v.Int64(); !small {
			n += v.BigInt().BitLen() / 16
		}
	case starlark.String:
		n += len(v) / 8
	case Formula:
		n += len(v.TeX) / 8
	case Number:
		n += numberSize(v.N)
	case Vector:
		n += rowSize(v.V)
	case Matrix:
		for _, row := range v.M {
			n += rowSize(row)
		}
	case Sized:
		n += v.Size()
	case *starlark.Dict:
		return dictSize(v, budget, depth)
	case starlark.Indexable: // a list, tuple or range
		for i := range v.Len() {
			if n > budget || depth > maxDepth {
				return budget + 1
			}
			n += size(v.Index(i), budget-n, depth+1)
		}
	}
	return n
}

// dictSize stands apart because its loop moves its variables to the heap.
func dictSize(d *starlark.Dict, budget, depth int) int {
	n := 1
	for key, value := range d.Entries() {
		if n > budget || depth > maxDepth {
			return budget + 1
		}
		n += size(key, budget-n, depth+1)
		n += size(value, budget-n, depth+1)
	}
	return n
}

// A Sized value holds many items, and is charged for them.
type Sized interface{ Size() int }

// numberSize counts a long sum of roots by the square of its terms, since a product takes each with each.
func numberSize(n exact.Number) int {
	const short = 12 // bits, which hold too few terms to matter
	bits, terms := n.Size(), 1
	if _, whole := n.Int64(); bits > short && !whole {
		terms = len(n.Terms())
	}
	return terms*terms + bits/16
}

func rowSize(row exact.Vec) (n int) {
	for _, x := range row {
		n += numberSize(x)
	}
	return n
}

// CheckSize fails if any of the numbers is past the limits.
func (c *Call) CheckSize(numbers ...exact.Number) {
	for _, n := range numbers {
		if bits := n.Size(); bits > MaxBits || bits > 64 && len(n.Terms()) > maxTerms {
			c.Fail("a number has grown too large (the limit is about %d digits and %d different roots); use smaller ones", MaxBits*3/10, maxTerms)
		}
	}
}

// checkNesting refuses brackets so deep that parsing them would exhaust the stack.
func checkNesting(file string, code source.Text) error {
	depth := 0
	for i, line := range strings.Split(code.Content, "\n") {
		for _, r := range line {
			switch r {
			case '(', '[', '{':
				depth++
			case ')', ']', '}':
				depth = max(0, depth-1)
			}
			if depth > MaxNesting {
				return diagnostic.Errorf(file, code.Line+i, "brackets are nested more than %d deep; work the value out in steps", MaxNesting)
			}
		}
	}
	return nil
}

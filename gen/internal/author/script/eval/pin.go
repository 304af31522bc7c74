package eval

import (
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/dotcross/gen/internal/answer"
)

// A Pin gives a top-level name its value from outside the script.
type Pin struct {
	Name      string
	Value     starlark.Value // frozen
	Statement int            // the last of the script's statements that sets the name
	// Drawn leaves the script to set the name, and throws away each draw in which it has another value.
	Drawn bool
}

const pinName = "$pin"

// CompilePinned is [Compile] for a script some of whose names are pinned. What the pins replace
// is not worked out, and neither are the idle statements, so those neither draw nor fail.
func CompilePinned(tree *syntax.File, library *Library, pins []Pin, idle []int) (*Program, error) {
	var stmts []syntax.Stmt
	for i, stmt := range tree.Stmts {
		at := syntax.Start(stmt)
		if slices.Contains(idle, i) { // it stays, so that its names are known
			stmt = &syntax.IfStmt{If: at, Cond: IntLiteral(at, 0), True: []syntax.Stmt{stmt}}
		}
		stmts = append(stmts, stmt)
		for k, pin := range pins {
			if pin.Statement != i {
				continue
			}
			value := CallOf(at, pinName, IntLiteral(at, k))
			if pin.Drawn {
				value.Args = append(value.Args, Ident(at, pin.Name))
			} else if own := assigned(stmt, pin.Name); own != nil {
				*own = value
				continue
			}
			stmts = append(stmts, &syntax.AssignStmt{OpPos: at, Op: syntax.EQ, LHS: Ident(at, pin.Name), RHS: value})
		}
	}
	tree.Stmts = stmts
	p, err := Compile(tree, library)
	if err == nil {
		p.pins = pins
	}
	return p, err
}

// assigned returns the expression that the statement gives to the name alone, or nil.
func assigned(stmt syntax.Stmt, name string) *syntax.Expr {
	s, ok := stmt.(*syntax.AssignStmt)
	if !ok || s.Op != syntax.EQ {
		return nil
	}
	targets, values := Assignments(s)
	for i, target := range targets {
		if id, ok := target.(*syntax.Ident); ok && id.Name == name {
			return values[i]
		}
	}
	return nil
}

// Assignments takes "a, b = x, y" apart into its pairs. Any other assignment is one pair.
func Assignments(s *syntax.AssignStmt) (targets []syntax.Expr, values []*syntax.Expr) {
	left, _ := s.LHS.(*syntax.TupleExpr)
	right, _ := s.RHS.(*syntax.TupleExpr)
	if left == nil || right == nil || len(left.List) != len(right.List) {
		return []syntax.Expr{s.LHS}, []*syntax.Expr{&s.RHS}
	}
	for i := range right.List {
		values = append(values, &right.List[i])
	}
	return left.List, values
}

func pinnedValue(c *Call, args starlark.Tuple) starlark.Value {
	k, _ := starlark.AsInt32(args[0])
	pin := c.Run.program.pins[k]
	if !pin.Drawn {
		return pin.Value
	}
	if !sameValue(args[1], pin.Value) {
		c.unmet(&Rejection{Line: c.Line(), Reason: "the script never gives " + pin.Name + " that value", Undrawn: pin.Name})
	}
	return args[1]
}

// sameValue compares numbers however they are written.
func sameValue(a, b starlark.Value) bool {
	if x, y := AsNumeric(a), AsNumeric(b); x != nil || y != nil {
		return x != nil && y != nil && answer.Equal(x, y)
	}
	if _, text := a.(starlark.String); !text {
		if x, y := AsSequence(a), AsSequence(b); x != nil && y != nil {
			same := x.Len() == y.Len()
			for i := 0; same && i < x.Len(); i++ {
				same = sameValue(x.Index(i), y.Index(i))
			}
			return same
		}
	}
	same, _ := starlark.Equal(a, b)
	return same
}

// A Waiver says what a run passes over for the sake of its pins. A require with need= is never passed over.
type Waiver struct {
	Requires    []int // their lines
	AllRequires bool
	Mistakes    bool // one that cannot be told from the answer, or from another, is left out
}

// RunWaiving is [Program.Run] with a waiver.
func (p *Program) RunWaiving(chooser Chooser, w Waiver) (*Run, error) {
	return p.run(chooser, false, w)
}

// Pinned reports whether some of the run's values came from outside the script.
func (r *Run) Pinned() bool { return len(r.program.pins) > 0 }

// Require throws the draw away unless the condition holds, or the waiver covers it. A lenient run only notes the line.
func (c *Call) Require(holds bool) {
	c.RequireScript()
	switch w := c.Run.waiver; {
	case holds:
	case w.AllRequires || slices.Contains(w.Requires, c.Line()):
		c.Run.Waived = append(c.Run.Waived, c.Line())
	default:
		c.unmet(&Rejection{Line: c.Line(), Reason: neverHeld, Waivable: true})
	}
}

// Need is Require for a condition that the problem cannot do without, which the need puts into words.
func (c *Call) Need(holds bool, need string) {
	c.RequireScript()
	if !holds {
		c.unmet(&Rejection{Line: c.Line(), Reason: neverHeld, Need: need})
	}
}

const neverHeld = "this require never held; loosen it, or widen the ranges above it"

func (c *Call) unmet(r *Rejection) {
	if !c.Run.lenient {
		c.Raise(r)
	}
	c.Run.Unmet = append(c.Run.Unmet, r.Line)
}

// leaveOutAmbiguous drops the mistakes of a that could be taken for something else, and notes their names.
func (r *Run) leaveOutAmbiguous(a *answer.Answer) {
	kept := unambiguousMistakes(a)
	for _, m := range a.Mistakes {
		if !slices.ContainsFunc(kept, func(k answer.Mistake) bool { return k.Name == m.Name }) && !slices.Contains(r.LeftOut, m.Name) {
			r.LeftOut = append(r.LeftOut, m.Name)
		}
	}
	a.Mistakes = kept
}

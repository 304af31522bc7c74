// Package flow works out, without running a script, which of its values can reach which.
//
// It tells whether a name can be given another value. That is unsafe if something that the name was worked
// out from also reaches an answer or a text by another way, since the two would no longer agree.
package flow

import (
	"cmp"
	"maps"
	"slices"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"

	"example.com/dotcross/gen/internal/author/script/eval"
)

// A Graph has a node for each top-level statement, and for each value that one gives to a name.
type Graph struct {
	last       map[string]*node // the value that each name is left with
	order      []string         // the names, as they were first set
	statements []*node
	answers    []*node // the statements that declare answers
	texts      []*node
}

type node struct {
	name      string // empty for a statement
	statement int
	line      int
	from      []*node
	draws     bool
	function  bool   // it is a def, or the name of one
	body      effect // of the functions within it, which happens where the value is used
}

// New returns the graph of a script whose last statements are the functions of so many texts. It spoils the tree.
func New(tree *syntax.File, texts int) (*Graph, error) {
	if err := resolve.File(tree, func(string) bool { return true }, func(string) bool { return false }); err != nil {
		return nil, err
	}
	g := &Graph{last: map[string]*node{}}
	script := len(tree.Stmts) - texts
	for i, stmt := range tree.Stmts[:script] {
		g.addStatement(i, stmt)
	}
	for _, stmt := range tree.Stmts[script:] {
		_, body := effectOf(stmt)
		text := &node{}
		g.link(text, body)
		g.texts = append(g.texts, text)
	}
	return g, nil
}

func (g *Graph) addStatement(i int, stmt syntax.Stmt) {
	parts := []syntax.Stmt{stmt}
	if s, ok := stmt.(*syntax.AssignStmt); ok {
		parts = nil
		targets, values := eval.Assignments(s)
		for k, target := range targets {
			parts = append(parts, &syntax.AssignStmt{Op: s.Op, LHS: target, RHS: *values[k]})
		}
	}
	_, def := stmt.(*syntax.DefStmt)
	var values []*node
	for _, part := range parts {
		now, body := effectOf(part)
		n := &node{statement: i, line: int(syntax.Start(stmt).Line), function: def}
		g.statements = append(g.statements, n)
		if !def { // a lambda may be called at once
			now.add(body)
		}
		for _, name := range g.link(n, now) {
			values = append(values, &node{name: name, statement: i, line: n.line, from: []*node{n}, function: def, body: body})
		}
	}
	for _, v := range values {
		if g.last[v.name] == nil {
			g.order = append(g.order, v.name)
		}
		g.last[v.name] = v
	}
}

// link joins a statement to what it reads, itself or through the functions that it calls, and returns the names that it sets.
func (g *Graph) link(n *node, e effect) (sets []string) {
	for i := 0; i < len(e.reads); i++ {
		if v := g.last[e.reads[i]]; v != nil {
			n.from = append(n.from, v)
			e.add(v.body)
		}
	}
	if n.draws = e.draws; e.answers {
		g.answers = append(g.answers, n)
	}
	return e.sets
}

// Names returns the top-level names that are not those of functions, in the order of the script.
func (g *Graph) Names() []string {
	return slices.DeleteFunc(slices.Clone(g.order), func(name string) bool { return !g.Has(name) })
}

// Has reports whether name is one of [Graph.Names].
func (g *Graph) Has(name string) bool { return g.last[name] != nil && !g.last[name].function }

// Setter returns the index and the line of the last statement that sets a name.
func (g *Graph) Setter(name string) (statement, line int) {
	return g.last[name].statement, g.last[name].line
}

// behind returns the starts and all that they depend on. It reaches the final values of the given names, but looks no further.
func (g *Graph) behind(starts []*node, given []string) map[*node]bool {
	seen := map[*node]bool{}
	for todo := slices.Clone(starts); len(todo) > 0; {
		n := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		if !seen[n] && !g.isGiven(n, given) {
			todo = append(todo, n.from...)
		}
		seen[n] = true
	}
	return seen
}

func (g *Graph) isGiven(n *node, given []string) bool {
	return g.last[n.name] == n && slices.Contains(given, n.name)
}

func (g *Graph) outputs() []*node { return slices.Concat(g.answers, g.texts) }

// Shows reports whether a text depends on the name.
func (g *Graph) Shows(text int, name string) bool {
	return g.behind(g.texts[text:text+1], nil)[g.last[name]]
}

// Decides reports whether an answer depends on the name.
func (g *Graph) Decides(name string) bool { return g.behind(g.answers, nil)[g.last[name]] }

// Idle returns the statements whose only use is to work out the replaced names. The kept names are still worked out.
func (g *Graph) Idle(replaced, kept []string) (statements []int) {
	var setters []*node
	for _, name := range replaced {
		setters = append(setters, g.last[name].from...)
	}
	before, roots := g.behind(setters, nil), g.outputs()
	for _, name := range kept {
		roots = append(roots, g.last[name])
	}
	for _, n := range g.statements {
		if !before[n] {
			roots = append(roots, n)
		}
	}
	used, busy := g.behind(roots, replaced), map[int]bool{}
	for _, n := range g.statements {
		busy[n.statement] = busy[n.statement] || used[n]
	}
	for _, i := range slices.Sorted(maps.Keys(busy)) {
		if !busy[i] {
			statements = append(statements, i)
		}
	}
	return statements
}

// Varies reports whether a draw can reach an answer or a text once the given names are fixed.
func (g *Graph) Varies(given []string) bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(g.behind(g.outputs(), given))), func(n *node) bool { return n.draws })
}

// A Leak is something that a name was worked out from, and that reaches an answer or a text by another way too.
type Leak struct {
	Name string // empty if it is a draw that several names share
	Line int
}

// Leak returns the name's nearest leak, if it has one. A way through one of the given names, which
// must include this one, does not count: the problem is taken to be right for any values of those.
func (g *Graph) Leak(name string, given []string) (Leak, bool) {
	used := g.behind(g.outputs(), given)
	var leaks []Leak
	for n := range g.behind(g.last[name].from, given) {
		if used[n] && !n.function && !g.follows(n, given) {
			leaks = append(leaks, Leak{n.name, n.line})
		}
	}
	if len(leaks) == 0 {
		return Leak{}, false
	}
	return slices.MaxFunc(leaks, func(a, b Leak) int { return cmp.Or(a.Line-b.Line, cmp.Compare(a.Name, b.Name)) }), true
}

// follows reports whether n is one of the given names, or is worked out from some of them with no draw.
func (g *Graph) follows(n *node, given []string) bool {
	sources := slices.Collect(maps.Keys(g.behind([]*node{n}, given)))
	return slices.ContainsFunc(sources, func(n *node) bool { return g.isGiven(n, given) }) &&
		!slices.ContainsFunc(sources, func(n *node) bool { return n.draws })
}

package cell

import (
	"go/token"
	"maps"
	"slices"
	"strings"
)

// KeptID is the id of the cell in which a kept variable seems to be declared. No cell that runs has it.
const KeptID = 1<<30 - 1

// A Value says what an engine that keeps values holds for a variable.
type Value struct {
	Type    string // as the user would write it
	TypeKey string // changes when a type is declared again with another layout
	Holder  int    // which of the engine's processes has it

	// Needs has the names that closures in the value have compiled into them, each with the id of the cell that made the closure.
	Needs map[string]int
}

// Keep returns the declaration of a variable that was made at pos and has its value already.
// typeText is its type in Go, and doc its comment.
func Keep(variable, typeText, doc string, pos Pos, value Value) (Decl, error) {
	code := "var " + variable + " " + typeText
	if doc != "" {
		code = "// " + strings.ReplaceAll(strings.TrimSpace(doc), "\n", "\n// ") + "\n" + code
	}
	decls, fault := newSource(KeptID, code).declarations(chunk{end: len(code)})
	if fault != nil {
		return Decl{}, fault
	}
	decls[0].Pos, decls[0].Kept = pos, &value
	return decls[0], nil
}

// Keeping reads the cell again, for an engine that keeps the variables which
// statements declare. There a var takes its turn among the statements above it,
// and may be worked out from its own earlier value.
func (c *Cell) Keeping() *Cell {
	locals := map[string]bool{}
	for _, name := range c.Locals {
		locals[name] = true
	}
	// A statement declares a name that a var above it has, or uses.
	declaredTwice := slices.ContainsFunc(c.Decls, func(d Decl) bool {
		return d.Kind == Var && (d.usesAny(locals) || slices.ContainsFunc(d.Names(), func(name string) bool { return locals[name] }))
	})
	again := &Cell{Commands: c.Commands, src: c.src, mainAt: c.mainAt}
	fault := again.read(func(ch chunk, decls []Decl, afterStatement bool) bool {
		return c.main == nil && (afterStatement || declaredTwice || slices.ContainsFunc(decls, ch.mentionsAgain))
	})
	if fault != nil {
		return c
	}
	return again
}

// mentionsAgain reports whether a name that d declares also stands in its type or value.
func (c chunk) mentionsAgain(d Decl) bool {
	for i, l := range c.lexemes {
		inText := l.offset >= d.text.start && l.offset < d.text.start+len(d.text.text)
		if l.tok == token.IDENT && inText && c.at(i-1) != token.PERIOD && c.at(i+1) != token.COLON &&
			slices.ContainsFunc(d.names, func(n name) bool { return n.key == l.text && n.offset != l.offset }) {
			return true
		}
	}
	return false
}

// KeepsLine reports whether the variables that a statement on this line declares outlast the cell.
func (c *Cell) KeepsLine(line int) bool {
	return c.main == nil && (c.mainAt == len(c.src.code) || line < c.src.pos(c.mainAt).Line)
}

// Reached returns the part of m that the cell can need, given the names that it needs besides those in its code.
func (m Memory) Reached(c *Cell, names ...string) Memory {
	names = slices.Concat(names, c.main.uses(), c.body.uses())
	taken := make([]bool, len(m))
	for i, d := range m {
		if d.Kind == Import || d.Pos.Cell == c.src.id || d.Kind == Func && strings.HasPrefix(d.names[0].key, "init_") {
			taken[i], names = true, append(names, d.text.uses()...)
		}
	}
	return m.needed(names, taken)
}

// Needed returns the declarations of some names, and of all that those use. A type brings its methods with it.
func (m Memory) Needed(names ...string) Memory { return m.needed(names, make([]bool, len(m))) }

func (m Memory) needed(names []string, taken []bool) Memory {
	wanted := map[string]bool{}
	isWanted := func(key string) bool {
		owner, _, _ := strings.Cut(key, ".")
		return wanted[owner]
	}
	for len(names) > 0 {
		for _, name := range names {
			wanted[name] = true
		}
		names = nil
		for i, d := range m {
			if !taken[i] && slices.ContainsFunc(d.Names(), isWanted) {
				taken[i], names = true, append(names, d.text.uses()...)
			}
		}
	}
	var needed Memory
	for i, d := range m {
		if taken[i] {
			needed = append(needed, d)
		}
	}
	return needed
}

// uses returns the names that a fragment, which may be nil, may take from outside it.
func (f *fragment) uses() []string {
	if f == nil {
		return nil
	}
	return slices.AppendSeq(slices.Clone(f.keys), maps.Keys(f.free))
}

// Lookup returns the declaration of a name.
func (m Memory) Lookup(key string) (Decl, bool) {
	if i := m.index(key); i >= 0 {
		return m[i], true
	}
	return Decl{}, false
}

// Code returns the declaration as it was typed, without the space round it.
func (d Decl) Code() string {
	if d.text == nil {
		return ""
	}
	return strings.TrimSpace(d.text.text)
}

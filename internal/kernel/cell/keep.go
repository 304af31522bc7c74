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

	Calls []string // the functions and constants that a closure in it may have compiled into it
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
	declaredTwice := slices.ContainsFunc(c.Decls, func(d Decl) bool {
		return d.Kind == Var && slices.ContainsFunc(d.Names(), func(name string) bool { return slices.Contains(c.Locals, name) })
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

// Reached returns the part of m that the cell can need, given the names that it
// needs besides those in its code. A type brings its methods with it.
func (m Memory) Reached(c *Cell, names ...string) Memory {
	wanted, taken := map[string]bool{}, make([]bool, len(m))
	want := func(f *fragment) {
		if f != nil {
			for _, name := range slices.Concat(slices.Collect(maps.Keys(f.free)), f.keys) {
				wanted[name] = true
			}
		}
	}
	want(c.main)
	want(c.body)
	for _, name := range names {
		wanted[name] = true
	}
	isWanted := func(key string) bool {
		owner, _, _ := strings.Cut(key, ".")
		return wanted[owner]
	}
	for grew := true; grew; {
		grew = false
		for i, d := range m {
			always := d.Kind == Import || d.Pos.Cell == c.src.id || d.Kind == Func && strings.HasPrefix(d.names[0].key, "init_")
			if !taken[i] && (always || slices.ContainsFunc(d.Names(), isWanted)) {
				taken[i], grew = true, true
				want(d.text)
			}
		}
	}
	var reached Memory
	for i, d := range m {
		if taken[i] {
			reached = append(reached, d)
		}
	}
	return reached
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

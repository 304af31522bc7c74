//go:build !go1.28 && !nolive

// Package bindings lets interpreted cells call compiled packages.
//
// Each package has a stub in the folder api: its declarations and doc comments,
// without code. Stubs give the type checker, completion and Shift+Tab what the
// compiler would have. The tables in *_gen.go give the compiled value behind each name.
// Both are written by "make bindings".
//
// A generic function with a few possible type arguments is compiled for each.
// Any other is interpreted: from its own code if that needs no private names,
// and otherwise from a stand-in in the folder generics.
package bindings

import (
	"iter"
	"maps"
	"slices"

	"github.com/goplus/ixgo"
	_ "github.com/goplus/ixgo/pkg/cmp" // these three are all generic, and ixgo carries their source
	_ "github.com/goplus/ixgo/pkg/maps"
	_ "github.com/goplus/ixgo/pkg/slices"

	"example.com/dotcross/plots"
)

//go:generate go run ./generate

// Symbols holds a package's compiled members: a function, the address of a
// variable, a nil pointer to a type, or a constant that depends on the system.
type Symbols map[string]any

// Calls holds adapters that call functions and methods without reflection.
type Calls = map[string]ixgo.DirectCallAdapter

type binding struct {
	path    string
	symbols func() Symbols
}

// interpreted lists the packages that have no compiled members.
var interpreted = []string{"cmp", "maps", "slices"}

// standInSymbols holds the compiled functions that the stand-ins call.
var standInSymbols = map[string]Symbols{
	"iter": {"pull": func(seq func(func(k, v any) bool)) (func() (any, any, bool), func()) { return iter.Pull2(seq) }},
	"example.com/dotcross/plots": {
		"sliderOfAny[*Figure]": plots.Slider[any, *plots.Figure],
		"sliderOfAny[*Panel]":  plots.Slider[any, *plots.Panel],
	},
}

func symbolsOf(path string) Symbols {
	symbols := Symbols{}
	for _, b := range slices.Concat(standardPackages, kitPackages, filesPackages) {
		if b.path == path {
			symbols = b.symbols()
		}
	}
	maps.Copy(symbols, standInSymbols[path])
	return symbols
}

func pathsOf(bindings []binding) []string {
	var paths []string
	for _, b := range bindings {
		paths = append(paths, b.path)
	}
	return paths
}

// Offered returns the paths of the packages that a cell can import.
func Offered() []string {
	return append(pathsOf(slices.Concat(standardPackages, kitPackages, filesPackages)), "unsafe")
}

func call0[R any](f func() R) ixgo.DirectCallAdapter {
	return func(c ixgo.DirectCallContext) { c.SetResult(f()) }
}

func call1[A, R any](f func(A) R) ixgo.DirectCallAdapter {
	return func(c ixgo.DirectCallContext) { c.SetResult(f(ixgo.DirectCallArg[A](c, 0))) }
}

func call2[A, B, R any](f func(A, B) R) ixgo.DirectCallAdapter {
	return func(c ixgo.DirectCallContext) {
		c.SetResult(f(ixgo.DirectCallArg[A](c, 0), ixgo.DirectCallArg[B](c, 1)))
	}
}

func call3[A, B, C, R any](f func(A, B, C) R) ixgo.DirectCallAdapter {
	return func(c ixgo.DirectCallContext) {
		c.SetResult(f(ixgo.DirectCallArg[A](c, 0), ixgo.DirectCallArg[B](c, 1), ixgo.DirectCallArg[C](c, 2)))
	}
}

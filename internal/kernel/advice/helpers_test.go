package advice

import (
	"context"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/tools/go/packages"

	"example.com/dotcross/internal/kernel/cell"
	"example.com/dotcross/internal/kernel/complete"
)

// A library holds the packages that the tests' cells use, by name.
type library map[string]*types.Package

var loadLibrary = sync.OnceValues(func() (library, error) {
	const kit = "example.com/dotcross/"
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes},
		"fmt", "log", "math", "math/rand/v2", "runtime", "runtime/debug", "slices", "strings", "time", kit+"mathkit", kit+"mathkit/grid", kit+"plots")
	l := library{}
	for _, p := range loaded {
		l[p.Name] = p.Types
	}
	return l, err
})

func (l library) Names() []string                         { return slices.Sorted(maps.Keys(l)) }
func (library) Source(*token.FileSet, string) []*ast.File { return nil }

func (l library) Named(name string) []string {
	if l[name] == nil {
		return nil
	}
	return []string{l[name].Path()}
}

func (l library) Exports(path, member string) bool {
	return l[cell.AssumedName(path)].Scope().Lookup(member) != nil
}

func (l library) Load(context.Context, ...string) (types.Importer, *token.FileSet) {
	return l, token.NewFileSet()
}

func (l library) Import(path string) (*types.Package, error) {
	if p := l[cell.AssumedName(path)]; p != nil {
		return p, nil
	}
	return nil, fmt.Errorf("no package %s", path)
}

// earlier is a cell that has run before each of the tests'.
const earlier = `
type Player struct{ HP, Armour int }
func distance(a, b float64) float64 { return b - a }
var (
	hp, total, health, enemy1 int
	x, y float64
	s string
	xs, ys []int
	ages map[string]int
	err error
	a, b, v mathkit.Vec2
	m, n mathkit.Mat3
	hero Player
)`

// check returns the first error that go/parser or go/types finds in a cell, or
// "" if there is none, and the advice on it.
func check(t *testing.T, code string) (message string, a Advice) {
	t.Helper()
	l, err := loadLibrary()
	if err != nil {
		t.Fatal(err)
	}
	first, err := cell.Parse(0, earlier)
	if err != nil {
		t.Fatal(err)
	}
	memory := cell.Memory(first.Decls)
	completer := func(code string, cursor int) []complete.Match {
		return complete.New(l).Complete(t.Context(), memory, code, cursor).Matches
	}
	c, err := cell.Parse(1, code)
	if syntax := new(cell.SyntaxError); errors.As(err, &syntax) {
		return syntax.Message, For(code, syntax.Pos, syntax.Message, completer)
	}
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "", c.Program(memory.With(c.Decls...), cell.Options{Packages: l}).Source, 0)
	if err != nil {
		t.Fatal(err)
	}
	_, err = (&types.Config{Importer: l}).Check("main", fset, []*ast.File{file}, nil)
	if fault := new(types.Error); errors.As(err, fault) {
		at := fset.Position(fault.Pos)
		return fault.Msg, For(code, cell.Pos{Cell: 1, Line: at.Line, Column: at.Column}, fault.Msg, completer)
	}
	return "", Advice{}
}

// checkSuggestion fails unless code that advice suggests is Go: a statement, a value or a type.
func checkSuggestion(t *testing.T, code string) {
	t.Helper()
	code = strings.NewReplacer("{ … }", "{}", "…", "1").Replace(code)
	var messages []string
	for _, form := range []string{"%s", "_ = %s", "var _ %s", "err = %s"} {
		message, _ := check(t, fmt.Sprintf(form, code))
		if message == "" {
			return
		}
		messages = append(messages, message)
	}
	t.Errorf("the suggestion %s is not Go: %q", code, messages)
}

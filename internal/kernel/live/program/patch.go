//go:build !go1.28 && !nolive

package program

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"regexp"
	"slices"
	"strings"

	"example.com/dotcross/internal/kernel/live/bindings"
)

// A text is a program's source, and its syntax.
type text struct {
	source string
	fset   *token.FileSet
	file   *ast.File
}

func parse(source string) (text, error) {
	fset := bindings.NewFileSet()
	file, err := parser.ParseFile(fset, "", source, parser.ParseComments|parser.SkipObjectResolution)
	return text{source, fset, file}, err
}

// main returns the body of func main.
func (t text) main() *ast.BlockStmt {
	for _, decl := range t.file.Decls {
		if f, ok := decl.(*ast.FuncDecl); ok && f.Name.Name == "main" && f.Recv == nil && f.Body != nil {
			return f.Body
		}
	}
	return &ast.BlockStmt{}
}

// A place is a position in a cell, which stays the same however the program is patched.
type place struct {
	file         string
	line, column int
}

func (t text) place(pos token.Pos) place {
	p := t.fset.Position(pos)
	return place{p.Filename, p.Line, p.Column}
}

// A patch changes a program's source, and leaves each token's place as it was.
// Changes are made to outer nodes before inner ones.
type patch struct {
	text
	edits   []edit
	imports map[string]bool
}

type edit struct {
	from, to token.Pos
	text     string
	order    int // among the edits at one position
}

func (t text) newPatch() *patch { return &patch{text: t, imports: map[string]bool{}} }

func (p *patch) replace(from, to token.Pos, text string) {
	p.edits = append(p.edits, edit{from, to, text, 1 + len(p.edits)})
}

// insert adds text before the node that starts at pos.
func (p *patch) insert(pos token.Pos, text string) { p.replace(pos, pos, text) }

// extend adds text after the node that ends at pos.
func (p *patch) extend(pos token.Pos, text string) {
	p.edits = append(p.edits, edit{pos, pos, text, -len(p.edits)})
}

func (p *patch) wrap(n ast.Node, before, after string) {
	p.insert(n.Pos(), before)
	p.extend(n.End(), after)
}

// use returns a name for a package, and imports it under that name.
func (p *patch) use(path string) string {
	p.imports[path] = true
	return bindings.Alias(path)
}

func (p *patch) String() string {
	head := "package main"
	for _, path := range slices.Sorted(maps.Keys(p.imports)) {
		if !slices.ContainsFunc(p.file.Imports, func(spec *ast.ImportSpec) bool { return spec.Name.String() == bindings.Alias(path) }) {
			head += fmt.Sprintf("; import %s %q", bindings.Alias(path), path)
		}
	}
	return head + p.between(p.file.Name.End(), p.file.FileEnd)
}

// between returns the part of the source that all the changes are in, with the changes made.
func (p *patch) between(from, to token.Pos) string {
	var out strings.Builder
	source := func(from, to token.Pos) string { return p.source[from-p.file.FileStart : to-p.file.FileStart] }
	slices.SortFunc(p.edits, func(a, b edit) int { return cmp.Or(cmp.Compare(a.from, b.from), cmp.Compare(a.order, b.order)) })
	for _, e := range p.edits {
		at := p.place(e.to)
		// The space keeps the comment apart from a division sign before it.
		fmt.Fprintf(&out, "%s%s /*line %s:%d:%d*/", source(from, e.from), e.text, at.file, at.line, max(at.column, 1))
		from = e.to
	}
	return out.String() + source(from, to)
}

var privateType = regexp.MustCompile(`(dotcross_pkg_[\pL\pN_]+\.)([a-z_])`)

// typeText writes a type so that it means the same in any cell. name names each other package.
func typeText(t types.Type, name func(path string) string) string {
	text := types.TypeString(t, func(p *types.Package) string {
		if p.Path() == "main" {
			return ""
		}
		return name(p.Path())
	})
	return privateType.ReplaceAllString(text, "${1}"+bindings.HiddenType+"$2")
}

// shownType writes a type as the user would.
func shownType(t types.Type) string {
	return types.TypeString(t, func(p *types.Package) string {
		if p.Path() == "main" {
			return ""
		}
		return p.Name()
	})
}

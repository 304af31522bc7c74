// Package complete suggests and explains the names in a cell, from go/types.
package complete

import (
	"context"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/dotcross/internal/kernel/cell"
)

// Packages is what an engine knows about the packages that cells can import.
type Packages interface {
	cell.Packages
	// Names returns every name that Named knows.
	Names() []string
	// Load makes as many of the packages at paths importable as it can.
	// The positions of their declarations are in the file set.
	Load(ctx context.Context, paths ...string) (types.Importer, *token.FileSet)
	// Source parses a loaded package, or "builtin", with its comments. It may return nothing.
	Source(fset *token.FileSet, path string) []*ast.File
}

// An Assistant answers questions about cells, one at a time.
type Assistant struct{ packages Packages }

// New returns an Assistant for cells that import from packages.
func New(packages Packages) *Assistant { return &Assistant{packages} }

// draftID is the id of the cell being typed. No cell that has run has it.
const draftID = 1<<31 - 1

// A site is an identifier in a cell, with all that the type checker knows.
type site struct {
	ident   *ast.Ident
	parents []ast.Node // outermost first
	fset    *token.FileSet
	file    *ast.File
	pkg     *types.Package
	info    *types.Info

	importedFset *token.FileSet // of the packages that the cell imports
}

// parent returns the node n steps above the identifier, or nil.
func (s *site) parent(n int) ast.Node {
	if n > len(s.parents) {
		return nil
	}
	return s.parents[len(s.parents)-n]
}

// qualifier writes other packages by their names, and the cell's own not at all.
func (s *site) qualifier(p *types.Package) string {
	if p == s.pkg {
		return ""
	}
	return p.Name()
}

// check finds the identifier at code[start:end]. It returns nil if there is
// none, as in a string or a comment.
func (a *Assistant) check(ctx context.Context, memory cell.Memory, code string, start, end int) *site {
	draft := cell.Draft(draftID, code, end)
	if draft == nil {
		// Something above is broken, but the line itself may do.
		lineStart := strings.LastIndexByte(code[:start], '\n') + 1
		code, start, end = code[lineStart:], start-lineStart, end-lineStart
		if draft = cell.Draft(draftID, code, end); draft == nil {
			return nil
		}
	}
	program := draft.Program(memory.With(draft.Decls...), cell.Options{Packages: a.packages})
	s := &site{fset: token.NewFileSet(), info: &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
	}}
	s.file, _ = parser.ParseFile(s.fset, "", program.Source, parser.ParseComments|parser.SkipObjectResolution)

	file := fmt.Sprint(cell.FilePrefix, draftID)
	line, column := strings.Count(code[:start], "\n")+1, start-strings.LastIndexByte(code[:start], '\n')
	ast.PreorderStack(s.file, nil, func(n ast.Node, stack []ast.Node) bool {
		if id, ok := n.(*ast.Ident); ok && id.Name == code[start:end] {
			if at := s.fset.Position(id.Pos()); at.Filename == file && at.Line == line && at.Column == column {
				s.ident, s.parents = id, append([]ast.Node(nil), stack...)
			}
		}
		return s.ident == nil
	})
	if s.ident == nil {
		return nil
	}
	config := types.Config{Error: func(error) {}} // a draft is expected to have errors
	config.Importer, s.importedFset = a.packages.Load(ctx, program.Imports...)
	s.pkg, _ = config.Check("main", s.fset, []*ast.File{s.file}, s.info)
	return s
}

// wordAt returns the ends of the run of letters and digits around an offset.
func wordAt(code string, offset int) (start, end int) {
	// Thai vowel and tone marks cannot be in an identifier, so they end one too.
	outside := func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	if before := strings.LastIndexFunc(code[:offset], outside); before >= 0 {
		_, size := utf8.DecodeRuneInString(code[before:])
		start = before + size
	}
	return start, offset + strings.IndexFunc(code[offset:]+" ", outside)
}

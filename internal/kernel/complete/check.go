// Package complete suggests and explains the names in a cell, from go/types.
package complete

import (
	"context"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/dotcross/internal/kernel/build"
	"example.com/dotcross/internal/kernel/cell"
)

// An Assistant answers questions about cells. It keeps the types of imported
// packages from one question to the next, and takes one question at a time.
type Assistant struct {
	builder  *build.Builder
	loaded   map[string]*build.Package
	fset     *token.FileSet // of the imported packages
	importer types.Importer
}

// New returns an Assistant that gets its packages from builder.
func New(builder *build.Builder) *Assistant {
	a := &Assistant{builder: builder}
	a.reset()
	return a
}

func (a *Assistant) reset() {
	a.loaded, a.fset = map[string]*build.Package{}, token.NewFileSet()
	a.importer = importer.ForCompiler(a.fset, "gc", func(path string) (io.ReadCloser, error) {
		if p := a.loaded[path]; p != nil {
			return os.Open(p.Export)
		}
		return nil, os.ErrNotExist
	})
}

// load makes as many of the packages importable as can be.
func (a *Assistant) load(ctx context.Context, paths ...string) {
	packages, err := a.builder.Load(ctx, paths, nil)
	if err != nil && len(paths) > 1 {
		for _, path := range paths {
			a.load(ctx, path)
		}
	}
	for path, p := range packages {
		if old := a.loaded[path]; old != nil && old.Export != p.Export {
			a.reset() // its source has changed
			break
		}
	}
	for path, p := range packages {
		a.loaded[path] = p
	}
}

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
	program := draft.Program(memory.With(draft.Decls...), cell.Options{Packages: a.builder})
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
	a.load(ctx, program.Imports...)
	config := types.Config{Importer: a.importer, Error: func(error) {}} // a draft is expected to have errors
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

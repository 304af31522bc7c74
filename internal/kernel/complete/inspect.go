package complete

import (
	"context"
	"go/ast"
	"go/doc/comment"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strings"

	"example.com/dotcross/internal/kernel/cell"
)

// Help is what is known about a name.
type Help struct {
	Declaration string // in Go
	Doc         string // its doc comment
}

// Text returns the help as plain text.
func (h Help) Text() string {
	return strings.TrimSpace(h.Declaration + "\n\n" + h.Doc)
}

// Markdown returns the help as Markdown.
func (h Help) Markdown() string {
	printer := comment.Printer{DocLinkBaseURL: "https://pkg.go.dev", HeadingID: func(*comment.Heading) string { return "" }}
	return "```go\n" + h.Declaration + "\n```\n\n" + string(printer.Markdown(new(comment.Parser).Parse(h.Doc)))
}

// Inspect explains the name at the byte offset cursor or, if there is none,
// the function whose arguments the cursor is among.
func (a *Assistant) Inspect(ctx context.Context, memory cell.Memory, code string, cursor int) (Help, bool) {
	start, end := wordAt(code, cursor)
	if !token.IsIdentifier(code[start:end]) {
		if start, end = wordAt(code, openCall(code[:cursor])); !token.IsIdentifier(code[start:end]) {
			return Help{}, false
		}
	}
	s := a.check(ctx, memory, code, start, end)
	if s == nil {
		return Help{}, false
	}
	switch object := s.info.ObjectOf(s.ident).(type) {
	case nil:
		paths := a.packages.Named(s.ident.Name)
		if i := slices.IndexFunc(memory, func(d cell.Decl) bool { return slices.Contains(d.Names(), s.ident.Name) }); i >= 0 {
			paths = []string{memory[i].Path}
		}
		if sel, ok := s.parent(1).(*ast.SelectorExpr); len(paths) == 0 || ok && sel.Sel == s.ident {
			return Help{}, false
		}
		return a.packageHelp(ctx, paths[0])
	case *types.PkgName:
		return a.packageHelp(ctx, object.Imported().Path())
	default:
		return Help{s.declaration(object), a.doc(s, object)}, true
	}
}

// openCall returns the offset of the last parenthesis that code leaves open, or 0.
func openCall(code string) int {
	depth := 0
	for i := len(code) - 1; i >= 0; i-- {
		switch code[i] {
		case ')':
			depth++
		case '(':
			if depth--; depth < 0 {
				return i
			}
		}
	}
	return 0
}

func (a *Assistant) packageHelp(ctx context.Context, path string) (Help, bool) {
	importer, _ := a.packages.Load(ctx, path)
	p, err := importer.Import(path)
	if err != nil {
		return Help{}, false
	}
	help := Help{Declaration: "package " + p.Name() + ` // import "` + path + `"`}
	for _, file := range a.packages.Source(token.NewFileSet(), path) {
		help.Doc += file.Doc.Text()
	}
	return help, true
}

// declaration writes an object as Go, and a type with its public fields and methods.
func (s *site) declaration(object types.Object) string {
	switch object := object.(type) {
	case *types.Const:
		return types.ObjectString(object, s.qualifier) + " = " + object.Val().String()
	case *types.TypeName:
		text := types.ObjectString(object, s.qualifier)
		public := func(member types.Object) bool { return member.Exported() || member.Pkg() == s.pkg }
		if _, ok := object.Type().Underlying().(*types.Struct); ok {
			text = "type " + types.TypeString(object.Type(), s.qualifier) + " struct {"
			for _, field := range fields(object.Type()) {
				if public(field) {
					text += "\n\t" + field.Name() + " " + types.TypeString(field.Type(), s.qualifier)
				}
			}
			text += "\n}"
		}
		for method := range types.NewMethodSet(types.NewPointer(object.Type())).Methods() {
			if public(method.Obj()) {
				text += "\n" + types.ObjectString(method.Obj(), s.qualifier)
			}
		}
		return text
	}
	return types.ObjectString(object, s.qualifier)
}

// doc returns an object's doc comment. Compiled packages record where each
// name is declared but not its comment, so that is read from the source.
func (a *Assistant) doc(s *site, object types.Object) string {
	if object.Pkg() == s.pkg {
		return docOf(s.file, func(id *ast.Ident, _ ast.Node) bool { return id.Pos() == object.Pos() })
	}
	path, at := "builtin", token.Position{}
	if object.Pkg() != nil {
		path, at = object.Pkg().Path(), s.importedFset.Position(object.Pos())
	}
	fset := token.NewFileSet()
	for _, file := range a.packages.Source(fset, path) {
		doc := docOf(file, func(id *ast.Ident, in ast.Node) bool {
			// A function's name is enough, and its code may have come from another file than its comment.
			if f, ok := in.(*ast.FuncDecl); ok && f.Recv == nil && object.Parent() != nil {
				return id.Name == object.Name()
			}
			here := fset.Position(id.Pos())
			return id.Name == object.Name() && (!at.IsValid() || here.Line == at.Line && filepath.Base(here.Filename) == filepath.Base(at.Filename))
		})
		if doc != "" {
			return doc
		}
	}
	return ""
}

// docOf returns the comment on the declaration of the identifier that is picks.
func docOf(file *ast.File, is func(id *ast.Ident, in ast.Node) bool) (doc string) {
	ast.PreorderStack(file, nil, func(n ast.Node, stack []ast.Node) bool {
		if names, text := cell.Documented(n, stack); doc == "" && slices.ContainsFunc(names, func(id *ast.Ident) bool { return is(id, n) }) {
			doc = text
		}
		return doc == ""
	})
	return doc
}

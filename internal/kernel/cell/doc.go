package cell

import "go/ast"

// Documented returns the names that a node declares, if any, and their doc comment.
// stack holds the nodes above it, outermost first.
func Documented(n ast.Node, stack []ast.Node) (names []*ast.Ident, doc string) {
	var comments []*ast.CommentGroup
	switch n := n.(type) {
	case *ast.FuncDecl:
		names, comments = []*ast.Ident{n.Name}, []*ast.CommentGroup{n.Doc}
	case *ast.Field:
		names, comments = n.Names, []*ast.CommentGroup{n.Doc, n.Comment}
	case *ast.TypeSpec:
		names, comments = []*ast.Ident{n.Name}, []*ast.CommentGroup{n.Doc, n.Comment, stack[len(stack)-1].(*ast.GenDecl).Doc}
	case *ast.ValueSpec:
		names, comments = n.Names, []*ast.CommentGroup{n.Doc, n.Comment, stack[len(stack)-1].(*ast.GenDecl).Doc}
	}
	for _, group := range comments {
		if doc = group.Text(); doc != "" {
			break
		}
	}
	return names, doc
}

package eval

import "go.starlark.net/syntax"

// Ident returns a name in generated code.
func Ident(at syntax.Position, name string) *syntax.Ident {
	return &syntax.Ident{NamePos: at, Name: name}
}

// IntLiteral returns a whole number in generated code.
func IntLiteral(at syntax.Position, i int) *syntax.Literal {
	return &syntax.Literal{Token: syntax.INT, TokenPos: at, Value: int64(i)}
}

// CallOf returns a call of the named function in generated code.
func CallOf(at syntax.Position, name string, args ...syntax.Expr) *syntax.CallExpr {
	return &syntax.CallExpr{Fn: Ident(at, name), Lparen: at, Args: args, Rparen: at}
}

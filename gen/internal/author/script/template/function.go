package template

import (
	"strings"

	"go.starlark.net/syntax"

	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/gen/internal/diagnostic"
)

// Function returns the template as "def name(convention):", with a body that
// calls $emit for each piece in turn.
func (t *Template) Function() (syntax.Stmt, error) {
	b := builder{template: t}
	body, closer, err := b.block(0)
	if err != nil {
		return nil, err
	}
	if closer != nil {
		return nil, diagnostic.Errorf(t.file, closer.line, "this @{%s} belongs to no @{if …} or @{for …}; add one above it, or remove it", closer.text)
	}
	at := b.at(t.line)
	return &syntax.DefStmt{Def: at, Name: eval.Ident(at, t.name), Params: []syntax.Expr{eval.Ident(at, "convention")}, Body: body}, nil
}

type builder struct {
	template *Template
	next     int
}

func (b *builder) at(line int) syntax.Position {
	return syntax.MakePosition(&b.template.file, int32(line), 1)
}

// block builds statements up to the tag that ends them, which it returns; nil means the text ended.
func (b *builder) block(depth int) ([]syntax.Stmt, *piece, error) {
	body := []syntax.Stmt{&syntax.BranchStmt{Token: syntax.PASS, TokenPos: b.at(b.template.line)}}
	for b.next < len(b.template.pieces) {
		p := &b.template.pieces[b.next]
		at := b.at(p.line)
		emit := eval.CallOf(at, emitName, eval.IntLiteral(at, b.next))
		var stmt syntax.Stmt = &syntax.ExprStmt{X: emit}
		b.next++
		switch word := keyword(p.text); {
		case p.kind == hole:
			value, err := b.parse(p, "("+p.text+")")
			if err != nil {
				return nil, nil, err
			}
			b.template.notePicture(b.next - 1)
			emit.Args = append(emit.Args, value.(*syntax.ExprStmt).X)
		case p.kind == tag && word != "if" && word != "for":
			return body, p, nil
		case p.kind == tag:
			var err error
			if stmt, err = b.compound(p, depth+1); err != nil {
				return nil, nil, err
			}
			if word == "for" {
				// In a function of its own, the loop's names hide the script's only within it.
				body = append(body, &syntax.DefStmt{Def: at, Name: eval.Ident(at, "$loop"), Body: []syntax.Stmt{stmt}})
				stmt = &syntax.ExprStmt{X: eval.CallOf(at, "$loop")}
			}
		}
		body = append(body, stmt)
	}
	return body, nil, nil
}

// compound builds the if, elif or for statement that the tag opens.
func (b *builder) compound(open *piece, depth int) (syntax.Stmt, error) {
	if depth > eval.MaxNesting {
		return nil, diagnostic.Errorf(b.template.file, open.line, "tags are nested more than %d deep; work the cases out in the script", eval.MaxNesting)
	}
	stmt, err := b.parse(open, strings.TrimSuffix(strings.TrimPrefix(open.text, "el"), ":")+": pass")
	if err != nil {
		return nil, err
	}
	body, closer, err := b.block(depth)
	switch s := stmt.(type) {
	case *syntax.ForStmt:
		s.Body = body
	case *syntax.IfStmt:
		s.True = body
		if closer != nil && keyword(closer.text) == "elif" {
			rest, err := b.compound(closer, depth+1)
			s.False = []syntax.Stmt{rest}
			return s, err
		}
		if closer != nil && closer.text == "else" {
			s.False, closer, err = b.block(depth)
		}
	}
	if err == nil && (closer == nil || closer.text != "end") {
		err = diagnostic.Errorf(b.template.file, open.line, "this @{%s} is never closed; put @{end} after the text that it covers", open.text)
	}
	return stmt, err
}

// parse parses code, which stands for the piece, as one statement.
func (b *builder) parse(p *piece, code string) (syntax.Stmt, error) {
	tree, err := eval.Parse(b.template.file, source.Text{Content: code, Line: p.line})
	if err != nil {
		return nil, err
	}
	if _, isValue := tree.Stmts[0].(*syntax.ExprStmt); len(tree.Stmts) > 1 || p.kind == hole && !isValue {
		return nil, diagnostic.Errorf(b.template.file, p.line, "@{…} holds one value, not statements; move them into the script")
	}
	b.template.branches.note(tree, p.line)
	return tree.Stmts[0], nil
}

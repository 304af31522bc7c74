package script

import (
	"regexp"
	"strings"

	"go.starlark.net/syntax"

	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/internal/markdown"
)

// A template is Markdown with @{…} holes, cut into pieces.
type template struct {
	pieces []piece
	line   int
}

type piece struct {
	kind    pieceKind
	text    string // Markdown, or Starlark without the @{ }
	line    int
	setting setting // of a hole
}

type pieceKind int

const (
	literal pieceKind = iota
	hole              // @{value}
	tag               // @{if …}, @{elif …}, @{else}, @{for … in …} or @{end}
)

// A setting is what surrounds a hole, which decides how its value is written.
type setting int

const (
	inProse setting = iota
	inMaths
	inCode
)

var tagPattern = regexp.MustCompile(`^(?:(if|elif|for)[\s(]|(else|end)$)`)

// keyword returns the word that makes code a tag, or "".
func keyword(code string) string {
	m := tagPattern.FindStringSubmatch(code)
	if m == nil {
		return ""
	}
	return m[1] + m[2]
}

func parseTemplate(file string, text source.Text) (*template, error) {
	t := &template{line: text.Line}
	rest, line := text.Content, text.Line
	add := func(kind pieceKind, content, consumed string) {
		if content != "" {
			t.pieces = append(t.pieces, piece{kind: kind, text: content, line: line})
		}
		line += strings.Count(consumed, "\n")
		rest = rest[len(consumed):]
	}
	for rest != "" {
		before, after, found := strings.Cut(rest, "@{")
		if !found {
			add(literal, rest, rest)
			break
		}
		if strings.HasSuffix(before, "@") { // @@{ is a plain @{
			add(literal, before+"{", before+"@{")
			continue
		}
		end := closingBrace(after)
		if end < 0 || strings.TrimSpace(after[:end]) == "" {
			return nil, diagnostic.Errorf(file, line+strings.Count(before, "\n"), "this @{ is empty or has no closing }; write @{value}, or @@{ for a plain @{")
		}
		code, whole := strings.TrimSpace(after[:end]), "@{"+after[:end+1]
		if keyword(code) == "" {
			add(literal, before, before)
			add(hole, code, whole)
			continue
		}
		// A tag alone on its line takes the line with it.
		kept := strings.TrimRight(before, " ")
		consumed := text.Content[:len(text.Content)-len(rest)+len(kept)]
		tail := strings.TrimLeft(after[end+1:], " ")
		if (consumed == "" || strings.HasSuffix(consumed, "\n")) && strings.HasPrefix(tail, "\n") {
			whole = "@{" + after[:len(after)-len(tail)+1]
		} else {
			kept = before
		}
		add(literal, kept, before)
		add(tag, code, whole)
	}
	t.findSettings()
	return t, nil
}

// closingBrace returns the index of the } that ends a hole, or −1.
func closingBrace(code string) int {
	depth, quote := 0, byte(0)
	for i := 0; i < len(code); i++ {
		switch b := code[i]; {
		case quote != 0 && b == '\\':
			i++
		case quote != 0:
			if b == quote {
				quote = 0
			}
		case b == '"' || b == '\'':
			quote = b
		case b == '{':
			depth++
		case b == '}' && depth == 0:
			return i
		case b == '}':
			depth--
		case strings.HasPrefix(code[i:], "\n\n"):
			return -1
		}
	}
	return -1
}

// findSettings asks the Markdown parser which holes lie in maths or in code.
func (t *template) findSettings() {
	var sketch strings.Builder
	offsets := make([]int, len(t.pieces))
	for i, p := range t.pieces {
		offsets[i] = sketch.Len()
		switch p.kind {
		case literal:
			sketch.WriteString(p.text)
		case hole:
			sketch.WriteString("x")
		}
	}
	spans := markdown.Spans(sketch.String())
	for i, offset := range offsets {
		for len(spans) > 0 && spans[0].End <= offset {
			spans = spans[1:]
		}
		if len(spans) > 0 && spans[0].Start <= offset {
			if t.pieces[i].setting = inMaths; spans[0].Kind == markdown.Code {
				t.pieces[i].setting = inCode
			}
		}
	}
}

// function returns the template as "def name(convention):", with a body that
// calls $emit for each piece in turn.
func (t *template) function(p *Program, name string) (syntax.Stmt, error) {
	b := builder{program: p, template: t}
	body, closer, err := b.block(0)
	if err != nil {
		return nil, err
	}
	if closer != nil {
		return nil, diagnostic.Errorf(p.file, closer.line, "this @{%s} belongs to no @{if …} or @{for …}; add one above it, or remove it", closer.text)
	}
	at := b.at(t.line)
	return &syntax.DefStmt{Def: at, Name: ident(at, name), Params: []syntax.Expr{ident(at, "convention")}, Body: body}, nil
}

type builder struct {
	program  *Program
	template *template
	next     int
}

func (b *builder) at(line int) syntax.Position {
	return syntax.MakePosition(&b.program.file, int32(line), 1)
}

// block builds statements up to the tag that ends them, which it returns; nil means the text ended.
func (b *builder) block(depth int) ([]syntax.Stmt, *piece, error) {
	body := []syntax.Stmt{&syntax.BranchStmt{Token: syntax.PASS, TokenPos: b.at(b.template.line)}}
	for b.next < len(b.template.pieces) {
		p := &b.template.pieces[b.next]
		at := b.at(p.line)
		emit := callOf(at, "$emit", intLiteral(at, b.next))
		var stmt syntax.Stmt = &syntax.ExprStmt{X: emit}
		b.next++
		switch word := keyword(p.text); {
		case p.kind == hole:
			value, err := b.parse(p, "("+p.text+")")
			if err != nil {
				return nil, nil, err
			}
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
				body = append(body, &syntax.DefStmt{Def: at, Name: ident(at, "$loop"), Body: []syntax.Stmt{stmt}})
				stmt = &syntax.ExprStmt{X: callOf(at, "$loop")}
			}
		}
		body = append(body, stmt)
	}
	return body, nil, nil
}

// compound builds the if, elif or for statement that the tag opens.
func (b *builder) compound(open *piece, depth int) (syntax.Stmt, error) {
	if depth > maxNesting {
		return nil, diagnostic.Errorf(b.program.file, open.line, "tags are nested more than %d deep; work the cases out in the script", maxNesting)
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
		err = diagnostic.Errorf(b.program.file, open.line, "this @{%s} is never closed; put @{end} after the text that it covers", open.text)
	}
	return stmt, err
}

// parse parses code, which stands for the piece, as one statement.
func (b *builder) parse(p *piece, code string) (syntax.Stmt, error) {
	text := source.Text{Content: code, Line: p.line}
	if err := checkNesting(b.program.file, text); err != nil {
		return nil, err
	}
	tree, err := dialect().Parse(b.program.file, portion(text), 0)
	if err != nil {
		return nil, b.program.compileError(err, text)
	}
	if _, isValue := tree.Stmts[0].(*syntax.ExprStmt); len(tree.Stmts) > 1 || p.kind == hole && !isValue {
		return nil, diagnostic.Errorf(b.program.file, p.line, "@{…} holds one value, not statements; move them into the script")
	}
	return tree.Stmts[0], nil
}

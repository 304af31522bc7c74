package cell

import (
	"fmt"
	"go/scanner"
	"go/token"
	"slices"
	"strings"
)

type lexeme struct {
	tok    token.Token
	text   string
	offset int
}

// A chunk is the code between two semicolons that no bracket encloses: a
// declaration, a statement, or one clause of a for, if or switch.
type chunk struct {
	start, end int // with the comments above it
	lexemes    []lexeme
}

// chunks cuts the cell's code up, and finds the faults that need no grammar.
func (s *source) chunks(code string) ([]chunk, *SyntaxError) {
	var fault *SyntaxError
	file := token.NewFileSet().AddFile("", -1, len(code))
	var scan scanner.Scanner
	scan.Init(file, []byte(code), func(at token.Position, message string) {
		if fault == nil {
			fault = s.fault(at.Offset, message)
			fault.Unfinished = message == "comment not terminated" || message == "raw string literal not terminated"
		}
	}, scanner.ScanComments)

	var chunks []chunk
	var current chunk
	var open []lexeme
	var comment lexeme // the last one
	for {
		pos, tok, text := scan.Scan()
		l := lexeme{tok, text, file.Offset(pos)}
		if fault != nil {
			return nil, fault
		}
		if _, opens := closerOf(tok); opens {
			if open = append(open, l); len(open) > MaxDepth {
				return nil, s.fault(l.offset, fmt.Sprintf("brackets are nested more than %d deep; move the inner part into a function", MaxDepth))
			}
		}
		switch tok {
		case token.COMMENT:
			comment = l
			continue
		case token.RPAREN, token.RBRACK, token.RBRACE:
			if len(open) == 0 {
				return nil, s.fault(l.offset, fmt.Sprintf("this %s closes nothing; remove it, or add the bracket that opens it", tok))
			}
			last := open[len(open)-1]
			if want, _ := closerOf(last.tok); want != tok {
				return nil, s.fault(l.offset, fmt.Sprintf("found %s, but the %s on line %d needs its %s first", tok, last.tok, s.pos(last.offset).Line, want))
			}
			open = open[:len(open)-1]
		case token.EOF:
			if len(open) > 0 {
				last := open[len(open)-1]
				want, _ := closerOf(last.tok)
				fault = s.fault(last.offset, fmt.Sprintf("this %s is never closed; add a %s", last.tok, want))
				fault.Unfinished = true
				for _, l := range slices.Backward(open) {
					closer, _ := closerOf(l.tok)
					fault.Closers += closer.String()
				}
				return nil, fault
			}
		}
		if tok != token.EOF && (tok != token.SEMICOLON || len(open) > 0) {
			current.lexemes = append(current.lexemes, l)
			continue
		}
		current.end = min(l.offset+1, len(code))
		if strings.HasPrefix(comment.text, "/*") && !strings.Contains(code[min(comment.offset+2, l.offset):l.offset], "*/") {
			current.end = comment.offset // the line ended inside it
		}
		if len(current.lexemes) > 0 {
			chunks = append(chunks, current)
		}
		if tok == token.EOF {
			return chunks, nil
		}
		current = chunk{start: current.end}
	}
}

func (c chunk) at(i int) token.Token {
	if i < len(c.lexemes) {
		return c.lexemes[i].tok
	}
	return token.EOF
}

// isFunc tells a function or method declaration from a function literal.
func (c chunk) isFunc() bool {
	if c.at(0) != token.FUNC || c.at(1) != token.LPAREN {
		return c.at(0) == token.FUNC
	}
	depth := 0
	for i, l := range c.lexemes {
		switch l.tok {
		case token.LPAREN:
			depth++
		case token.RPAREN:
			if depth--; depth == 0 {
				return c.at(i+1) == token.IDENT && c.at(i+2) == token.LPAREN
			}
		}
	}
	return false
}

// shortNames returns the names on the left of a := statement.
func (c chunk) shortNames() []string {
	var names []string
	for i := 0; c.at(i) == token.IDENT; i += 2 {
		names = append(names, c.lexemes[i].text)
		if c.at(i+1) == token.DEFINE {
			return names
		}
		if c.at(i+1) != token.COMMA {
			break
		}
	}
	return nil
}

// Package cell reads the notebook dialect of Go, which is GoNB's with some
// restrictions lifted, and turns a cell and the declarations remembered from
// earlier ones into a Go program. It does no I/O.
package cell

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"slices"
	"strings"
)

// Limits on one cell.
const (
	MaxSize  = 4 << 20 // bytes
	MaxDepth = 200     // brackets inside brackets
)

// FilePrefix and a cell's id make the file name that the compiler's messages
// and a panic's trace give for that cell.
const FilePrefix = "cell-"

// Pos is a place in a cell. Lines and columns count from 1, columns in bytes.
type Pos struct{ Cell, Line, Column int }

// A SyntaxError is a fault that stops a cell from being read.
type SyntaxError struct {
	Pos        Pos
	Message    string
	Unfinished bool   // more text could put it right
	Closers    string // the brackets that are missing at the end
}

func (e *SyntaxError) Error() string { return fmt.Sprintf("line %d: %s", e.Pos.Line, e.Message) }

// A Cell is a cell's text, taken apart.
type Cell struct {
	Commands []Command
	Decls    []Decl   // what is to be remembered
	Locals   []string // the names that last only while this cell runs

	main *fragment // a func main of the cell's own
	body *fragment // or else its statements

	src    *source
	mainAt int // the offset of the first %%, or of the end
}

// HasCode reports whether there is anything to compile.
func (c *Cell) HasCode() bool { return len(c.Decls) > 0 || c.main != nil || c.body != nil }

// HasMain reports whether the cell has statements or a func main.
func (c *Cell) HasMain() bool { return c.main != nil || c.body != nil }

// Parse takes apart the cell with the given id. An error is a *SyntaxError.
func Parse(id int, text string) (*Cell, error) {
	if len(text) > MaxSize {
		return nil, &SyntaxError{Pos: Pos{id, 1, 1}, Message: "the cell is larger than 4 MB; keep data in a file and read it from there"}
	}
	if rest, found := strings.CutPrefix(text, "\uFEFF"); found {
		text = rest
	}
	commands, code, mainAt := splitCommands(id, text)
	c := &Cell{Commands: commands, src: newSource(id, code), mainAt: mainAt}
	if fault := c.read(nil); fault != nil {
		return nil, fault
	}
	return c, nil
}

// read sorts the code into declarations and the body of main. If there is an
// inTurn, it alone says which vars above %% stay among the statements.
func (c *Cell) read(inTurn func(ch chunk, decls []Decl, afterStatement bool) bool) *SyntaxError {
	src, mainAt := c.src, c.mainAt
	chunks, fault := src.chunks(src.code)
	if fault != nil {
		return fault
	}
	body := []byte(src.code)
	firstStatement := -1
	fleeting := map[string]bool{} // the locals so far, and what the statements up to studied change
	studied := 0
	addLocals := func(names []string) {
		c.Locals = append(c.Locals, names...)
		for _, name := range names {
			fleeting[name] = true
		}
	}
	for _, ch := range chunks {
		first := ch.lexemes[0]
		general := first.tok == token.VAR || first.tok == token.CONST || first.tok == token.TYPE
		local := first.tok != token.PACKAGE || len(ch.lexemes) != 2
		if general || first.tok == token.IMPORT || ch.isFunc() {
			decls, fault := src.declarations(ch)
			if fault != nil {
				return fault
			}
			if first.tok == token.VAR && firstStatement >= 0 {
				src.noteChanges(fleeting, string(body[studied:ch.start]), studied)
				studied = ch.start
			}
			// What is worked out from a local cannot outlive it. And a remembered var
			// gets its value before any statement runs, so it would miss their changes.
			local = general && (first.offset > mainAt || slices.ContainsFunc(decls, func(d Decl) bool { return d.usesAny(fleeting) }))
			if inTurn != nil && general && first.offset <= mainAt {
				local = first.tok == token.VAR && inTurn(ch, decls, firstStatement >= 0)
			}
			for _, d := range decls {
				switch {
				case local:
					addLocals(d.Names())
				case d.Kind == Func && d.names[0].key == "main":
					c.main = d.text
				default:
					c.Decls = append(c.Decls, d)
				}
			}
		}
		if !local {
			copy(body[ch.start:], blank(src.code[ch.start:ch.end]))
			continue
		}
		addLocals(ch.shortNames())
		if firstStatement < 0 {
			firstStatement = first.offset
		}
	}
	if firstStatement < 0 {
		return nil
	}
	if c.body, fault = src.statements(string(body)); fault == nil && c.main != nil {
		return src.fault(firstStatement, "this statement is outside func main; move it inside, or remove func main and keep its statements")
	}
	return fault
}

// A source is a cell's code, with its commands blanked out.
type source struct {
	id         int
	code       string
	lineStarts []int
}

func newSource(id int, code string) *source {
	s := &source{id, code, []int{0}}
	for i := range len(code) {
		if code[i] == '\n' {
			s.lineStarts = append(s.lineStarts, i+1)
		}
	}
	return s
}

func (s *source) pos(offset int) Pos {
	line, _ := slices.BinarySearch(s.lineStarts, offset+1)
	return Pos{s.id, line, offset - s.lineStarts[line-1] + 1}
}

func (s *source) fault(offset int, message string) *SyntaxError {
	return &SyntaxError{Pos: s.pos(offset), Message: message}
}

// A tree is the syntax of part of a cell.
type tree struct {
	*ast.File
	src   *source
	shift int // from a token.Pos to an offset in the cell
}

func (t tree) offset(pos token.Pos) int { return int(pos) + t.shift }

// parse reads text, which stands at start in the cell, between before and after.
func (s *source) parse(before, text, after string, start int) (tree, *SyntaxError) {
	before = "package main;" + before
	file, err := parser.ParseFile(token.NewFileSet(), "", before+text+after, parser.ParseComments)
	var faults scanner.ErrorList
	if errors.As(err, &faults) {
		at := max(start+faults[0].Pos.Offset-len(before), start)
		end := start + len(strings.TrimRight(text, " \t\r\n"))
		fault := s.fault(min(at, end), faults[0].Msg)
		if at >= end && strings.TrimSpace(s.code[end:]) == "" {
			fault.Unfinished = true
			fault.Message = strings.NewReplacer("found '}'", "but the cell ends", "found 'EOF'", "but the cell ends").Replace(fault.Message)
		}
		return tree{}, fault
	}
	return tree{file, s, start - len(before) - int(file.FileStart)}, nil
}

// statements reads the body of main, which has the offsets of the whole cell.
func (s *source) statements(body string) (*fragment, *SyntaxError) {
	t, fault := s.parse("func _(){", body, "\n}", 0)
	if fault != nil {
		return nil, fault
	}
	block := t.Decls[0].(*ast.FuncDecl).Body
	f := t.fragment(block, 0, len(body))
	f.text = body
	t.keepResult(f, block)
	return f, nil
}

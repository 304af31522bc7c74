package markdown

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"
)

// A formula is the maths between a pair of $ or $$.
type formula struct {
	start, end int          // with the dollars
	lines      []text.Index // without them, or the marks of a list or quotation
	display    bool
	unclosed   bool
	html       string
}

func (f *formula) maths() *formula { return f }

func (f *formula) dollars() string {
	if f.display {
		return "$$"
	}
	return "$"
}

func (f *formula) content(src string) string {
	if len(f.lines) == 1 {
		return src[f.lines[0].Start:f.lines[0].Stop]
	}
	var b strings.Builder
	for _, line := range f.lines {
		b.WriteString(src[line.Start:line.Stop])
	}
	return b.String()
}

// take adds the reader's line to the formula, as far as the closing dollars if
// it has them, in which case it moves past them.
func (f *formula) take(reader text.Reader) (closed bool) {
	line, segment := reader.PeekLine()
	n := len(f.dollars())
	i := findDollars(line, n)
	if i < 0 {
		f.lines = append(f.lines, text.NewIndex(segment.Start, segment.Stop))
		return false
	}
	stop := segment.Start + i - segment.Padding
	f.lines, f.end = append(f.lines, text.NewIndex(segment.Start, stop)), stop+n
	reader.Advance(i + n)
	return true
}

// trimTeX removes the space around a formula, but not that of a final "\ ".
func trimTeX(s string) string {
	trimmed := strings.TrimSpace(s)
	if slashes := len(trimmed) - len(strings.TrimRight(trimmed, `\`)); slashes%2 == 1 && strings.Contains(s, trimmed+" ") {
		return trimmed + " "
	}
	return trimmed
}

// dollarRun returns 2 if s begins with $$, and otherwise 1.
func dollarRun(s []byte) int {
	if len(s) > 1 && s[1] == '$' {
		return 2
	}
	return 1
}

// findDollars returns the index of the first n dollars that are not escaped, or -1.
func findDollars(s []byte, n int) int {
	for i := 0; i < len(s); i++ {
		if s[i] == '\\' {
			i++
		} else if s[i] == '$' && dollarRun(s[i:]) >= n {
			return i
		}
	}
	return -1
}

// isFormula tells maths from what lies between two prices ("$5 or $6"), or
// between a price and some code, given the text after the second dollar.
func isFormula(body, after []byte) bool {
	if util.IsBlank(body) || bytes.IndexByte(body, '`') >= 0 {
		return false
	}
	if !util.IsNumeric(body[0]) || bytes.ContainsAny(body, `\=^_`) {
		return true
	}
	return !util.IsSpace(body[len(body)-1]) && (len(after) == 0 || !util.IsNumeric(after[0]))
}

type mathNode interface {
	ast.Node
	maths() *formula
}

var (
	kindMathSpan  = ast.NewNodeKind("MathSpan")
	kindMathBlock = ast.NewNodeKind("MathBlock")
)

// A mathSpan is a formula within a paragraph.
type mathSpan struct {
	ast.BaseInline
	formula
}

func (n *mathSpan) Kind() ast.NodeKind        { return kindMathSpan }
func (n *mathSpan) Dump([]byte) *ast.NodeDump { return ast.NewNodeDump(n, nil) }

// FirstRune and LastRune tell the joining of lines to treat a formula as a Latin word.
func (n *mathSpan) FirstRune([]byte) (rune, bool) { return 'x', true }
func (n *mathSpan) LastRune([]byte) (rune, bool)  { return 'x', true }

type mathSpanParser struct{}

func (mathSpanParser) Trigger() []byte { return []byte{'$'} }

// looksLikeTeX matches the rest of a line that is surely a formula, closed or not.
var looksLikeTeX = regexp.MustCompile("^[^ \\d`][^`$]{0,200}?(\\\\[a-z]{2}|[_^]\\{)|^\\\\[a-z]{2}")

func (mathSpanParser) Parse(_ ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	first, segment := reader.PeekLine()
	width := dollarRun(first)
	n := &mathSpan{formula: formula{start: segment.Start, display: width == 2}}
	n.Init(n)
	reader.Advance(width)
	row, position := reader.Position()
	for line := first; line != nil; line, _ = reader.PeekLine() {
		if !n.take(reader) {
			reader.AdvanceLine()
			continue
		}
		source := reader.Source()
		if n.display || isFormula(source[n.start+1:n.end-1], source[n.end:]) {
			return n
		}
		return nil
	}
	if !looksLikeTeX.Match(first[width:]) {
		return nil
	}
	reader.SetPosition(row, position)
	n.unclosed, n.lines = true, nil
	return n
}

// A mathBlock is a display formula that begins a line.
type mathBlock struct {
	ast.BaseBlock
	formula
}

func newMathBlock() *mathBlock {
	n := &mathBlock{formula: formula{display: true}}
	n.Init(n)
	return n
}

func (n *mathBlock) Kind() ast.NodeKind        { return kindMathBlock }
func (n *mathBlock) Dump([]byte) *ast.NodeDump { return ast.NewNodeDump(n, nil) }

type mathBlockParser struct{}

func (mathBlockParser) Trigger() []byte { return []byte{'$'} }

func (mathBlockParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	indent := pc.BlockOffset()
	if indent < 0 || !bytes.HasPrefix(line[indent:], []byte("$$")) || awaitsDollars(pc.LastOpenedBlock().Node, reader.Source()) {
		return nil, parser.NoChildren
	}
	rest := line[indent+2:]
	if i := findDollars(rest, 2); i >= 0 && !util.IsBlank(rest[i+2:]) {
		return nil, parser.NoChildren // words follow, so it is part of a paragraph
	}
	n := newMathBlock()
	n.start = segment.Start + indent - segment.Padding
	reader.Advance(indent + 2)
	n.unclosed = !n.take(reader)
	reader.AdvanceToEOL()
	return n, parser.NoChildren
}

// awaitsDollars reports whether n is a paragraph with a $$ still open.
func awaitsDollars(n ast.Node, source []byte) bool {
	paragraph, ok := n.(*ast.Paragraph)
	if !ok {
		return false
	}
	open, inCode := false, false
	for _, segment := range paragraph.Source() {
		line := source[segment.Start:segment.Stop]
		for i := 0; i < len(line); i++ {
			switch {
			case line[i] == '`':
				inCode = !inCode
			case inCode:
			case line[i] == '\\':
				i++
			case line[i] == '$' && dollarRun(line[i:]) == 2:
				open = !open
				i++
			}
		}
	}
	return open
}

func (mathBlockParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	n := node.(*mathBlock)
	if line, _ := reader.PeekLine(); !n.unclosed || util.IsBlank(line) {
		return parser.Close
	}
	if n.take(reader) {
		n.unclosed = false
		if rest, _ := reader.PeekLine(); util.IsBlank(rest) {
			reader.AdvanceToEOL()
		}
		return parser.Close
	}
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}

func (mathBlockParser) Close(ast.Node, text.Reader, parser.Context) {}
func (mathBlockParser) CanInterruptParagraph() bool                 { return true }
func (mathBlockParser) CanAcceptIndentedLine() bool                 { return false }

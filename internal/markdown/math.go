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

// A formula is the maths between a pair of delimiters.
type formula struct {
	delimiters
	start, end int          // with the delimiters
	lines      []text.Index // without them, unless they are bare, or the marks of a list or quotation
	unclosed   bool
	html       string
}

func (f *formula) maths() *formula { return f }

var quoteMarks = regexp.MustCompile(`\n[> \t]*`)

func (f *formula) content(src string) string {
	if len(f.lines) == 1 {
		content := src[f.lines[0].Start:f.lines[0].Stop]
		// The marks of a quotation are still in lines that were joined.
		if strings.Contains(content, "\n") && strings.HasPrefix(strings.TrimSpace(src[strings.LastIndexByte(src[:f.start], '\n')+1:f.start]), ">") {
			return quoteMarks.ReplaceAllString(content, "\n")
		}
		return content
	}
	var b strings.Builder
	for _, line := range f.lines {
		b.WriteString(src[line.Start:line.Stop])
	}
	return b.String()
}

// take adds the reader's line to the formula, as far as the closing delimiter
// if it has it, in which case it moves past it.
func (f *formula) take(reader text.Reader) (closed bool) {
	line, segment := reader.PeekLine()
	taken := text.NewIndex(segment.Start, segment.Stop)
	f.end = taken.Stop
	i := f.find(line)
	if i >= 0 {
		taken.Stop = segment.Start + i - segment.Padding
		f.end = taken.Stop + len(f.close)
		reader.Advance(i + len(f.close))
	}
	if f.bare {
		if taken.Stop = f.end; f.lines == nil {
			taken.Start = f.start
		}
	}
	f.lines = append(f.lines, taken)
	return i >= 0
}

// trimTeX removes the space around a formula, but not that of a final "\ ".
func trimTeX(s string) string {
	trimmed := strings.TrimSpace(s)
	if slashes := len(trimmed) - len(strings.TrimRight(trimmed, `\`)); slashes%2 == 1 && strings.Contains(s, trimmed+" ") {
		return trimmed + " "
	}
	return trimmed
}

// wordsAfterPrice matches prose that follows a price such as 5$, and spacedPrice one such as $ 5 with the prose after it.
var (
	wordsAfterPrice = regexp.MustCompile(`^(?:[ ,.;:)]+` + word + `\s|[ 、。]*[` + unspaced + `])[^\\=^_]*$`)
	spacedPrice     = regexp.MustCompile(`^ \d[\d,.]*(?: ` + word + `\s|[ 、。]*[` + unspaced + `])[^\\=^_]*$`)
)

// isFormula tells maths from what lies between two prices ("$5 or $6"), or
// between a price and some code, given the text on each side of the dollars.
func isFormula(before, body, after []byte) bool {
	if util.IsBlank(body) || bytes.IndexByte(body, '`') >= 0 {
		return false
	}
	if len(before) > 0 && util.IsNumeric(before[len(before)-1]) && wordsAfterPrice.Match(body) || body[0] == ' ' && spacedPrice.Match(body) {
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

func (mathSpanParser) Trigger() []byte { return []byte{'$', '\\'} }

// looksLikeTeX matches the rest of a line that is surely a formula, closed or not.
var looksLikeTeX = regexp.MustCompile("^[^ \\d`][^`$]{0,200}?(\\\\[a-z]{2}|[_^]\\{)|^\\\\[a-z]{2}")

// looksLikeABody matches what follows a \begin that is meant as one, and not just named.
var looksLikeABody = regexp.MustCompile(`^\s*$|[&=]|\\\\`)

// openKey is that of the offsets of the displays whose end the parser did not come to.
var openKey = parser.NewContextKey()

func noteOpen(pc parser.Context, offset int) {
	open := pc.Get(openKey).(*[]int)
	*open = append(*open, offset)
}

func (mathSpanParser) Parse(_ ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	n := parseSpan(reader)
	if d, _ := opening(line); d.display && (n == nil || n.unclosed) {
		noteOpen(pc, segment.Start)
	}
	if n == nil {
		return nil
	}
	return n
}

// parseSpan reads the formula that begins at the reader, if one does. If none does, it leaves the reader anywhere.
func parseSpan(reader text.Reader) *mathSpan {
	first, segment := reader.PeekLine()
	d, ok := opening(first)
	if !ok {
		return nil
	}
	n := &mathSpan{formula: formula{delimiters: d, start: segment.Start}}
	n.Init(n)
	reader.Advance(len(d.open))
	row, position := reader.Position()
	for line, _ := reader.PeekLine(); line != nil && (d.open[0] == '$' || n.end < n.start+reach); line, _ = reader.PeekLine() {
		if !n.take(reader) {
			reader.AdvanceLine()
			continue
		}
		source := reader.Source()
		if d.open != "$" || isFormula(source[:n.start], source[n.start+1:n.end-1], source[n.end:]) {
			return n
		}
		return nil
	}
	rest := first[len(d.open):min(len(first), 256)]
	if !looksLikeTeX.Match(rest) && (!d.bare || !d.display || !looksLikeABody.Match(rest)) {
		return nil
	}
	reader.SetPosition(row, position)
	n.unclosed, n.lines, n.end = true, nil, n.start+len(d.open)
	return n
}

// A mathBlock is a display formula that begins a line.
type mathBlock struct {
	ast.BaseBlock
	formula
}

func newMathBlock() *mathBlock {
	n := &mathBlock{formula: formula{delimiters: pairs[0]}}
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
			case hasPrefix(line[i:], "$$"):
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

func (mathBlockParser) Close(node ast.Node, _ text.Reader, pc parser.Context) {
	if n := node.(*mathBlock); n.unclosed {
		noteOpen(pc, n.start)
	}
}

func (mathBlockParser) CanInterruptParagraph() bool { return true }
func (mathBlockParser) CanAcceptIndentedLine() bool { return false }

package markdown

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
)

// Kind says what a Span holds.
type Kind int

// The kinds of Span.
const (
	InlineMath Kind = iota + 1
	DisplayMath
	Code
)

// A Span is the content of a formula or of some code: src[Start:End], without
// the dollars, backticks or fences around it.
type Span struct {
	Start, End int
	Kind       Kind
	Bare       bool // nothing is around it: it is an environment or a reference that stands in the text
}

// Spans lists, in order, the maths and code that HTML would find in src with
// the default options. It converts no TeX, so the formulas need not be valid.
func Spans(src string) []Span {
	body := strings.TrimPrefix(src, byteOrderMark)
	doc, err := parse(body, false)
	if err != nil {
		return nil
	}
	var spans []Span
	add := func(start, end int, kind Kind, bare bool) {
		skipped := len(src) - len(body)
		spans = append(spans, Span{start + skipped, end + skipped, kind, bare})
	}
	for _, n := range descendants(doc.root) {
		switch n := n.(type) {
		case mathNode:
			f, kind := n.maths(), InlineMath
			if f.display {
				kind = DisplayMath
			}
			if len(f.lines) > 0 {
				add(f.lines[0].Start, f.lines[len(f.lines)-1].Stop, kind, f.bare)
			}
		case *ast.CodeSpan:
			add(doc.code[n].Start, doc.code[n].End, Code, false)
		case *ast.CodeBlock:
			if lines := n.Value.Segments(); len(lines) > 0 {
				add(lines[0].Start, lines[len(lines)-1].Stop, Code, false)
			}
		}
	}
	return spans
}

// codeSpanParser is goldmark's, but notes where each span's content lies. The
// span's own value cannot say: in a table it may be a copy.
type codeSpanParser struct{ parser.InlineParser }

var codeKey = parser.NewContextKey()

func (p codeSpanParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	line, first := reader.PeekLine()
	n := p.InlineParser.Parse(parent, reader, pc)
	if code, ok := n.(*ast.CodeSpan); ok {
		ticks := len(line) - len(bytes.TrimLeft(line, "`"))
		start := first.Start + ticks
		end := start
		if lines := code.Value.Indices(); len(lines) > 0 {
			end = max(start, lines[len(lines)-1].Stop)
		}
		pc.Get(codeKey).(map[*ast.CodeSpan]Span)[code] = Span{Start: start, End: end, Kind: Code}
	}
	return n
}

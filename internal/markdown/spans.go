package markdown

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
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
}

// Spans lists, in order, the maths and code that HTML would find in src with
// the default options. It converts no TeX, so the formulas need not be valid.
func Spans(src string) []Span {
	body := strings.TrimPrefix(src, byteOrderMark)
	root, err := parse(body, false)
	if err != nil {
		return nil
	}
	var spans []Span
	add := func(start, end int, kind Kind) {
		skipped := len(src) - len(body)
		spans = append(spans, Span{start + skipped, end + skipped, kind})
	}
	for _, n := range descendants(root) {
		switch n := n.(type) {
		case mathNode:
			f, kind := n.maths(), InlineMath
			if f.display {
				kind = DisplayMath
			}
			if len(f.lines) > 0 {
				add(f.lines[0].Start, f.lines[len(f.lines)-1].Stop, kind)
			}
		case *ast.CodeSpan:
			start, end, ticks := codeBounds(n, body)
			add(start+ticks, end-ticks, Code)
		case *ast.CodeBlock:
			if lines := n.Value.Segments(); len(lines) > 0 {
				add(lines[0].Start, lines[len(lines)-1].Stop, Code)
			}
		}
	}
	return spans
}

// codeBounds finds a code span, with its backticks, and counts those at each
// end. The span's value cannot say: in a table it may be a copy.
func codeBounds(n *ast.CodeSpan, src string) (start, end, ticks int) {
	run := func(i int) int { return len(src[i:]) - len(strings.TrimLeft(src[i:], "`")) }
	start = n.Pos()
	ticks = run(start)
	for end = start + ticks; end < len(src); end += max(run(end), 1) {
		if run(end) == ticks {
			return start, end + ticks, ticks
		}
	}
	return start, len(src), 0
}

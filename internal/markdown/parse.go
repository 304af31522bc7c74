package markdown

import (
	"bytes"
	"slices"
	"sync"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/extension"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"
)

const byteOrderMark = "\ufeff"

var (
	safeParser = sync.OnceValue(func() parser.Parser { return newParser() })
	rawParser  = sync.OnceValue(func() parser.Parser {
		return newParser(
			parser.WithBlockParsers(util.Prioritized(parser.NewHTMLBlockParser(), 900)),
			parser.WithInlineParsers(util.Prioritized(parser.NewRawHTMLParser(), 400)),
		)
	})
)

// newParser lists goldmark's parsers, at its own priorities, but for those of
// HTML: without them a tag is just text.
func newParser(options ...parser.Option) parser.Parser {
	return parser.New(append(options,
		parser.WithDefaultParsers(false),
		parser.WithBlockParsers(
			util.Prioritized(parser.NewSetextHeadingParser(), 100),
			util.Prioritized(parser.NewThematicBreakParser(), 200),
			util.Prioritized(parser.NewListParser(), 300),
			util.Prioritized(parser.NewListItemParser(), 400),
			util.Prioritized(parser.NewCodeBlockParser(), 500),
			util.Prioritized(parser.NewATXHeadingParser(), 600),
			util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
			util.Prioritized[parser.BlockParser](mathBlockParser{}, 750),
			util.Prioritized(parser.NewBlockquoteParser(), 800),
			util.Prioritized(parser.NewParagraphParser(), 1000),
		),
		parser.WithInlineParsers(
			util.Prioritized[parser.InlineParser](codeSpanParser{parser.NewCodeSpanParser()}, 100),
			util.Prioritized[parser.InlineParser](mathSpanParser{}, 150),
			util.Prioritized(parser.NewLinkParser(), 200),
			util.Prioritized(parser.NewAutoLinkParser(), 300),
			util.Prioritized[parser.InlineParser](loneTildeParser{}, 450),
			util.Prioritized(parser.NewEmphasisParser(parser.WithParseDelimiterFunc(parseDelimiter)), 500),
		),
		parser.WithParagraphTransformers(util.Prioritized(parser.LinkReferenceParagraphTransformer, 100)),
		parser.WithExtensions(
			extension.NewTableParser(),
			extension.NewStrikethroughParser(),
		),
	)...)
}

// parseDelimiter lets * work beside any punctuation, as languages without
// spaces need, and keeps CommonMark's rule for _.
func parseDelimiter(block text.Reader, minimum int, processor parser.DelimiterProcessor, pc parser.Context) ast.Node {
	if block.Peek() == '_' {
		return parser.ParseDelimiter(block, minimum, processor, pc)
	}
	return parser.ParseDelimiterSimple(block, minimum, processor, pc)
}

// loneTildeParser keeps the ~ of a range, such as 1~6, from striking anything out.
type loneTildeParser struct{}

func (loneTildeParser) Trigger() []byte { return []byte{'~'} }

func (loneTildeParser) Parse(_ ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	if bytes.HasPrefix(line, []byte("~~")) {
		return nil
	}
	reader.Advance(1)
	return ast.NewText(text.NewSingleLineValueFromSegment(segment.WithStop(segment.Start+1), reader.Decoder()))
}

// A document is a parsed source. Its positions are offsets in that source.
type document struct {
	root ast.Node
	code map[*ast.CodeSpan]Span
}

func parse(src string, rawHTML bool) (*document, error) {
	if err := checkLimits(src); err != nil {
		return nil, err
	}
	p := safeParser
	if rawHTML {
		p = rawParser
	}
	// A display that Markdown's blocks cut short is found by one pass, and is whole in the next.
	const mostPasses = 6
	joined := []byte(src)
	for pass := 1; ; pass++ {
		source := bytes.Clone(joined)
		for line := range bytes.Lines(source) {
			hideBars(line)
		}
		var open []int
		doc, pc := &document{code: map[*ast.CodeSpan]Span{}}, parser.NewContext()
		pc.Set(codeKey, doc.code)
		pc.Set(openKey, &open)
		doc.root = p().Parse(source, parser.WithContext(pc))
		if slices.Sort(open); len(open) == 0 || pass == mostPasses || !joinLines(joined, open) {
			return doc, nil
		}
	}
}

// hideBars overwrites each | inside a line's formulas, so that $|v|$ does not
// split a table's cell. Only the parser sees the result.
func hideBars(line []byte) {
	if bytes.IndexByte(line, '|') < 0 {
		return
	}
	for i := 0; i < len(line); i++ {
		switch line[i] {
		case '`':
			i += bytes.IndexByte(line[i+1:], '`') + 1
		case '$', '\\':
			d, ok := opening(line[i:])
			if !ok {
				i++ // past what the backslash escapes
				continue
			}
			n := len(d.open)
			end := d.find(line[i+n:])
			if end < 0 || n == 1 && !isFormula(line[:i], line[i+1:i+1+end], line[i+2+end:]) {
				i += n - 1
				continue
			}
			body := line[i+n : i+n+end]
			if bordersCell(body) && d.open[0] == '$' {
				continue
			}
			for j, c := range body {
				if c == '|' {
					body[j] = '/'
				}
			}
			i += n + end + len(d.close) - 1
		}
	}
}

// bordersCell reports whether what stands between two dollars is more likely
// the ends of two cells, as in "| 5 $ | 6 $ |", than a formula.
func bordersCell(body []byte) bool {
	return len(body) > 0 && body[0] == ' ' && bytes.Count(body, []byte("|")) == 1
}

// descendants lists the nodes below root, in the order of the source.
func descendants(root ast.Node) []ast.Node {
	var nodes []ast.Node
	for n := root.FirstChild(); n != nil; {
		nodes = append(nodes, n)
		next := n.FirstChild()
		for ; next == nil && n != root; n = n.Parent() {
			next = n.NextSibling()
		}
		n = next
	}
	return nodes
}

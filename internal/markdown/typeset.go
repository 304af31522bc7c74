package markdown

import (
	"errors"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/text"

	"example.com/dotcross/internal/tex"
)

// A typesetter gives the formulas of one source their HTML, in order.
type typesetter struct {
	Options
	lineCounter
	source []byte
}

// A lineCounter finds the lines of offsets, quickly if they come in order.
type lineCounter struct {
	src           string
	offset, count int
}

func (c *lineCounter) at(offset int) int {
	if offset < c.offset {
		c.offset, c.count = 0, 0
	}
	c.offset, c.count = offset, c.count+strings.Count(c.src[c.offset:offset], "\n")
	return 1 + c.count
}

// noteLabels lets a reference come before its label.
func noteLabels(macros *tex.Macros, nodes []ast.Node, src string) {
	if !strings.Contains(src, `\label`) {
		return
	}
	for _, n := range nodes {
		if n, ok := n.(mathNode); ok {
			macros.NoteLabels(n.maths().content(src))
		}
	}
}

// typeset gives a formula its HTML, which is empty if the formula only defines macros.
func (t *typesetter) typeset(f *formula) error {
	fault := t.convert(f)
	if fault == nil {
		return nil
	}
	if t.Fault == nil {
		return fault
	}
	f.html = t.Fault(fault, t.src[f.start:f.end])
	return nil
}

func (t *typesetter) convert(f *formula) *Error {
	if f.unclosed {
		remedy := ""
		if f.open[0] == '$' {
			remedy = `, or write \$ for a dollar sign`
		}
		return &Error{t.at(f.start), "this " + f.open + " is never closed; end the formula with " + f.close + remedy}
	}
	content := f.content(t.src)
	fault := func(err error, in string, offset int) *Error {
		if e, ok := errors.AsType[*tex.Error](err); ok {
			offset += max(e.Offset, 0)
		}
		return &Error{t.at(f.start) + strings.Count(in[:min(offset, len(in))], "\n"), err.Error()}
	}
	expanded, err := t.Macros.Expand(content)
	if err != nil {
		return fault(err, content, 0)
	}
	trimmed := trimTeX(expanded)
	if trimmed == "" && expanded != content {
		return nil
	}
	if f.html, err = t.Math(trimmed, f.display); err != nil {
		return fault(err, expanded, strings.Index(expanded, trimmed))
	}
	return nil
}

// dropIfEmpty removes a paragraph of formulas that only define macros.
func dropIfEmpty(paragraph ast.Node, source []byte) {
	if paragraph.Kind() != ast.KindParagraph {
		return
	}
	for n := paragraph.FirstChild(); n != nil; n = n.NextSibling() {
		formula, isMaths := n.(mathNode)
		words, isText := n.(*ast.Text)
		if empty := isMaths && formula.maths().html == "" || isText && strings.TrimSpace(words.Value.Str(source)) == ""; !empty {
			return
		}
	}
	paragraph.Parent().RemoveChild(paragraph)
}

// untypeset matches a tag, a comment, or a whole element whose text MathJax leaves alone.
var untypeset = regexp.MustCompile(`(?is)^(?:<!--.*?(?:-->|$)|<(?:pre|code|script|style|textarea|svg|math)\b.*?(?:</(?:pre|code|script|style|textarea|svg|math)>|$)|</?[a-z][^<>]*>)`)

// typesetInHTML typesets the formulas among the tags of a block of HTML, as Jupyter does.
func (t *typesetter) typesetInHTML(block *ast.HTMLBlock) error {
	segments := block.Value.Segments()
	reader := text.NewBlockReader(t.source, segments, decoder())
	var out strings.Builder
	found, skipTo := false, 0
	for line, at := reader.PeekLine(); line != nil; line, at = reader.PeekLine() {
		n := 1
		switch {
		case at.Start < skipTo:
			n = min(len(line), skipTo-at.Start)
		case line[0] == '<':
			skipTo = at.Start + len(untypeset.FindString(t.src[at.Start:segments[len(segments)-1].Stop]))
		case line[0] == '$' || line[0] == '\\':
			row, position := reader.Position()
			if span := parseSpan(reader); span != nil && !strings.Contains(span.content(t.src), "</") {
				if err := t.typeset(&span.formula); err != nil {
					return err
				}
				out.WriteString(span.html)
				found = true
				continue
			}
			if reader.SetPosition(row, position); hasPrefix(line, `\$`) {
				line, found = line[1:], true
				reader.Advance(1)
			}
		}
		out.Write(line[:n])
		reader.Advance(n)
	}
	if found {
		block.Parent().ReplaceChild(block, readyBlock(strings.TrimSuffix(out.String(), "\n")))
	}
	return nil
}

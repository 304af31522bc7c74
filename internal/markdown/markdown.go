// Package markdown renders Markdown with maths, for sheets and notebooks alike.
//
// The dialect is CommonMark with tables, ~~strikethrough~~, $inline$ and
// $$display$$ maths, and emphasis and line joining that suit Japanese and Thai.
package markdown

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/extension"
	east "github.com/yuin/goldmark/v2/extension/ast"
	"github.com/yuin/goldmark/v2/renderer"
	"github.com/yuin/goldmark/v2/renderer/html"

	"example.com/dotcross/internal/tex"
)

// Options change how HTML renders. The zero value suits text from anyone.
type Options struct {
	// RawHTML lets HTML in the source through. Otherwise it is shown as text,
	// and links that could run a script lose their address.
	RawHTML bool
	// Math, if set, stands in for tex.MathML. What it returns is not escaped.
	Math func(tex string, display bool) (string, error)
	// Code, if set, returns the whole HTML of a block of code.
	Code func(code, language string) string
}

// An Error is a fault in the source.
type Error struct {
	Line int    // from 1
	Msg  string // the cause and the remedy
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Msg) }

// HTML renders src for a page that has MathCSS. Any error is an *Error.
// It is safe for concurrent use.
func HTML(src string, opt Options) (string, error) {
	src = strings.TrimPrefix(src, byteOrderMark)
	doc, err := parse(src, opt.RawHTML)
	if err != nil {
		return "", err
	}
	if opt.Math == nil {
		opt.Math = tex.MathML
	}
	size, source := 2*len(src), []byte(src)
	for _, n := range descendants(doc.root) {
		switch n := n.(type) {
		case mathNode:
			if err := typeset(n, src, opt.Math); err != nil {
				return "", err
			}
			size += len(n.maths().html)
		case *ast.CodeBlock:
			if opt.Code != nil {
				language, _ := n.Language(source)
				n.Parent().ReplaceChild(n, readyBlock(opt.Code(n.Value.Str(source), language)))
			}
		case *east.Table: // in a box of its own, to scroll in
			n.Parent().InsertBefore(n, readyBlock(`<div class="table-box">`))
			n.Parent().InsertAfter(n, readyBlock("</div>"))
		}
	}
	r := safeRenderer
	if opt.RawHTML {
		r = rawRenderer
	}
	out := bytes.NewBuffer(make([]byte, 0, size))
	if err := r().RenderStringSource(out, src, doc.root); err != nil {
		return "", &Error{1, err.Error()}
	}
	return out.String(), nil
}

// readyBlock returns a node that renders as the given HTML.
func readyBlock(html string) ast.Node {
	block := newMathBlock()
	block.html = html
	return block
}

// typeset gives a formula its HTML.
func typeset(n mathNode, src string, convert func(string, bool) (string, error)) error {
	f := n.maths()
	if f.unclosed {
		dollars := f.dollars()
		return &Error{lineAt(src, f.start), "this " + dollars + " is never closed; end the formula with " + dollars +
			` before the next blank line, or write \$ for a dollar sign`}
	}
	content := f.content(src)
	trimmed := trimTeX(content)
	var err error
	if f.html, err = convert(trimmed, f.display); err != nil {
		offset := strings.Index(content, trimmed)
		if e, ok := errors.AsType[*tex.Error](err); ok {
			offset += min(max(e.Offset, 0), len(trimmed))
		}
		return &Error{lineAt(src, f.start) + strings.Count(content[:offset], "\n"), err.Error()}
	}
	if !f.display && strings.Contains(f.html, "<math") {
		fitAmongWords(n, src)
	}
	return nil
}

func lineAt(src string, offset int) int { return 1 + strings.Count(src[:offset], "\n") }

var (
	safeRenderer = sync.OnceValue(func() html.Renderer { return newRenderer() })
	rawRenderer  = sync.OnceValue(func() html.Renderer { return newRenderer(html.WithUnsafe()) })
)

func newRenderer(options ...html.Option) html.Renderer {
	ready := html.NodeRendererFunc(func(w io.Writer, _ []byte, n ast.Node, entering bool, _ renderer.Context) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		_, err := io.WriteString(w, n.(mathNode).maths().html)
		if err == nil && n.Kind() == kindMathBlock {
			_, err = io.WriteString(w, "\n")
		}
		return ast.WalkContinue, err
	})
	return html.New(append(options,
		html.WithLineBreakStrategy(html.CSSText3LineBreakStrategy),
		html.WithExtensions(extension.NewTableHTMLRenderer(), extension.NewStrikethroughHTMLRenderer()),
		html.WithNodeRenderers(map[ast.NodeKind]html.NodeRenderer{kindMathSpan: ready, kindMathBlock: ready}),
	)...)
}

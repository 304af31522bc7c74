// Package markdown renders Markdown with maths, for sheets and notebooks alike.
//
// The dialect is CommonMark with tables, ~~strikethrough~~, $inline$ and $$display$$ maths
// and its other spellings in Jupyter, and emphasis and line joining that suit Japanese and Thai.
package markdown

import (
	"bytes"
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
	// Macros, if set, holds the macros of earlier texts, and is given those of this one.
	// Math gets each formula with its macros written out.
	Macros *tex.Macros
	// Fault, if set, is told of each bad formula, and returns the HTML to show for its source.
	// Otherwise the first is the error of the whole text.
	Fault func(fault *Error, source string) string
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
// It is safe for concurrent use, unless the calls share Macros.
func HTML(src string, opt Options) (string, error) {
	src = strings.TrimPrefix(src, byteOrderMark)
	doc, err := parse(src, opt.RawHTML)
	if err != nil {
		return "", err
	}
	if opt.Math == nil {
		opt.Math = tex.MathML
	}
	if opt.Macros == nil {
		opt.Macros = new(tex.Macros)
	}
	size, source, nodes := 2*len(src), []byte(src), descendants(doc.root)
	setter := typesetter{opt, lineCounter{src: src}, source}
	noteLabels(opt.Macros, nodes, src)
	for _, n := range nodes {
		switch n := n.(type) {
		case mathNode:
			f := n.maths()
			if err := setter.typeset(f); err != nil {
				return "", err
			}
			if size += len(f.html); f.html == "" && n.NextSibling() == nil {
				dropIfEmpty(n.Parent(), source)
			} else if !f.display && strings.Contains(f.html, "<math") {
				fitAmongWords(n, src)
			}
		case *ast.HTMLBlock:
			if err := setter.typesetInHTML(n); err != nil {
				return "", err
			}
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

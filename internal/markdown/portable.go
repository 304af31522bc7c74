package markdown

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/util"

	"example.com/dotcross/internal/tex"
)

// Portable rewrites src so that GitHub and Jupyter show what HTML would with
// the default options. They know neither our emphasis nor, on GitHub, that
// maths comes before Markdown, so macros are written out too. Source with a fault is changed only around it.
func Portable(src string) string { return rewrite(src, false) }

// MendEmphasis is the part of Portable that a notebook's prose needs: it moves
// Japanese and Thai punctuation outside bold and italics, and leaves maths and HTML alone.
func MendEmphasis(src string) string { return rewrite(src, true) }

func rewrite(src string, emphasisOnly bool) string {
	src = strings.TrimPrefix(src, byteOrderMark)
	doc, err := parse(src, emphasisOnly)
	if err != nil {
		return src
	}
	r := rewriter{src: src, code: doc.code}
	nodes := descendants(doc.root)
	noteLabels(&r.macros, nodes, src)
	for _, n := range nodes {
		switch n := n.(type) {
		case mathNode:
			if !emphasisOnly {
				r.formula(n)
			}
		case *ast.Text:
			if !emphasisOnly {
				r.text(n)
			}
		case *ast.Strong:
			r.emphasis(n, "**")
		case *ast.Emphasis:
			r.emphasis(n, "*")
		}
	}
	return r.result()
}

// A rewriter gathers changes to a source, and leaves the rest of it alone.
type rewriter struct {
	src    string
	code   map[*ast.CodeSpan]Span
	edits  []edit
	macros tex.Macros
}

type edit struct {
	start, end int
	text       string
}

func (r *rewriter) replace(start, end int, text string) {
	r.edits = append(r.edits, edit{start, end, text})
}

func (r *rewriter) result() string {
	slices.SortStableFunc(r.edits, func(a, b edit) int { return cmp.Or(a.start-b.start, a.end-b.end) })
	var b strings.Builder
	b.Grow(len(r.src) + len(r.src)/8)
	done := 0
	for _, e := range r.edits {
		b.WriteString(r.src[done:max(done, e.start)])
		b.WriteString(e.text)
		done = max(done, e.end)
	}
	b.WriteString(r.src[done:])
	return b.String()
}

// before and after return the character beside an offset, or a space at either end.
func (r *rewriter) before(i int) rune {
	if c, n := utf8.DecodeLastRuneInString(r.src[:i]); n > 0 {
		return c
	}
	return ' '
}

func (r *rewriter) after(i int) rune {
	if c, n := utf8.DecodeRuneInString(r.src[i:]); n > 0 {
		return c
	}
	return ' '
}

func isWord(c rune) bool { return !unicode.IsSpace(c) && !util.IsPunctRune(c) }

// text escapes what is plain to us but markup elsewhere.
func (r *rewriter) text(n *ast.Text) {
	span := n.Value.Index()
	for i := span.Start; i < span.Stop; i++ {
		switch c := r.src[i]; {
		case c == '\\':
			i++
		case c == '$', c == '~', c == '<' && !unicode.IsSpace(r.after(i+1)):
			r.replace(i, i, `\`)
		}
	}
}

func (r *rewriter) formula(n mathNode) {
	f := n.maths()
	content := f.content(r.src)
	expanded, err := r.macros.Expand(content)
	if f.unclosed || err != nil {
		return
	}
	tex := portableTeX(expanded)
	if tex == "" && expanded != content { // it only defines macros
		r.replace(f.start, len(r.src)-len(strings.TrimLeft(r.src[f.end:], " ")), "")
		return
	}
	if _, inParagraph := n.Parent().(*ast.Paragraph); n.Kind() == kindMathBlock || f.display && inParagraph {
		r.display(n, tex)
		return
	}
	if f.display { // in a cell, a heading or bold, where no block can stand
		tex = `\displaystyle ` + tex
	}
	tex = "$" + tex + "$"
	// GitHub wants a space or ( before the first dollar, and no letter after the last.
	if !strings.ContainsRune(" \t\n(", r.before(f.start)) && n.PreviousSibling() != nil {
		tex = " " + tex
	}
	if isWord(r.after(f.end)) {
		tex += " "
	}
	r.replace(f.start, f.end, tex)
}

// display puts a formula on one line, between blank ones. On one line nothing
// in it can be taken for a list or a heading, and GitHub renders it in a list.
func (r *rewriter) display(n mathNode, tex string) {
	f := n.maths()
	block, text := ast.Node(n), "$$"+tex+"$$"
	if n.Kind() == kindMathSpan {
		block = n.Parent()
	}
	margin := r.margin(block.Pos())
	blank := "\n" + strings.TrimRight(margin, " \t")
	start, end := f.start, f.end
	lineStart := strings.LastIndexByte(r.src[:start], '\n') + 1
	if start > block.Pos() && strings.Trim(r.src[lineStart:start], "> \t") != "" {
		start = len(strings.TrimRight(r.src[:start], " \t"))
		text = blank + "\n" + margin + text
		if last := len(r.edits) - 1; last >= 0 && r.edits[last].end >= f.start && strings.HasSuffix(r.edits[last].text, "\n"+margin) {
			text = "$$" + tex + "$$" // the formula before it has left the gap
		}
	} else if n.PreviousSibling() != nil && !endsWithBlankLine(r.src[:lineStart]) {
		text = strings.TrimPrefix(blank, "\n") + "\n" + r.src[lineStart:start] + text
		start = lineStart
	}
	rest, following, _ := strings.Cut(r.src[end:], "\n")
	nextLine, _, _ := strings.Cut(following, "\n")
	if words := strings.TrimLeft(rest, " \t\r"); words != "" {
		end += len(rest) - len(words)
		text += blank + "\n" + margin
	} else if strings.Trim(nextLine, "> \t\r") != "" && !strings.HasPrefix(strings.TrimLeft(nextLine, "> \t"), "$$") {
		text += blank
	}
	r.replace(start, end, text)
}

func endsWithBlankLine(s string) bool {
	s = strings.TrimRight(strings.TrimSuffix(s, "\n"), "> \t\r")
	return s == "" || strings.HasSuffix(s, "\n")
}

// margin returns what starts each further line of the block that begins at pos:
// its quotation marks, with spaces in place of its list markers.
func (r *rewriter) margin(pos int) string {
	return strings.Map(func(c rune) rune {
		if c == '>' || c == '\t' {
			return c
		}
		return ' '
	}, r.src[strings.LastIndexByte(r.src[:pos], '\n')+1:pos])
}

// emphasis mends stars that CommonMark would ignore because they have
// punctuation inside and a letter outside: **「行」**です becomes 「**行**」です.
func (r *rewriter) emphasis(n ast.Node, stars string) {
	start, end := r.bounds(n.FirstChild(), n.LastChild())
	if start >= end || !strings.HasSuffix(r.src[:start], stars) || !strings.HasPrefix(r.src[end:], stars) {
		return
	}
	open := len(strings.TrimRight(r.src[:start], "*"))
	shut := len(r.src) - len(strings.TrimLeft(r.src[end:], "*"))
	badOpen := isWord(r.before(open)) && !isWord(r.after(start))
	badShut := isWord(r.after(shut)) && !isWord(r.before(end))
	if !badOpen && !badShut {
		return
	}
	wide := func(c rune) bool { return c >= utf8.RuneSelf && !isWord(c) }
	inner := r.src[start:end]
	if core := strings.TrimFunc(inner, wide); strings.TrimSpace(core) == core && core != "" && start-open == len(stars) && shut-end == len(stars) {
		if lead := strings.Index(inner, core); lead > 0 {
			r.replace(open, start+lead, inner[:lead]+stars)
			badOpen = false
		}
		if tail := inner[len(strings.TrimRightFunc(inner, wide)):]; tail != "" {
			r.replace(end-len(tail), shut, stars+tail)
			badShut = false
		}
	}
	if badOpen {
		r.replace(open, open, " ")
	}
	if badShut {
		r.replace(shut, shut, " ")
	}
}

// bounds returns where first begins and last ends, or an empty range if it cannot tell.
func (r *rewriter) bounds(first, last ast.Node) (start, end int) {
	switch n := first.(type) {
	case *ast.Text:
		start = n.Value.Index().Start
	case mathNode:
		start = n.maths().start
	case *ast.CodeSpan:
		start = len(strings.TrimRight(r.src[:r.code[n].Start], "`"))
	default:
		return 0, 0
	}
	switch n := last.(type) {
	case *ast.Text:
		end = n.Value.Index().Stop
	case mathNode:
		end = n.maths().end
	case *ast.CodeSpan:
		end = len(r.src) - len(strings.TrimLeft(r.src[r.code[n].End:], "`"))
	}
	return start, end
}

package template

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/internal/tex"
)

// Macros holds the TeX macros that the texts of one problem have defined so far.
//
// They are written out before any hole is filled. So one that the question defines serves the
// solution too, and a value gets the brackets that it needs in the place where it is printed.
type Macros struct {
	tex   tex.Macros
	holes []piece // and tags, which a formula holds by their numbers while it is expanded
}

const holeStart, holeEnd = "\ue002", "\ue003"

var (
	textThenHole = regexp.MustCompile(`(?s)(.*?)(?:` + holeStart + `(\d+)` + holeEnd + `|$)`)
	quoteMarks   = regexp.MustCompile(`\n[> \t]*`)
)

// A formula is the pieces from start to end of a template.
type formula struct {
	markdown.Span
	start, end int
	tex        string
}

// Expand writes out the macros in the formulas of t, and keeps those that they define for later texts.
func (m *Macros) Expand(t *Template) error {
	pieces, formulas := m.cut(t)
	for _, f := range formulas {
		m.tex.NoteLabels(f.tex)
	}
	var expanded []piece
	done := 0
	for _, f := range formulas {
		line := pieces[f.start].line
		text, err := m.tex.Expand(f.tex)
		if e, ok := errors.AsType[*tex.Error](err); ok {
			return diagnostic.Errorf(t.file, line+strings.Count(f.tex[:e.Offset], "\n"), "%s", e.Msg)
		}
		if definition.MatchString(f.tex) && isWithinTags(pieces[:f.start], f.tex, m.holes) {
			return diagnostic.Errorf(t.file, line, "a macro cannot be defined under @{if …} or @{for …}; define it outside, with the tags inside its meaning")
		}
		if text != f.tex {
			expanded = append(append(expanded, pieces[done:f.start]...), m.pieces(f, text, line)...)
			done = f.end
		}
	}
	if done > 0 {
		t.pieces = joinLiterals(append(expanded, pieces[done:]...))
	}
	t.macros = m.tex.Clone()
	return nil
}

// withoutMacros writes out the problem's macros in a text that the script made, such as a string or a blank's label.
func (w *writer) withoutMacros(c *eval.Call, text string, where Setting) string {
	if w.template.macros == nil || where == InCode || !strings.Contains(text, `\`) {
		return text
	}
	spans := []markdown.Span{{End: len(text), Kind: markdown.InlineMath}}
	if where == InProse {
		spans = markdown.Spans(text)
	}
	var out strings.Builder
	macros, done := w.template.macros.Clone(), 0 // other papers are being filled from the same template
	for _, span := range spans {
		if span.Kind != markdown.Code {
			expanded, err := macros.Expand(text[span.Start:span.End])
			if err != nil {
				c.Fail("%v", err)
			}
			c.Charge(1 + len(expanded))
			out.WriteString(text[done:span.Start] + expanded)
			done = span.End
		}
	}
	return out.String() + text[done:]
}

// cut returns the pieces of t, cut where each formula begins and ends, and the formulas.
func (m *Macros) cut(t *Template) (pieces []piece, formulas []formula) {
	var sketch strings.Builder
	for _, p := range t.pieces {
		sketch.WriteString(sketchOf(p))
	}
	whole := sketch.String()
	if !strings.ContainsAny(whole, `\%`) {
		return nil, nil
	}
	rest, offset := append([]piece{}, t.pieces...), 0
	advance := func(to int) {
		for offset < to {
			p := rest[0]
			if n := to - offset; n < len(sketchOf(p)) {
				p.text, rest[0].text = p.text[:n], p.text[n:]
				rest[0].line += strings.Count(p.text, "\n")
			} else {
				rest = rest[1:]
			}
			pieces, offset = append(pieces, p), offset+len(sketchOf(p))
		}
	}
	for _, span := range markdown.Spans(whole) {
		if span.Kind == markdown.Code || span.Start == span.End {
			continue
		}
		advance(span.Start)
		f := formula{Span: span, start: len(pieces)}
		advance(span.End)
		f.end, f.tex = len(pieces), m.source(pieces[f.start:])
		if margin := whole[strings.LastIndexByte(whole[:span.Start], '\n')+1 : span.Start]; strings.HasPrefix(strings.TrimSpace(margin), ">") {
			f.tex = quoteMarks.ReplaceAllString(f.tex, "\n")
		}
		formulas = append(formulas, f)
	}
	return append(pieces, rest...), formulas
}

// sketchOf returns what stands for a piece while the formulas are looked for.
func sketchOf(p piece) string { return [...]string{literal: p.text, hole: "x", tag: ""}[p.kind] }

// source joins the pieces of a formula into TeX.
func (m *Macros) source(pieces []piece) string {
	var b strings.Builder
	for _, p := range pieces {
		if p.kind == literal && !strings.Contains(p.text, holeStart) {
			b.WriteString(p.text)
		} else {
			b.WriteString(holeStart + strconv.Itoa(len(m.holes)) + holeEnd)
			m.holes = append(m.holes, p)
		}
	}
	return b.String()
}

// pieces undoes source. The formula comes on one line, so that no line of it is left empty.
func (m *Macros) pieces(f formula, text string, line int) (pieces []piece) {
	if strings.TrimSpace(text) == "" {
		text = `\relax`
	}
	if dollars := map[markdown.Kind]string{markdown.InlineMath: "$", markdown.DisplayMath: "$$"}[f.Kind]; f.Bare {
		text = dollars + text + dollars
	} else if f.Kind == markdown.InlineMath && !strings.HasSuffix(text, `\ `) { // "$2 $" would be a price
		text = strings.TrimSpace(text)
	}
	for row := range strings.Lines(text) {
		for _, match := range textThenHole.FindAllStringSubmatch(strings.Replace(row, "\n", " ", 1), -1) {
			if match[1] != "" {
				pieces = append(pieces, piece{kind: literal, text: match[1], line: line})
			}
			if i, err := strconv.Atoi(match[2]); err == nil && i < len(m.holes) {
				pieces = append(pieces, m.holes[i])
			}
		}
		line++
	}
	return pieces
}

// joinLiterals makes one piece of each run of Markdown on the same line.
func joinLiterals(pieces []piece) (joined []piece) {
	for _, p := range pieces {
		last := len(joined) - 1
		if last >= 0 && p.kind == literal && joined[last].kind == literal && joined[last].line+strings.Count(joined[last].text, "\n") == p.line {
			joined[last].text += p.text
		} else {
			joined = append(joined, p)
		}
	}
	return joined
}

// isWithinTags reports whether a definition in the formula after the given pieces depends on a tag.
func isWithinTags(before []piece, formula string, holes []piece) bool {
	depth := 0
	count := func(p piece) {
		if p.kind == tag {
			depth += map[string]int{"if": 1, "for": 1, "end": -1}[keyword(p.text)]
		}
	}
	for _, p := range before {
		count(p)
	}
	for _, match := range textThenHole.FindAllStringSubmatch(formula, -1) {
		if depth > 0 && definition.MatchString(match[1]) {
			return true
		}
		if i, err := strconv.Atoi(match[2]); err == nil && i < len(holes) {
			count(holes[i])
		}
	}
	return false
}

var definition = regexp.MustCompile(`\\((re)?new(command|environment)|providecommand|def|let|definecolor|Declare[A-Za-z]+)\b`)

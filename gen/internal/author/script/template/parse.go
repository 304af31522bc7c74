package template

import (
	"fmt"
	"regexp"
	"strings"

	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/internal/tex"
)

// A Template is Markdown with @{…} holes, cut into pieces.
type Template struct {
	branches conventionBranches
	file     string
	name     string // of its function
	pieces   []piece
	line     int
	macros   *tex.Macros // as they are at its end, or nil if there are none
}

type piece struct {
	kind    pieceKind
	text    string // Markdown, or Starlark without the @{ }
	line    int
	setting Setting // of a hole
}

type pieceKind int

const (
	literal pieceKind = iota
	hole              // @{value}
	tag               // @{if …}, @{elif …}, @{else}, @{for … in …} or @{end}
)

// A Setting is what surrounds a hole, which decides how its value is written.
type Setting int

// The settings.
const (
	InProse Setting = iota
	InMaths
	InCode
)

var tagPattern = regexp.MustCompile(`^(?:(if|elif|for)[\s(]|(else|end)$)`)

// keyword returns the word that makes code a tag, or "".
func keyword(code string) string {
	m := tagPattern.FindStringSubmatch(code)
	if m == nil {
		return ""
	}
	return m[1] + m[2]
}

// Parse parses a text of the named file. The id sets it apart from the others of its script.
func Parse(file string, id int, text source.Text) (*Template, error) {
	// Names that start with $ cannot be typed, so they never meet a teacher's.
	t := &Template{file: file, name: fmt.Sprint("$text", id), line: text.Line}
	rest, line := text.Content, text.Line
	add := func(kind pieceKind, content, consumed string) {
		if content != "" {
			t.pieces = append(t.pieces, piece{kind: kind, text: content, line: line})
		}
		line += strings.Count(consumed, "\n")
		rest = rest[len(consumed):]
	}
	for rest != "" {
		before, after, found := strings.Cut(rest, "@{")
		if !found {
			add(literal, rest, rest)
			break
		}
		if strings.HasSuffix(before, "@") { // @@{ is a plain @{
			add(literal, before+"{", before+"@{")
			continue
		}
		end := closingBrace(after)
		if end < 0 || strings.TrimSpace(after[:end]) == "" {
			return nil, diagnostic.Errorf(file, line+strings.Count(before, "\n"), "this @{ is empty or has no closing }; write @{value}, or @@{ for a plain @{")
		}
		code, whole := strings.TrimSpace(after[:end]), "@{"+after[:end+1]
		if keyword(code) == "" {
			add(literal, before, before)
			add(hole, code, whole)
			continue
		}
		// A tag alone on its line takes the line with it.
		kept := strings.TrimRight(before, " ")
		consumed := text.Content[:len(text.Content)-len(rest)+len(kept)]
		tail := strings.TrimLeft(after[end+1:], " ")
		if (consumed == "" || strings.HasSuffix(consumed, "\n")) && strings.HasPrefix(tail, "\n") {
			whole = "@{" + after[:len(after)-len(tail)+1]
		} else {
			kept = before
		}
		add(literal, kept, before)
		add(tag, code, whole)
	}
	t.findSettings()
	return t, nil
}

// closingBrace returns the index of the } that ends a hole, or −1.
func closingBrace(code string) int {
	depth, quote := 0, byte(0)
	for i := 0; i < len(code); i++ {
		switch b := code[i]; {
		case quote != 0 && b == '\\':
			i++
		case quote != 0:
			if b == quote {
				quote = 0
			}
		case b == '"' || b == '\'':
			quote = b
		case b == '{':
			depth++
		case b == '}' && depth == 0:
			return i
		case b == '}':
			depth--
		case strings.HasPrefix(code[i:], "\n\n"):
			return -1
		}
	}
	return -1
}

// findSettings asks the Markdown parser which holes lie in maths or in code.
func (t *Template) findSettings() {
	var sketch strings.Builder
	offsets := make([]int, len(t.pieces))
	for i, p := range t.pieces {
		offsets[i] = sketch.Len()
		switch p.kind {
		case literal:
			sketch.WriteString(p.text)
		case hole:
			sketch.WriteString("x")
		}
	}
	spans := markdown.Spans(sketch.String())
	for i, offset := range offsets {
		for len(spans) > 0 && spans[0].End <= offset {
			spans = spans[1:]
		}
		if len(spans) > 0 && spans[0].Start <= offset {
			if t.pieces[i].setting = InMaths; spans[0].Kind == markdown.Code {
				t.pieces[i].setting = InCode
			}
		}
	}
}

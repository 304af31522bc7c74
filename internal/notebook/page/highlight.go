package page

import (
	"go/scanner"
	"go/token"
	"html"
	"slices"
	"strings"
)

// highlight returns a block of code. Go's scanner also does for the comments,
// numbers, strings and calls of the C-like languages in which games are written.
func highlight(code, language string) string {
	code = strings.TrimRight(strings.ReplaceAll(code, "\r", ""), "\n")
	var b strings.Builder
	b.WriteString(`<pre class="nb-code"><code>`)
	done := 0
	if slices.Contains([]string{"go", "c", "cpp", "c++", "cs", "csharp", "hlsl", "glsl"}, strings.ToLower(language)) {
		for _, s := range colouredSpans(code) {
			b.WriteString(html.EscapeString(code[done:s.start]))
			b.WriteString(`<span class="go-` + s.class + `">` + html.EscapeString(code[s.start:s.end]) + "</span>")
			done = s.end
		}
	}
	return b.String() + html.EscapeString(code[done:]) + "</code></pre>"
}

type span struct {
	start, end int
	class      string
}

func colouredSpans(code string) []span {
	var spans []span
	var s scanner.Scanner
	// The scanner starts afresh after each magic, whose quotes need not be Go's.
	scanFrom := func(offset int) *token.File {
		file := token.NewFileSet().AddFile("", -1, len(code)-offset)
		s.Init(file, []byte(code[offset:]), nil, scanner.ScanComments)
		return file
	}
	base, file := 0, scanFrom(0)
	for {
		pos, tok, text := s.Scan()
		if tok == token.EOF {
			return spans
		}
		start := base + file.Offset(pos)
		end, class := min(start+len(text), len(code)), ""
		switch {
		case (start == 0 || code[start-1] == '\n') && (strings.HasPrefix(code[start:], "%") || strings.HasPrefix(code[start:], "!")):
			line, _, _ := strings.Cut(code[start:], "\n")
			end, class = start+len(line), "magic"
			base, file = end, scanFrom(end)
		case tok.IsKeyword():
			class = "keyword"
		case tok == token.COMMENT:
			class = "comment"
		case tok == token.STRING || tok == token.CHAR:
			class = "string"
		case tok == token.INT || tok == token.FLOAT || tok == token.IMAG || text == "true" || text == "false" || text == "nil":
			class = "number"
		case tok == token.IDENT && strings.HasPrefix(code[end:], "("):
			class = "call"
		}
		if class != "" {
			spans = append(spans, span{start, end, class})
		}
	}
}

package template

import (
	"errors"
	"testing"

	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/gen/internal/author/source"
)

func TestATwoWayTextIsNotGuessedForAThirdConvention(t *testing.T) {
	t.Parallel()
	for text, line := range map[string]int{
		"A.\n@{if convention == 'directx'}rows@{else}columns@{end}":       11,
		"@{'columns' if 'opengl' != convention else 'rows'}":              10,
		"@{if convention in ['opengl', 'third']}columns@{else}rows@{end}": 0,
		"@{{'directx': 'rows', 'opengl': 'columns'}[convention]}":         10,
		"@{{'directx': 'rows'}.get(convention, 'columns')}":               10,
		"@{if convention.startswith('d')}rows@{else}columns@{end}":        10,
		"\n@{layout_of(convention)}":                                      11,
		"![Axes](axes-@{convention}.png)":                                 10,
		"@{if convention == 'unity'}A hint.@{end}":                        0,
		"@{kit.perspective(90, 1, 1, 9, convention=convention)}":          0,
		"@{convention} @{M.matrix(convention)} @{if n == 1}one@{end}":     0,
	} {
		parsed, err := Parse("p.md", 0, source.Text{Content: text, Line: 10})
		if err == nil {
			_, err = parsed.Function()
		}
		if err := errors.Join(err, parsed.checkWrittenFor("directx"), parsed.checkWrittenFor("opengl")); err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		got := 0
		if e, refused := errors.AsType[*eval.UnsupportedConvention](parsed.checkWrittenFor("third")); refused {
			got = e.At.Line
		}
		if got != line {
			t.Errorf("%q is refused at line %d, want %d", text, got, line)
		}
	}
}

package library

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/gen/internal/author/script/template"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/question"
)

func blankFunctions() eval.Functions {
	return eval.Functions{
		"blank(name, label?, lines?, head?, given?)": func(c *eval.Call) starlark.Value {
			convention, name := template.ContextOf(c).Convention, c.Arg("name").Text()
			if names := c.Run.AnswerNames(); !slices.Contains(names, name) {
				c.Fail("this blank has no answer named %q; add answer(%q, …) to the script, or mend the name (%s)", name, name, diagnostic.Suggest(name, names))
			}
			b := template.NewBlank(c.Run, name, convention)
			b.Lines = c.Arg("lines").WholeOr(b.Lines, 1, 30)
			if label := c.Arg("label"); label.Given() {
				b.Label = template.Show(c, label.Value, template.InMaths)
			}
			if b.Declared.Value.Kind() != answer.KindTable && (c.Arg("head").Given() || c.Arg("given").Given()) {
				c.Fail("head= and given= lay out a table, and %q is a %s; remove them", name, b.Declared.Value.Kind())
			}
			if c.Arg("head").Given() {
				b.Head = tableTexts(c.Arg("head"))
			}
			if c.Arg("given").Given() {
				b.Given = eval.Each(c.Arg("given"), tableTexts)
			}
			return b
		},
	}
}

// tableTexts returns a row of cells as Markdown. One value stands for a row of one.
func tableTexts(row eval.Argument) []string {
	if row.Type() != "list" && row.Type() != "tuple" {
		row.Value = starlark.Tuple{row.Value}
	}
	return eval.Each(row, func(a eval.Argument) string {
		text := template.Show(a.Call, a.Value, template.InProse)
		if strings.ContainsAny(text, "\n"+question.PlaceholderStart) {
			a.Wrong("one line of text")
		}
		return text
	})
}

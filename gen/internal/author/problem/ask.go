package problem

import (
	"errors"
	"fmt"
	"strings"

	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/internal/courselang"
)

// An Ask is a written question that stands in a sheet.
type Ask struct {
	ID, File      string
	Line          int
	Asked, Model  map[string]source.Text // in each of the course's languages
	Points, Lines int
}

// Problem returns the question as a problem with no title. Its Source is a problem file like any
// other, for the record to keep, but its faults name the lines of the sheet.
func (a Ask) Problem() (*Problem, error) {
	var text strings.Builder
	origin := []int{0} // the sheet's line, by the text's
	write := func(content string, first, step int) {
		for i, line := range strings.Split(content, "\n") {
			text.WriteString(line + "\n")
			origin = append(origin, first+i*step)
		}
	}
	write(fmt.Sprintf("---\nfixed: true\nroom: 0\n---\n```starlark\nanswer(\"answer\", written(\"model\"), points=%d)\n```", a.Points), a.Line, 0)
	for _, language := range courselang.All() {
		asked, model := a.Asked[language], a.Model[language]
		write("# "+language+":", a.Line, 0)
		write(strings.TrimRight(asked.Content, "\n "), asked.Line, 1)
		write(fmt.Sprintf("\n@{blank(\"answer\", lines=%d)}\n## Words", a.Lines), a.Line, 0)
		write("- model: "+strings.ReplaceAll(strings.TrimSpace(model.Content), "\n", "\n    "), model.Line, 1)
	}
	parts, err := split(a.File, text.String())
	if fault, ok := errors.AsType[*diagnostic.Error](err); ok {
		fault.Line = origin[fault.Line]
		return nil, fault
	}
	if len(parts.headings) != 2*len(courselang.All()) {
		return nil, diagnostic.Errorf(a.File, a.Line, `an ask cannot hold a # or ## heading; start it with ###, or put it in a "text" above the question`)
	}
	parts.script.Line = a.Line
	for i, h := range parts.headings {
		parts.headings[i].line, parts.headings[i].body.Line = origin[h.line], origin[h.body.Line]
	}
	p, err := parseParts(a.File, text.String(), parts)
	if err != nil {
		return nil, err
	}
	p.ID = a.ID
	return p, nil
}

package display

import (
	"reflect"
	"strconv"
	"strings"

	"example.com/dotcross/internal/abridge"
)

// A Table is rows of values under a header, for [Show].
//
// Text stays text. A value with a TeX method is typeset, a [Markdown] value is
// formatted, a floating-point number is rounded to six significant figures
// (whole digits are all kept), and a column of numbers is set to the right.
type Table struct {
	Header []string
	Rows   [][]any
}

// Add appends a row.
func (t *Table) Add(cells ...any) { t.Rows = append(t.Rows, cells) }

// Markdown returns the table in GitHub's Markdown.
func (t Table) Markdown() string {
	width := len(t.Header)
	for _, row := range t.Rows {
		width = max(width, len(row))
	}
	if width == 0 {
		return ""
	}
	var text strings.Builder
	line := func(filled int, cell func(column int) string) {
		for column := range width {
			text.WriteString("| ")
			if column < filled {
				text.WriteString(cell(column) + " ")
			}
		}
		text.WriteString("|\n")
	}
	line(len(t.Header), func(column int) string { return escape(t.Header[column]) })
	line(width, t.alignment)
	for _, row := range t.Rows {
		line(len(row), func(column int) string { return tableCell(row[column]) })
	}
	return text.String()
}

// abridged returns the table or, of a huge one, the first rows and a note of how many there are.
func (t Table) abridged() Markdown {
	const shown = 100
	if len(t.Rows) <= abridge.MaxValues {
		return Markdown(t.Markdown())
	}
	return Markdown(Table{t.Header, t.Rows[:shown]}.Markdown() + "\n" + abridge.Rest(len(t.Rows)) + "\n")
}

// alignment returns a column's part of the rule under the header.
func (t Table) alignment(column int) string {
	for _, row := range t.Rows {
		if column < len(row) {
			if v := reflect.ValueOf(row[column]); !v.CanInt() && !v.CanUint() && !v.CanFloat() {
				return ":--"
			}
		}
	}
	return "--:"
}

func tableCell(value any) string {
	if v := reflect.ValueOf(value); v.Kind() == reflect.Pointer && v.IsNil() {
		return "nil"
	}
	switch v := value.(type) {
	case Markdown:
		return strings.NewReplacer("|", `\|`, "\n", " ").Replace(string(v))
	case texValue:
		// A bar would end the cell, even inside maths.
		return "$" + strings.NewReplacer(`\|`, `\Vert `, "|", `\vert `, "\n", " ").Replace(v.TeX()) + "$"
	case float32:
		return rounded(float64(v))
	case float64:
		return rounded(v)
	}
	return escape(abridge.Sprint(value))
}

func rounded(x float64) string {
	if x == 0 {
		return "0" // never -0
	}
	if size := max(x, -x); size >= 999999.5 && size < 1e15 {
		return strconv.FormatFloat(x, 'f', 0, 64)
	}
	return strconv.FormatFloat(x, 'g', 6, 64)
}

// escape keeps Markdown from reading anything into text.
func escape(text string) string {
	// JupyterLab typesets what lies between two dollar signs, even escaped ones, unless it is code.
	if strings.Count(text, "$") > 1 {
		fence := strings.Repeat("`", strings.Count(text, "`")+1)
		return fence + " " + strings.NewReplacer("|", `\|`, "\n", " ", "\r", " ").Replace(text) + " " + fence
	}
	var out strings.Builder
	for _, r := range text {
		switch {
		case r == '\n' || r == '\r':
			r = ' '
		case strings.ContainsRune("\\`*_[]<>|$&~", r):
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	return out.String()
}

package moodle

import (
	"cmp"
	"html"
	"regexp"
	"strings"

	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/internal/tex"
)

// While Markdown is rendered, a formula waits inside a tag, which no author's
// text can forge, so that it can be told from text that only looks like TeX.
const inlineTag, displayTag = "<tex-inline ", "<tex-display "

var (
	texCommand = regexp.MustCompile(`\\(\\[()]|[A-Za-z]+|.)`)
	// tagOrDelimiter finds each tag, and outside them what could start a formula.
	tagOrDelimiter = regexp.MustCompile(`<[^>]*>|[\\$]`)
	// clozeBrace finds what Moodle would take for a blank, or for the place of one.
	clozeBrace = regexp.MustCompile(`\{(\d*:|#)`)
	emptyHead  = regexp.MustCompile(`<thead>\s*<tr>(\s*<th[^>]*></th>)*\s*</tr>\s*</thead>`)
)

// forMathJax respells the commands that MathJax lacks, and parts a line break
// from a bracket after it, which Moodle's filter would read as a delimiter.
var forMathJax = map[string]string{
	`\bm`: `\boldsymbol`, `\degree`: `{}^\circ `, `\textdegree`: "°", `\coloneqq`: `\mathrel{:=}`, `\medspace`: `\:`, `\thickspace`: `\;`,
	`\\(`: `\\ (`, `\\)`: `\\ )`,
}

// A paragraph cannot hold a table or Moodle's radio buttons, so it becomes a div.
var blocks = strings.NewReplacer(
	"<p>", `<div style="margin-bottom:.75em">`, "</p>", "</div>",
	"<table>", `<table class="table table-bordered table-sm" style="width:auto;background:#fff">`,
	"<td", `<td class="align-middle"`,
)

func options() markdown.Options {
	return markdown.Options{Math: func(formula string, display bool) (string, error) {
		_, err := tex.MathML(formula, display) // bad TeX is a fault in every format
		formula = texCommand.ReplaceAllStringFunc(formula, func(command string) string { return cmp.Or(forMathJax[command], command) })
		if display {
			return displayTag + html.EscapeString(formula) + ">", err
		}
		return inlineTag + html.EscapeString(formula) + ">", err
	}}
}

// finish turns HTML that was rendered with options into what Moodle shows as
// it was meant: formulas between MathJax's delimiters, and text as text.
func finish(rendered string) string {
	rendered = tagOrDelimiter.ReplaceAllStringFunc(rendered, func(found string) string {
		if formula, ok := strings.CutPrefix(found, inlineTag); ok {
			return `\(` + strings.TrimSuffix(formula, ">") + `\)`
		} else if formula, ok := strings.CutPrefix(found, displayTag); ok {
			return `\[` + strings.TrimSuffix(formula, ">") + `\]`
		} else if len(found) == 1 {
			return "<span>" + found + "</span>" // MathJax sees through an entity, but not across an element
		}
		return found
	})
	return defuse(blocks.Replace(emptyHead.ReplaceAllString(rendered, "")))
}

// defuse hides from Moodle what it would take for a blank or for the address of a file.
func defuse(markup string) string {
	return strings.ReplaceAll(clozeBrace.ReplaceAllString(markup, "&#123;$1"), "@@", "&#64;&#64;")
}

// plain returns the HTML that shows text as it is.
func plain(text string) string { return finish(html.EscapeString(text)) }

// phrase renders Markdown without a paragraph round it.
func phrase(source string, o markdown.Options) (string, error) {
	const joiner = "\u2060" // stops "- 3" or "1. a" from starting a list
	if !strings.HasPrefix(source, "*") && !strings.HasPrefix(source, "_") {
		source = joiner + source
	}
	out, err := markdown.HTML(source, o)
	out = strings.TrimPrefix(strings.TrimPrefix(out, "<p>"), joiner)
	return finish(strings.TrimSuffix(out, "</p>\n")), err
}

// Within a blank, Moodle ends a text at a ~, # or } that follows no backslash. Some versions also pass
// over one that follows &, and others do not, so no entity can be written with a bare #. Moodle then
// decodes entities once, and drops the backslash of \} and \#, but not that of \~.
var encodeCloze = strings.NewReplacer("&", "&amp;", "}", `\}`, "#", `\#`, "~", `&amp;\#126;`)

// inBlank returns HTML as an option or a feedback must spell it.
func inBlank(markup string) string {
	if before, ok := strings.CutSuffix(markup, `\`); ok { // it would hide the end of the text
		markup = before + "&#92;"
	}
	return encodeCloze.Replace(markup)
}

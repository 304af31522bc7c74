package check

import (
	"regexp"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/script"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/internal/markdown"
)

// A reading is what one view shows.
type reading struct {
	view     *problem.View
	identity string     // the question with its figures and options
	shown    [][]string // the values that the question shows, then the solution's
}

// read renders a view and looks it over.
func (c *checker) read(view *problem.View) (*reading, error) {
	// The other languages have the same figures but for their labels, so a few of theirs are enough.
	const figuresInFull = 8
	withFigures := view.Language == c.problem.Languages()[0] && view.Convention == 0 || len(c.questions) < figuresInFull
	if _, err := view.Title(); err != nil {
		return nil, err
	}
	if len(c.questions) < figuresInFull {
		if _, err := page.RenderProblem(view, 1); err != nil {
			return nil, err
		}
	}
	texts, err := passages(view)
	if err != nil {
		return nil, err
	}
	for _, name := range texts[0].Unplaced {
		c.add(true, "blank "+name, view.Line(), "the %s question has no blank for %q; add @{blank(%q)} where it is asked for", view.Language, name, name)
	}
	r := &reading{view: view}
	for _, p := range texts {
		if _, err := p.HTML(); err != nil {
			return nil, err
		}
		c.signs(p)
		r.shown = append(r.shown, valuesShown(p))
		whole, err := p.Expand(p.Markdown, func(s script.Slot) (string, error) { return c.slot(view, s, withFigures) })
		if err != nil {
			return nil, err
		}
		if p == texts[0] {
			r.identity = whole
		}
	}
	return r, c.spelling(view)
}

// slot checks a figure or blank, and returns what of it tells one question from another.
func (c *checker) slot(view *problem.View, s script.Slot, withFigures bool) (string, error) {
	if s.Figure == nil {
		return page.SlotHTML(view, s, page.Paper)
	}
	if s.Figure.Key.Overflows() {
		c.add(true, "frame", s.Line, "this figure leaves its frame (drawn: %s); widen x= and y=, or keep its points inside with require", view.Drawn())
	}
	if !withFigures {
		return "", nil
	}
	return s.Figure.Paper.SVG()
}

// spelling checks that each word and mistake has its text in the view's language.
func (c *checker) spelling(view *problem.View) error {
	for _, a := range view.Answers {
		values := a.Options
		if model, ok := a.Value.(answer.Written); ok {
			values = []answer.Value{model.Model}
		}
		var texts []string
		for _, v := range values {
			if word, ok := v.(answer.Word); ok && !view.Spells(word) {
				c.add(true, "word "+string(word), view.Line(), `the %s section does not spell out %q; add "- %s: …" under "## Words"`, view.Language, word, word)
			}
			text, err := view.Markdown(v)
			if err != nil {
				return err
			}
			if slices.Contains(texts, text) {
				c.add(true, "options "+a.Name, view.Line(), "two options of %q both read %q in %s; word them differently, or rule the draw out with require", a.Name, text, view.Language)
			}
			texts = append(texts, text)
		}
		for _, m := range a.Mistakes {
			if !view.Explains(m.Name) {
				c.add(false, "mistake "+m.Name, view.Line(), `the %s section does not explain %q; add "- %s: …" under "## Mistakes"`, view.Language, m.Name, m.Name)
			}
			if _, err := view.Mistake(m.Name); err != nil {
				return err
			}
		}
	}
	return nil
}

var quoted = regexp.MustCompile(`"(\\.|[^"\\])*"|'(\\.|[^'\\])*'|\s`)

// valuesShown returns the Starlark of a passage's holes without their strings, which a translation changes.
func valuesShown(p *script.Passage) []string {
	var values []string
	for _, code := range p.Shown {
		if bare := quoted.ReplaceAllString(code, ""); bare != "" && !strings.HasPrefix(bare, "blank(") && !strings.HasPrefix(bare, "by_convention(,") {
			values = append(values, strings.Replace(bare, ".alt()", "", 1))
		}
	}
	return values
}

// compare reports what one language shows and another leaves out.
func (c *checker) compare(has, lacks *reading) {
	from, to := has.view.Language, lacks.view.Language
	for i, values := range has.shown {
		part := []string{"question", "solution"}[i]
		if i == len(lacks.shown) {
			c.add(true, "solution", lacks.view.Line(), `the %s section has a solution and the %s one has none; add "## Solution" to it`, from, to)
			break
		}
		for _, value := range values {
			if !slices.Contains(lacks.shown[i], value) {
				c.add(true, "value "+value, lacks.view.Line(), "the %s %s shows @{%s} and the %s one does not; show the same values in every language", from, part, value, to)
			}
		}
	}
}

// ugly lists what a teacher would not write, each with a remedy.
var ugly = []struct {
	pattern *regexp.Regexp
	remedy  string
}{
	{regexp.MustCompile(`(?:[-+]|\\times|\\cdot|\\div) *[-+] *[0-9]+`), "put the number in its own @{…}, which adds brackets, or write the sum with terms(…)"},
	{regexp.MustCompile(`(?:^|[=(,&] *)(- *0)(?:$|[^.0-9])`), "negate inside the hole, as in @{-x}"},
	{regexp.MustCompile(`(?:^|[-+=(,& ])([01][a-ce-z])(?:$|[^a-z0-9])`), `write the sum with terms((a, "x"), (b, "y"))`},
}

func (c *checker) signs(p *script.Passage) {
	for _, span := range markdown.Spans(p.Markdown) {
		if span.Kind == markdown.Code {
			continue
		}
		for _, u := range ugly {
			at := u.pattern.FindStringSubmatchIndex(p.Markdown[span.Start:span.End])
			if at == nil {
				continue
			}
			from, to := span.Start+at[len(at)-2], span.Start+at[len(at)-1]
			line := p.ErrorAt(1+strings.Count(p.Markdown[:from], "\n"), "").Line
			c.add(true, "signs", line, "this can print as %q; %s", p.Markdown[from:to], u.remedy)
		}
	}
}

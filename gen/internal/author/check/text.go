package check

import (
	"regexp"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/script"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/gen/internal/render/prose"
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
	withFigures := view.Language == c.problem.Languages()[0] && view.Convention == problem.BaseConvention || len(c.questions) < figuresInFull
	build := view.Wording
	if len(c.questions) < figuresInFull {
		build = view.Question
	}
	q, err := build()
	if err == nil && len(c.questions) < figuresInFull {
		_, err = page.RenderProblem(q, 1)
	}
	if err != nil {
		return nil, err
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
		if _, err := prose.HTML(p.Passage); err != nil {
			return nil, err
		}
		c.signs(p)
		r.shown = append(r.shown, valuesShown(p))
		whole, err := p.Expand(p.Markdown, func(s question.Slot) (string, error) {
			if s.Figure != nil {
				return c.figure(view, s, p.Plots[s.Figure], withFigures)
			}
			return page.SlotHTML(q, s, page.Paper)
		})
		if err != nil {
			return nil, err
		}
		if p == texts[0] {
			r.identity = whole
		}
	}
	c.spelling(view, q)
	if len(c.questions) < figuresInFull || view.Convention == problem.BaseConvention && len(c.questions)%figuresInFull == 0 {
		for _, doubt := range view.StrayDollars() {
			c.add(false, "dollar", doubt.Line, "%s", doubt.Msg)
		}
	}
	return r, nil
}

// figure checks a figure, and returns what of it tells one question from another.
func (c *checker) figure(view *problem.View, s question.Slot, plot script.Plot, draw bool) (string, error) {
	if plot.Key.Overflows() {
		c.add(true, "frame", s.Line, "this figure leaves its frame (drawn: %s); widen x= and y=, or keep its points inside with require", view.Drawn())
	}
	if !draw {
		return "", nil
	}
	return plot.Paper.SVG()
}

// spelling checks that each word and mistake has its text in the view's language.
func (c *checker) spelling(view *problem.View, q *question.Question) {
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
			text := q.Markdown(v)
			if slices.Contains(texts, text) {
				c.add(true, "options "+a.Name, view.Line(), "two options of %q both read %q in %s; word them differently, or rule the draw out with require", a.Name, text, view.Language)
			}
			texts = append(texts, text)
		}
		for _, m := range a.Mistakes {
			if !view.Explains(m.Name) {
				c.add(false, "mistake "+m.Name, view.Line(), `the %s section does not explain %q; add "- %s: …" under "## Mistakes"`, view.Language, m.Name, m.Name)
			}
		}
	}
}

var quoted = regexp.MustCompile(`"(\\.|[^"\\])*"|'(\\.|[^'\\])*'|\s`)

// wordsByTrait matches a choice between strings, such as by_layout("row", "column"), once they are taken out.
var wordsByTrait = regexp.MustCompile(`^by_[a-z]+\(,`)

// valuesShown returns the Starlark of a passage's holes without their strings, which a translation changes.
func valuesShown(p *script.Text) []string {
	var values []string
	for _, code := range p.Shown {
		if bare := quoted.ReplaceAllString(code, ""); bare != "" && !strings.HasPrefix(bare, "blank(") && !wordsByTrait.MatchString(bare) {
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

func (c *checker) signs(p *script.Text) {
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

// Package practice has exercises that check themselves inside a notebook.
//
// [Problem] shows a variant of a problem from the bank and marks your answers.
// The other functions each take a function that you wrote, try it on many
// cases against mathkit, and draw the simplest one that it gets wrong.
//
// Everything is shown in the cell's output, in the course's language. Nothing
// here stops a cell, so an unfinished exercise does not stop Run All.
package practice

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.com/dotcross/display"
	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/mathkit"
)

const (
	seed       = "practice" // no class quiz is likely to share it
	maxVariant = 10_000
)

// An Exercise is one variant of a problem.
type Exercise struct {
	variant    *problem.Variant
	convention mathkit.Convention
	err        error // why there is no variant
}

// Problem returns a variant of the bank's problem with the given id, or of the
// problem file at that path. Variants count from 1, and each has other numbers.
// It is in the DirectX convention; see [Exercise.In].
func Problem(id string, variant int) Exercise {
	v, err := draw(id, variant)
	return Exercise{variant: v, err: err}
}

func draw(id string, variant int) (*problem.Variant, error) {
	if variant < 1 || variant > maxVariant {
		return nil, fmt.Errorf("there is no variant %d; choose one from 1 to %d", variant, maxVariant)
	}
	load := problem.FromBank
	if filepath.Ext(id) != "" {
		load = problem.Load
	}
	p, err := load(id)
	if err != nil {
		return nil, err
	}
	d, err := p.Deck(seed).At(context.Background(), variant-1)
	if err != nil {
		return nil, err
	}
	return p.Replay(d.Choices)
}

// In returns the same exercise in a convention.
func (e Exercise) In(c mathkit.Convention) Exercise {
	if _, err := c.MarshalText(); err != nil && e.err == nil {
		e.err = err
	}
	e.convention = c
	return e
}

// Show shows the question.
func (e Exercise) Show() { e.show(page.Paper) }

// ShowSolution shows the answers, the worked steps and the likely slips.
func (e Exercise) ShowSolution() { e.show(page.Key) }

// view returns the exercise in the course's language, or shows why there is none.
func (e Exercise) view() (*problem.View, bool) {
	if e.variant == nil && e.err == nil {
		e.err = fmt.Errorf("this exercise is empty; make one with practice.Problem")
	}
	if e.err != nil {
		display.Show(e.err)
		return nil, false
	}
	return e.variant.View(courselang.Current(), e.convention), true
}

func (e Exercise) show(side page.Side) {
	view, ok := e.view()
	if !ok {
		return
	}
	text, figures, err := page.ProblemMarkdown(view, side)
	if err != nil {
		display.Show(err)
		return
	}
	if side == page.Paper {
		text += say("names", "`"+strings.Join(answerNames(view), "`, `")+"`")
	}
	display.Show(display.Markdown(text))
	for _, figure := range figures {
		display.Show(figure)
	}
}

// answerNames lists the answers that can be typed.
func answerNames(view *problem.View) []string {
	var names []string
	for _, a := range view.Answers {
		if a.Value.Kind() != answer.KindDrawing {
			names = append(names, a.Name)
		}
	}
	return names
}

// Check marks what you typed for the named answer, such as "(7, 5)", "√3/2",
// "sqrt(3)/2", "[2 0; 5 -1]" or an option's letter. If it is a well-known slip,
// Check says which. An answer in words is shown beside the model answer.
func (e Exercise) Check(name, typed string) {
	view, ok := e.view()
	if !ok {
		return
	}
	i := slices.IndexFunc(view.Answers, func(a answer.Answer) bool { return a.Name == name })
	if i < 0 {
		display.Show(fmt.Errorf("this problem has no answer named %s; %s", strconv.Quote(name), diagnostic.Suggest(name, answerNames(view))))
		return
	}
	verdict, err := e.verdict(view, view.Answers[i], typed)
	if err != nil {
		display.Show(err)
		return
	}
	display.Show(display.Markdown("`" + name + "` " + markdown.Portable(verdict)))
}

func (e Exercise) verdict(view *problem.View, a answer.Answer, typed string) (string, error) {
	switch result := mark.Text(e.variant, e.convention, a, typed); {
	case result.Verdict == mark.Empty:
		return say("empty", "`"+shapeOf(a)+"`"), nil
	case result.Verdict == mark.Right:
		return say("right"), nil
	case result.Verdict == mark.ByHand:
		model, err := view.Markdown(a.Value)
		return say("compare", model), err
	case result.Rounded:
		return say("rounded"), nil
	case result.Verdict == mark.Unclear:
		return say("unreadable", "`"+shapeOf(a)+"`", markdown.Escape(result.Err.Error())), nil
	case result.Mistake != "":
		why, err := view.Mistake(result.Mistake)
		return say("mistake", why), err
	}
	return say("wrong"), nil
}

// shapeOf shows how an answer is typed, without giving any of it away.
func shapeOf(a answer.Answer) string {
	var shape func(v answer.Value) string
	joined := func(parts []answer.Value, between string) string {
		texts := make([]string, len(parts))
		for i, part := range parts {
			texts[i] = shape(part)
		}
		return strings.Join(texts, between)
	}
	shape = func(v answer.Value) string {
		switch v := v.(type) {
		case answer.Vector:
			return "(" + joined(answer.Parts(v), ", ") + ")"
		case answer.Matrix:
			row := joined(answer.Parts(v.Row(0)), " ")
			return "[" + strings.Repeat(row+"; ", len(v.M)-1) + row + "]"
		case answer.Table:
			return joined(v[0], ", ") + strings.Repeat("; …", min(1, len(v)-1))
		case answer.Cells:
			return "(?, ?), (?, ?), …"
		case answer.Number:
			return "?"
		}
		return "…"
	}
	if a.Value.Kind() == answer.KindNumber && !a.IsChoice() {
		return "12, -0.5, 3/4, sqrt(2)"
	}
	if a.IsChoice() {
		return "A–" + answer.OptionLetter(len(a.Options)-1)
	}
	return shape(a.Value)
}

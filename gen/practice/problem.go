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
	"strconv"
	"strings"

	"example.com/dotcross/display"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/internal/words"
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

// question returns the exercise in the course's language, or shows why there is none.
func (e Exercise) question() (*question.Question, bool) {
	if e.variant == nil && e.err == nil {
		e.err = fmt.Errorf("this exercise is empty; make one with practice.Problem")
	}
	var q *question.Question
	if e.err == nil {
		q, e.err = e.variant.View(courselang.Current(), e.convention).Question()
	}
	if e.err != nil {
		display.Show(e.err)
	}
	return q, e.err == nil
}

func (e Exercise) show(side page.Side) {
	q, ok := e.question()
	if !ok {
		return
	}
	text, pictures, err := page.ProblemMarkdown(q, side)
	if err != nil {
		display.Show(err)
		return
	}
	if side == page.Paper {
		text += say("names", "`"+strings.Join(answerNames(q), "`, `")+"`")
	}
	display.Show(display.Markdown(text))
	for _, p := range pictures {
		display.Show(shownPicture{p})
	}
}

// A shownPicture has the methods that display looks for.
type shownPicture struct{ picture question.Picture }

func (p shownPicture) SVG() (string, error) { return p.picture.SVG, nil }
func (p shownPicture) Description() string  { return p.picture.Description }

// answerNames lists the answers that can be typed.
func answerNames(q *question.Question) []string {
	var names []string
	for _, b := range q.Blanks {
		if b.Input() != question.Drawing {
			names = append(names, b.Name)
		}
	}
	return names
}

// Check marks what you typed for the named answer, such as "(7, 5)", "√3/2",
// "sqrt(3)/2", "[2 0; 5 -1]" or an option's letter. If it is a well-known slip,
// Check says which. An answer in words is shown beside the model answer.
func (e Exercise) Check(name, typed string) {
	q, ok := e.question()
	if !ok {
		return
	}
	b := q.Blank(name)
	if b == nil {
		display.Show(fmt.Errorf("this problem has no answer named %s; %s", strconv.Quote(name), diagnostic.Suggest(name, answerNames(q))))
		return
	}
	display.Show(reply(q, b, typed))
}

// reply returns the verdict as a notebook can show it, with any pictures inside it.
func reply(q *question.Question, b *question.Blank, typed string) display.Markdown {
	return display.Markdown("`" + b.Name + "` " + q.Pictures.Inline(markdown.Portable(verdict(q, b, typed))))
}

func verdict(q *question.Question, b *question.Blank, typed string) string {
	switch result := mark.Text(b, typed); {
	case result.Verdict == mark.Empty:
		return say("empty", "`"+shapeOf(b)+"`")
	case result.Verdict == mark.Right:
		return say("right")
	case result.Verdict == mark.ByHand:
		return say("compare", q.Markdown(b.Value))
	case result.Rounded:
		return say("rounded")
	case result.Cause == mark.Unbracketed || result.Cause == mark.Unconfirmed || result.Cause == mark.OtherForm:
		return "? " + markdown.Escape(words.Get(courselang.Current(), "drill."+string(result.Cause)))
	case result.Verdict == mark.Unclear:
		return say("unreadable", "`"+shapeOf(b)+"`", markdown.Escape(result.Err.Error()))
	case result.Mistake != "":
		var explanations []string
		for _, name := range result.Mistakes() {
			explanations = append(explanations, q.Mistake(name))
		}
		return say("mistake", strings.Join(explanations, " "))
	}
	return say("wrong")
}

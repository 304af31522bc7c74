package drill

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/gen/internal/render/web"
	"example.com/dotcross/internal/tex"
	"example.com/dotcross/internal/words"
)

// A variant is one question as the page shows it. Its texts are HTML.
type variant struct {
	// ID is the same in every language, and changes with the numbers, so that saved answers never meet another question.
	ID       string  `json:"id"`
	Title    string  `json:"title"`
	Form     string  `json:"form"`
	Blanks   []blank `json:"blanks"`  // in the order of the text
	Figures  string  `json:"figures"` // those to which the key adds something
	Solution string  `json:"solution"`

	AskedInConvention  bool `json:"askedInConvention"`
	SolvedInConvention bool `json:"solvedInConvention"`
}

type blank struct {
	ID       string            `json:"id"`
	Input    question.Input    `json:"input"`
	Name     string            `json:"name"`
	Key      string            `json:"key"`   // a quiz.Answer as JSON, which only the marker reads
	Exact    bool              `json:"exact"` // the student is not to round it
	Formula  bool              `json:"formula,omitempty"`
	Model    string            `json:"model"` // the blank as the key fills it in
	Mistakes map[string]string `json:"mistakes"`
}

func render(q *question.Question, e quiz.Entry) (v variant, err error) {
	v = variant{AskedInConvention: q.ConventionUse.Paper, SolvedInConvention: q.ConventionUse.Key, Blanks: []blank{}}
	if v.Title, err = page.Inline(q.Title.Markdown); err != nil {
		return v, q.Title.ErrorAt(1, err.Error())
	}
	form, err := web.Form(q, 0)
	if err != nil {
		return v, err
	}
	if q.Solution != nil {
		if v.Solution, err = keyHTML(q, q.Solution); err != nil {
			return v, err
		}
	}
	v.Title, v.Form, v.Solution = withPictures(v.Title, q.Pictures), withPictures(withoutPoints(q, string(form)), q.Pictures), withPictures(v.Solution, q.Pictures)
	v.Figures = keyFigures(q.Text)

	for i, s := range q.Text.Blanks() {
		b, err := renderBlank(q, s, e.Answer(s.Answer))
		if err == nil {
			b.Name, err = name(q, i, len(v.Blanks)+1)
		}
		if err != nil {
			return v, q.Errorf(s.Line, "%v", err)
		}
		v.Blanks = append(v.Blanks, b)
	}
	numbers := fmt.Append(nil, e.Choices)
	for _, stored := range e.Answers {
		numbers = fmt.Append(numbers, stored.Name, string(stored.Value), stored.Option)
	}
	v.ID = fmt.Sprintf("%.5x", sha256.Sum256(numbers))
	return v, nil
}

// withoutPoints leaves in each blank's note only how to round, since practice is not scored.
func withoutPoints(q *question.Question, form string) string {
	note := func(text string) string { return `<span class="note">` + html.EscapeString(text) + "</span>" }
	for _, b := range q.Blanks {
		form = strings.ReplaceAll(form, note(page.Note(q.Language, b.Answer)), note(page.Rounding(q.Language, b.Answer)))
	}
	return form
}

func renderBlank(q *question.Question, s question.Slot, stored *quiz.Answer) (blank, error) {
	asked := q.Blank(s.Answer)
	key, err := json.Marshal(stored)
	if err != nil {
		return blank{}, err
	}
	b := blank{ID: asked.ID, Input: asked.Input(), Key: string(key), Exact: asked.Places == answer.Exact && asked.Tolerance.IsZero(), Mistakes: map[string]string{}}
	mistakes := slices.Clone(asked.Mistakes)
	if b.Input == question.Matrix {
		mistakes = append(mistakes, answer.Mistake{Name: answer.Transposed})
	}
	if f, ok := asked.Value.(answer.Formula); ok {
		if b.Formula = true; f.Demand != "" {
			mistakes = append(mistakes, answer.Mistake{Name: f.FormMistake()})
		}
	}
	for _, m := range mistakes {
		text, err := page.Inline(q.Mistake(m.Name))
		if err != nil {
			return b, err
		}
		b.Mistakes[m.Name] = withPictures(text, q.Pictures)
	}
	b.Model, err = model(q, s)
	b.Model = withPictures(b.Model, q.Pictures)
	return b, err
}

var labelEnd = regexp.MustCompile(`\s*(=|:|\\approx)\s*$`)

// name returns what feedback calls the nth blank, which is in a slot of the text: "(2) Q", or else "Answer 3".
func name(q *question.Question, slot, n int) (text string, err error) {
	part, label := q.Text.Part(slot), labelEnd.ReplaceAllString(q.Text.Slots[slot].Label, "")
	alike := 0
	for i, other := range q.Text.Blanks() {
		if q.Text.Part(i) == part && other.Label == q.Text.Slots[slot].Label {
			alike++
		}
	}
	var pieces []string
	if part != "" {
		pieces = append(pieces, "("+part+")")
	}
	if label != "" {
		if text, err = tex.MathML(label, false); err != nil { // the end that was cut belonged to a command, as in \:
			text, err = tex.MathML(q.Text.Slots[slot].Label, false)
		}
		pieces = append(pieces, text)
	}
	if len(pieces) == 0 || alike > 1 {
		pieces = append(pieces, html.EscapeString(words.Get(q.Language, "drill.answer", strconv.Itoa(n))))
	}
	return strings.Join(pieces, " "), err
}

// tables matches each table of a rendered passage. An author's text is escaped, so every tag is the renderer's.
var tables = regexp.MustCompile(`(?s)<table.*?</table>`)

// model returns a blank's right answer, as it is shown apart from the question.
func model(q *question.Question, s question.Slot) (string, error) {
	switch b := q.Blank(s.Answer); b.Input() {
	case question.Choice:
		text, err := page.Inline(q.Markdown(b.Value))
		return "<b>" + b.Letter(b.Value) + "</b>&ensp;" + text, err
	case question.Drawing:
		return html.EscapeString(q.SeeFigure), nil
	case question.Table:
		rendered, err := page.Fitted(q.Text, cellWidth)
		if err != nil {
			return "", err
		}
		var own string
		for _, table := range tables.FindAllString(rendered, -1) {
			for i, cell := range q.Text.Slots {
				if cell.Answer == s.Answer && strings.Contains(table, question.Placeholder(i)) {
					own += `<div class="table-box">` + table + "</div>"
					break
				}
			}
		}
		return fill(q, q.Text, own)
	default:
		text, err := page.Inline(q.Markdown(b.Value))
		return text + html.EscapeString(b.Unit), err
	}
}

// keyFigures returns the figures of a passage to which the key adds something.
func keyFigures(p *question.Passage) (out string) {
	for _, s := range p.Slots {
		if s.Figure != nil && s.Figure.Key != s.Figure.Paper {
			out += `<span class="figure wide">` + s.Figure.Key.SVG + "</span>"
		}
	}
	return out
}

// cellWidth is that of a filled-in cell, in millimetres. A table that needs more scrolls.
func cellWidth(question.Slot) float64 { return 12 }

// keyHTML renders a passage as the key shows it. A preamble has no question.
func keyHTML(q *question.Question, p *question.Passage) (string, error) {
	rendered, err := page.Fitted(p, cellWidth)
	if err != nil {
		return "", err
	}
	return fill(q, p, rendered)
}

func fill(q *question.Question, p *question.Passage, rendered string) (string, error) {
	return p.Expand(rendered, func(s question.Slot) (string, error) { return page.SlotHTML(q, s, page.Key) })
}

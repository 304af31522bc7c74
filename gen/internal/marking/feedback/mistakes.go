package feedback

import (
	"cmp"
	"fmt"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/marking/grade"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/words"
)

const (
	mostMistakes = 8  // that the report shows
	mostVariants = 40 // whose explanations are compared, of those who made a mistake and again of the class
)

// A mistakeRow is a mistake in the report.
type mistakeRow struct {
	Letter   string // stands for it in the plot
	Why      []template.HTML
	Numbers  []string // of the problems
	Students []int

	name string
}

// Problems lists the numbers of the problems in which the mistake was made.
func (m mistakeRow) Problems() string { return strings.Join(m.Numbers, ", ") }

// Varies reports whether some mistake is explained with a value left out.
func (r report) Varies() bool {
	return slices.ContainsFunc(r.Mistakes, func(m mistakeRow) bool {
		return slices.ContainsFunc(m.Why, func(why template.HTML) bool { return strings.Contains(string(why), gap) })
	})
}

// mistakeRows returns the commonest mistakes. One that several problems name
// and explain alike is one mistake, and a student who repeats it counts once.
func (j Job) mistakeRows() ([]mistakeRow, error) {
	var rows []mistakeRow
	e := explainer{j, map[string]*question.Question{}}
	for _, m := range j.Class.Mistakes() {
		why, err := e.explain(m)
		if err != nil {
			return nil, err
		}
		i := slices.IndexFunc(rows, func(r mistakeRow) bool { return r.name == m.Name && slices.Equal(r.Why, why) })
		if i < 0 {
			i, rows = len(rows), append(rows, mistakeRow{Why: why, name: m.Name})
		}
		rows[i].Numbers = append(rows[i].Numbers, strconv.Itoa(m.Number))
		rows[i].Students = slices.Compact(slices.Sorted(slices.Values(slices.Concat(rows[i].Students, m.Students))))
	}
	slices.SortStableFunc(rows, func(a, b mistakeRow) int { return cmp.Compare(len(b.Students), len(a.Students)) })
	if len(rows) > mostMistakes { // a transpose is told of however rare it is, since the student's sums were right
		rare := slices.DeleteFunc(rows[mostMistakes:], func(r mistakeRow) bool { return r.name != answer.Transposed })
		rows = rows[:mostMistakes+len(rare)]
	}
	for i := range rows {
		rows[i].Letter = answer.OptionLetter(i)
	}
	return rows, nil
}

// explanation returns the Markdown that explains a mistake. That of a transpose
// says that rows and columns are swapped, however the problem words it.
func (j Job) explanation(q *question.Question, name string) string {
	text := q.Mistake(name)
	if name != answer.Transposed {
		return text
	}
	const standard = "mistakes." + answer.Transposed
	if text == words.Get(q.Language, standard) {
		return j.Word(standard) // even if the problem lacks this language
	}
	return text + " " + j.Word("marking.swapped")
}

// An explainer describes mistakes for the whole class.
type explainer struct {
	Job
	worded map[string]*question.Question // by problem and draw
}

// explain returns what holds of a mistake on every paper, in each wording that its students met.
func (e explainer) explain(m grade.Mistake) ([]template.HTML, error) {
	var made, others []string
	for _, entry := range m.Variants[:min(len(m.Variants), mostVariants)] {
		q, err := e.question(entry)
		if err != nil {
			return nil, err
		}
		made = append(made, e.explanation(q, m.Name))
	}
	for _, entry := range e.variants(m.Variants[0].ID) {
		q, err := e.question(entry)
		if err != nil {
			return nil, err
		}
		if _, ok := q.Mistakes[m.Name]; ok { // some draws leave a mistake out
			others = append(others, e.explanation(q, m.Name))
		}
	}
	var why []template.HTML
	for _, text := range generalise(made, others) {
		html, err := inline(text)
		if err != nil { // TeX that needs a number just there
			html = template.HTML(template.HTMLEscapeString(m.Name))
		}
		why = append(why, html)
	}
	return why, nil
}

// variants returns the first of a problem's variants on the quiz's papers, sat or not.
func (e explainer) variants(problem string) (entries []quiz.Entry) {
	for _, papers := range [][]quiz.Paper{e.Class.Quiz.Papers, e.Class.Quiz.Spares} {
		for _, p := range papers {
			if i := slices.IndexFunc(p.Problems, func(entry quiz.Entry) bool { return entry.ID == problem }); i >= 0 && len(entries) < mostVariants {
				entries = append(entries, p.Problems[i])
			}
		}
	}
	return entries
}

func (e explainer) question(entry quiz.Entry) (q *question.Question, err error) {
	key := fmt.Sprint(entry.ID, entry.Choices)
	if q = e.worded[key]; q == nil {
		q, err = e.wording(entry)
		e.worded[key] = q
	}
	return q, err
}

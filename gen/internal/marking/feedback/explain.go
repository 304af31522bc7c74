package feedback

import (
	"html/template"

	"example.com/dotcross/gen/internal/marking/grade"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
)

// Explain returns what holds of a named mistake on every paper of a quiz, and the title of its problem, with their pictures inside
// them. The variants are those of one problem on which it was made. If that can no longer be worded, it returns their names.
func Explain(q *quiz.Record, texts quiz.Texts, language, name string, variants []quiz.Entry) (why, title template.HTML) {
	why, title = template.HTML(template.HTMLEscapeString(name)), template.HTML(template.HTMLEscapeString(variants[0].ID))
	e := explainer{Job{Class: &grade.Class{Quiz: q}, Texts: texts, Language: language}, map[string]*question.Question{}}
	if wordings, err := e.explain(grade.Mistake{Name: name, Variants: variants}); err == nil && len(wordings) > 0 {
		why = template.HTML(q.Pictures.Embed([]byte(wordings[0])))
	}
	if asked, err := e.question(variants[0]); err == nil {
		if html, err := inline(asked.Title.Markdown); err == nil {
			title = template.HTML(q.Pictures.Embed([]byte(html)))
		}
	}
	return why, title
}

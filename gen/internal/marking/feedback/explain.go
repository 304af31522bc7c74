package feedback

import (
	"html/template"

	"example.com/dotcross/gen/internal/marking/grade"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
)

// Explain returns what holds of a named mistake on every paper of a quiz, with its pictures inside it. The variants are
// those of one problem on which it was made. If the problem can no longer be worded, it returns the mistake's name.
func Explain(q *quiz.Record, texts quiz.Texts, language, name string, variants []quiz.Entry) template.HTML {
	job := Job{Class: &grade.Class{Quiz: q}, Texts: texts, Language: language}
	why, err := explainer{job, map[string]*question.Question{}}.explain(grade.Mistake{Name: name, Variants: variants})
	if err != nil || len(why) == 0 {
		return template.HTML(template.HTMLEscapeString(name))
	}
	return template.HTML(q.Pictures.Embed([]byte(why[0])))
}

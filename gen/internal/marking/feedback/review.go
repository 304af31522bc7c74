package feedback

import (
	"html/template"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/marking/grade"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/render/page"
)

// A reviewRow is a handed-in answer beside the right one.
type reviewRow struct {
	grade.Review
	Model template.HTML
	Why   string

	plain string // Model, for a spreadsheet
}

func (j Job) reviewRow(r grade.Review) (row reviewRow, err error) {
	row = reviewRow{Review: r, Why: j.Word("marking.settled")}
	if r.Answer.Review != "" {
		row.Why = j.Word("marking." + string(r.Answer.Review))
	}
	key := r.Answer.Key
	switch input := key.Input(); {
	case r.Answer.Doubt != "": // no answer is given as right
	case input == question.Drawing:
		row.plain = j.Word("class.by-hand")
	case input == question.Choice:
		row.plain = "(" + key.Letter(key.Value) + ")"
	case input != question.Written:
		row.plain = answer.Pretty(key.Value) + key.Unit
	default:
		q, err := j.wording(r.Problem.Entry)
		if err != nil || q.Blank(key.Name) == nil {
			return row, err
		}
		row.Model, err = inline(q.Markdown(q.Blank(key.Name).Value))
		row.plain = page.PlainText(string(row.Model))
		return row, err
	}
	row.Model = template.HTML(template.HTMLEscapeString(row.plain))
	return row, nil
}

// ReviewRows returns the list in which a teacher marks handed-in answers.
func (j Job) ReviewRows() (rows []answersheet.ReviewRow, err error) {
	for _, r := range j.Class.Reviews() {
		row, err := j.reviewRow(r)
		if err != nil {
			return nil, err
		}
		rows = append(rows, answersheet.ReviewRow{
			Code: r.Result.Paper.Code, Student: j.Owner(r.Result), Problem: r.Answer.Column.String(), Answer: fitCell(r.Answer.Text), Model: fitCell(row.plain),
			Why: row.Why, OutOf: r.Answer.Max.String(), Mark: r.Answer.Mark.Text, Ref: r.Answer.Ref,
		})
	}
	return rows, nil
}

// fitCell cuts a text to what a workbook's cell is sure to hold. The report has all of it.
func fitCell(text string) string {
	const most = 16_000
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return text
}

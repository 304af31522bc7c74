package feedback

import (
	"html/template"
	"strings"

	"golang.org/x/net/html"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/marking/grade"
	"example.com/dotcross/gen/internal/question"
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
		row.plain = plainText(row.Model)
		return row, err
	}
	row.Model = template.HTML(template.HTMLEscapeString(row.plain))
	return row, nil
}

// plainText returns the text of a phrase of HTML, with its formulas on one line: x^2, (a+b)/2, √3.
func plainText(phrase template.HTML) string {
	root, _ := html.Parse(strings.NewReader(string(phrase))) // only reading can fail
	return strings.Join(strings.Fields(strings.NewReplacer("\u2060", "", "\u2061", " ", "\u2062", "").Replace(textOf(root))), " ")
}

var between = map[string]string{"mfrac": "/", "msup": "^", "msub": "_", "mtr": ", ", "mtable": "; "}

func textOf(n *html.Node) string {
	if n.Type == html.TextNode {
		return n.Data
	}
	var parts []string
	for child := range n.ChildNodes() {
		parts = append(parts, textOf(child))
	}
	grouped := func(text string) string {
		if strings.ContainsAny(strings.TrimPrefix(text, "−"), "+−×⋅/") || n.Data == "mfrac" && strings.Index(text, "√") > 0 {
			return "(" + text + ")"
		}
		return text
	}
	switch {
	case n.Data == "annotation":
		return ""
	case n.Data == "msqrt":
		return "√" + grouped(strings.Join(parts, ""))
	case n.Data == "msubsup" && len(parts) == 3:
		return parts[0] + "_" + grouped(parts[1]) + "^" + grouped(parts[2])
	case n.Data == "msup" && len(parts) == 2 && strings.Trim(parts[1], "′″°∘") == "":
		return parts[0] + parts[1]
	case n.Data == "mfrac" && len(parts) == 2:
		parts[0], parts[1] = grouped(parts[0]), grouped(parts[1])
	case (n.Data == "msup" || n.Data == "msub") && len(parts) == 2:
		parts[1] = grouped(parts[1])
	}
	return strings.Join(parts, between[n.Data])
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

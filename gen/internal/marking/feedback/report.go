package feedback

import (
	"fmt"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"example.com/dotcross/gen/internal/marking/grade"
	"example.com/dotcross/gen/internal/render/page"
)

// A report is what the teacher is told about the class.
type report struct {
	Job
	Facts    []fact
	Pending  int // students with marks still to be given
	Problems []problemRow
	Mistakes []mistakeRow
	Queries  []grade.Group
	Reviews  []reviewRow // those that are pending

	ScorePlot, ProblemPlot, MistakePlot template.HTML
}

type fact struct{ Name, Value string }

type problemRow struct {
	grade.Difficulty
	Title   template.HTML
	Percent string
}

// Report returns a page about the whole class.
func (j Job) Report() ([]byte, error) {
	r := report{Job: j, Queries: j.Class.Groups()}
	present := j.Class.Present()
	r.Facts = []fact{
		{j.Word("marking.sat"), strconv.Itoa(len(present))},
		{j.Word("marking.absent"), strconv.Itoa(len(j.Class.Results) - len(present))},
	}
	for _, review := range j.Class.Reviews() {
		if review.Pending {
			row, err := j.reviewRow(review)
			if err != nil {
				return nil, err
			}
			r.Reviews = append(r.Reviews, row)
		}
	}
	for _, result := range j.Class.Results {
		if result.Pending > 0 {
			r.Pending++
		}
	}
	var err error
	if r.Problems, err = j.problemRows(); err != nil {
		return nil, err
	}
	if r.Mistakes, err = j.mistakeRows(); err != nil {
		return nil, err
	}
	if scored := slices.DeleteFunc(present, grade.Result.Unscored); len(scored) > 0 {
		s := newScores(scored)
		r.Facts = append(r.Facts,
			fact{j.Word("marking.mean"), s.write(s.mean())},
			fact{j.Word("marking.median"), s.write(s.median())},
			fact{j.Word("marking.lowest"), s.writeScore(s.values[0])},
			fact{j.Word("marking.highest"), s.writeScore(s.values[len(s.values)-1])})
		if err := r.draw(s); err != nil {
			return nil, err
		}
	}
	out := j.open("marking.report")
	err = layouts().ExecuteTemplate(out, "report", r)
	out.WriteString(page.Closing)
	return j.Class.Quiz.Pictures.Embed(out.Bytes()), err
}

func (j Job) problemRows() ([]problemRow, error) {
	examples := map[int]grade.Problem{}
	for _, r := range slices.Backward(j.Class.Results) {
		for _, p := range r.Problems {
			examples[p.Column.Number] = p
		}
	}
	var rows []problemRow
	for _, d := range j.Class.Difficulties() {
		row := problemRow{Difficulty: d, Percent: "–"}
		if share, ok := d.Share(); ok {
			row.Percent = fmt.Sprintf("%.0f%%", share)
		}
		q, err := j.wording(examples[d.Column.Number].Entry)
		if err == nil {
			row.Title, err = inline(q.Title.Markdown)
		}
		if err != nil {
			return nil, err
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// scores are in points if all papers are worth the same, and else in per cent.
type scores struct {
	values  []float64 // sorted
	most    float64
	percent bool
}

func newScores(present []grade.Result) scores {
	s := scores{most: present[0].Max.Float()}
	if slices.ContainsFunc(present, func(r grade.Result) bool { return r.Max != present[0].Max }) {
		s.most, s.percent = 100, true
	}
	for _, r := range present {
		if s.percent {
			s.values = append(s.values, r.Percent())
		} else {
			s.values = append(s.values, r.Earned.Float())
		}
	}
	slices.Sort(s.values)
	return s
}

func (s scores) mean() (mean float64) {
	for _, v := range s.values {
		mean += v
	}
	return mean / float64(len(s.values))
}

func (s scores) median() float64 {
	return (s.values[(len(s.values)-1)/2] + s.values[len(s.values)/2]) / 2
}

// writeScore is write for one student's score, which keeps its hundredths.
func (s scores) writeScore(v float64) string {
	if s.percent {
		return s.write(v)
	}
	return fmt.Sprintf("%g / %g", v, s.most)
}

func (s scores) write(v float64) string {
	text := strings.TrimSuffix(fmt.Sprintf("%.1f", v), ".0")
	if s.percent {
		return text + "%"
	}
	return fmt.Sprintf("%s / %g", text, s.most)
}

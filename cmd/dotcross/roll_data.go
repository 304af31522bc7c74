package main

import (
	"fmt"
	"slices"

	"example.com/dotcross/internal/rolldata"
	"example.com/dotcross/internal/rollreport"
	"example.com/dotcross/internal/spreadsheet"
	"example.com/dotcross/internal/verdict"
	"example.com/dotcross/mathkit/prob"
)

// readData reads the file of --data, if there is one, and prints its notes.
func (r *rolling) readData(reports []rollreport.Report) (rolldata.Data, error) {
	if r.Data == "" {
		return rolldata.Data{}, nil
	}
	file, err := spreadsheet.Load(r.Data)
	if err != nil {
		return rolldata.Data{}, err
	}
	o := rolldata.Options{Lang: r.Lang, Column: r.Column, Counts: r.Counts}
	var canGive []func(float64) bool
	for _, report := range reports {
		o.YesOrNo = o.YesOrNo || report.Dice.IsComparison() || slices.Equal(report.Exact.Outcomes(), []float64{0, 1})
		canGive = append(canGive, verdict.CanGive(report.Exact))
	}
	o.CanGive = func(x float64) bool {
		return slices.ContainsFunc(canGive, func(can func(float64) bool) bool { return can(x) })
	}
	data, err := rolldata.Read(r.Data, file, o)
	for _, note := range data.Notes {
		fmt.Fprintln(r.con.err, note)
	}
	return data, err
}

// judgeData puts the student's results in a report. It returns the lines of their verdict, or none if there are no results.
func judgeData(report *rollreport.Report, data rolldata.Data) ([]string, error) {
	if len(data.Results) == 0 {
		return nil, nil
	}
	v, err := verdict.Judge(data.Results, report.Exact, report.Sample)
	if err != nil {
		return nil, err
	}
	values := make([]float64, 0, v.Count)
	for _, result := range v.Results {
		values = append(values, slices.Repeat([]float64{result.Value}, result.Count)...)
	}
	if report.Own, err = prob.NewSample(values); err != nil {
		return nil, err
	}
	headline, reasons := report.Verdict(v)
	lines := []string{report.OwnSource(data.Source), headline}
	for _, reason := range reasons {
		lines = append(lines, "  "+reason)
	}
	return lines, nil
}

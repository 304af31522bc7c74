package main

import (
	"slices"

	"example.com/dotcross/internal/rolldata"
	"example.com/dotcross/internal/rollreport"
	"example.com/dotcross/internal/spreadsheet"
	"example.com/dotcross/internal/verdict"
	"example.com/dotcross/mathkit/prob"
)

// readData reads the file of --data, if there is one.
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
		o.YesOrNo = o.YesOrNo || report.YesOrNo()
		canGive = append(canGive, verdict.CanGive(report.Exact))
	}
	o.CanGive = func(x float64) bool {
		return slices.ContainsFunc(canGive, func(can func(float64) bool) bool { return can(x) })
	}
	return rolldata.Read(r.Data, file, o)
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
	// The notes stand by the verdict, since it holds only if the file was read as it was meant.
	lines := []string{report.OwnSource(data.Source)}
	for _, note := range data.Notes {
		lines = append(lines, "  "+note)
	}
	lines = append(lines, headline)
	for _, reason := range reasons {
		lines = append(lines, "  "+reason)
	}
	return lines, nil
}

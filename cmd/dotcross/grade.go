package main

import (
	"context"
	"fmt"

	"example.com/dotcross/gen"
)

type gradeCommand struct {
	Dir     string       `arg:"" help:"The folder that quiz or retake wrote. The marks, slips and report go there too."`
	Answers string       `arg:"" optional:"" help:"The filled-in sheet, as xlsx or CSV. Default: whichever of answers.xlsx and answers.csv in DIR is filled in."`
	Lang    *string      `enum:"${languages}" placeholder:"${language}" help:"Language of the slips and the report. Default: the quiz's."`
	Format  []gen.Format `enum:"html,pdf" default:"html" help:"What to write the slips and the report as: html, pdf."`
}

func (*gradeCommand) Help() string {
	return `Examples:

    dotcross grade week3
    dotcross grade week3 typed.csv --format pdf`
}

func (c *gradeCommand) Run(ctx context.Context, con console) error {
	ctx, unlock, err := con.lockFolder(ctx, c.Dir)
	if err != nil {
		return err
	}
	defer unlock()
	marks, err := gen.Grade(ctx, c.Dir, c.Answers)
	if err != nil {
		return err
	}
	paths, err := marks.Save(ctx, c.Dir, gen.FeedbackOptions{Formats: c.Format, Language: given(c.Lang), Warn: con.warn})
	if len(paths) == 0 {
		return err
	}
	for _, notice := range marks.Notices() {
		con.warn(notice)
	}
	for _, line := range marks.Pending() {
		fmt.Fprintln(con.err, "pending:", line)
	}
	var marked, pending, absent int
	for _, score := range marks.Scores() {
		switch {
		case score.Absent:
			absent++
		case score.Pending > 0:
			pending++
		default:
			marked++
		}
	}
	fmt.Fprintf(con.err, "Marked: %d. With marks pending: %d. Absent: %d.\n", marked, pending, absent)
	if pending > 0 {
		fmt.Fprintln(con.err, "Totals leave out what is pending. Retype those answers or give them marks in the sheet of answers, and run this again.")
	}
	return listFiles(con, paths, err)
}

package main

import (
	"context"
	"fmt"
	"slices"

	"example.com/dotcross/gen"
)

type gradeCommand struct {
	Dir      string       `arg:"" help:"The folder that quiz or retake wrote. The marks, slips and report go there too."`
	Answers  []string     `arg:"" optional:"" help:"Hand-ins (files, a folder, a zip or a form's spreadsheet), and your filled-in sheet as xlsx or CSV. Default: whichever of answers.xlsx and answers.csv in DIR is filled in."`
	Lang     *string      `enum:"${languages}" placeholder:"${language}" help:"Language of the slips and the report. Default: the quiz's."`
	Format   []gen.Format `enum:"html,pdf" default:"html" help:"What to write the slips and the report as: html, pdf."`
	Each     bool         `help:"Also write a file of feedback for each student, to return privately."`
	Latest   bool         `help:"Where a student's hand-ins differ, mark the last and withdraw the others."`
	Withdraw []string     `placeholder:"ID" help:"Stop a hand-in from counting, by the id that is listed, or all those of a paper by its code."`
	Restore  []string     `placeholder:"ID" help:"Let a withdrawn hand-in count again."`
}

func (*gradeCommand) Help() string {
	return `DIR keeps the hand-ins that it has read, so name only the new ones next time.
Its scanned papers count as far as you have read them with "dotcross mark".

Examples:

    dotcross grade week3
    dotcross grade week3 typed.csv --format pdf
    dotcross grade week3 responses.csv late.txt --each`
}

func (c *gradeCommand) Run(ctx context.Context, con console) error {
	ctx, unlock, err := con.lockFolder(ctx, c.Dir)
	if err != nil {
		return err
	}
	defer unlock()
	named := slices.DeleteFunc(c.Answers, func(path string) bool { return path == "" }) // as a script's unset variable gives
	marks, err := gen.GradeWith(ctx, c.Dir, gen.GradeOptions{Paths: named, Latest: c.Latest, Withdraw: c.Withdraw, Restore: c.Restore})
	if err != nil {
		return err
	}
	paths, err := marks.Save(ctx, c.Dir, gen.FeedbackOptions{Formats: c.Format, Language: given(c.Lang), Warn: con.warn, Each: c.Each, Progress: saveOptions(con, nil, false).Progress})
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
	read, kept := marks.HandIns()
	if read+kept > 0 {
		fmt.Fprintf(con.err, "Hand-ins read: %d. Kept from earlier: %d.\n", read, kept)
	}
	scanned := marks.ScannedPages()
	if scanned > 0 {
		fmt.Fprintf(con.err, "Scanned pages: %d.\n", scanned)
	}
	fmt.Fprintf(con.err, "Marked: %d. With marks pending: %d. Absent: %d.\n", marked, pending, absent)
	switch {
	case pending == 0:
	case read+kept > 0:
		fmt.Fprintln(con.err, "Totals leave out what is pending. Settle it as each line says, and run this again; you need not name the hand-ins.")
	case scanned > 0:
		fmt.Fprintln(con.err, "Totals leave out what is pending. Settle it as each line says, and run this again.")
	default:
		fmt.Fprintln(con.err, "Totals leave out what is pending. Retype those answers or give them marks in the sheet of answers, and run this again.")
	}
	return listFiles(con, paths, err)
}

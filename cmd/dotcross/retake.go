package main

import (
	"context"
	"fmt"
	"path/filepath"

	"example.com/dotcross/gen"
)

type retakeCommand struct {
	Dir     string     `arg:"" help:"The folder of a quiz or retake that has been graded."`
	Answers string     `arg:"" optional:"" help:"The filled-in sheet. Default: the marks.csv that grade wrote in DIR."`
	Print   printFlags `embed:""`
	Out     string     `short:"o" placeholder:"FOLDER" help:"The folder to write. Default: DIR/retake."`
	Force   bool       `help:"Replace a different retake in that folder."`
}

func (*retakeCommand) Help() string {
	return `Examples:

    dotcross retake week3
    dotcross retake week3 -o week4`
}

func (c *retakeCommand) Run(ctx context.Context, con console) error {
	if c.Out == "" {
		c.Out = filepath.Join(c.Dir, "retake")
	}
	save := saveOptions(con, c.Print.Format, c.Force)
	if err := c.Print.Web.set(&save.Web); err != nil {
		return err
	}
	ctx, unlock, err := con.lockFolder(ctx, c.Dir)
	if err != nil {
		return err
	}
	defer unlock()
	retake, notices, err := gen.NewRetake(ctx, c.Dir, c.Out, gen.RetakeOptions{
		Answers: c.Answers, Language: given(c.Print.Lang), PageSize: given(c.Print.PageSize), Duplex: c.Print.Duplex, Layout: given(c.Print.Layout),
	})
	if err != nil {
		return err
	}
	for _, notice := range notices {
		con.warn(notice)
	}
	if retake == nil {
		fmt.Fprintln(con.err, "Nobody has lost a point, so there is no retake.")
		return nil
	}
	for _, notice := range retake.Notices() {
		con.warn(notice)
	}
	paths, err := retake.Save(ctx, c.Out, save)
	if len(paths) > 0 {
		fmt.Fprintf(con.err, "Papers: %d.\n", retake.Len())
	}
	defer describeHomework(con, retake, c.Out, paths)
	describeScanning(con, retake, paths)
	return listFiles(con, paths, err)
}

package main

import (
	"context"
	"fmt"

	"example.com/dotcross/gen/desk"
)

type markCommand struct {
	Dir  string  `arg:"" help:"The quiz's folder, once scan has read its papers or grade its hand-ins."`
	Lang *string `enum:"${languages}" placeholder:"${language}" help:"Language of the desk. Default: the quiz's."`
	serveFlags
}

func (*markCommand) Help() string {
	return `Each decision is saved in DIR at once, so you can stop and come back. Then run grade.

Examples:

    dotcross mark week3
    dotcross mark week3 --lang ja`
}

func (c *markCommand) Run(ctx context.Context, con console) error {
	progress := &paperProgress{con: con, unit: "pages"}
	d, err := desk.Open(ctx, c.Dir, desk.Options{Language: given(c.Lang), Progress: func(done, of int) { progress.show("Sorting", done, of) }})
	if err != nil {
		return err
	}
	for _, notice := range d.Notices() {
		con.warn(notice)
	}
	if err := c.serveAt(ctx, con, d, d.Path(), "The desk saves each decision at once."); err != nil {
		return err
	}
	if left := d.Left(); left != (desk.Left{}) {
		fmt.Fprintf(con.err, "Pages to settle: %d. Missing: %d. Boxes to read: %d. Answers to mark by eye: %d.\n", left.Pages, left.Missing, left.Boxes, left.Answers)
	}
	fmt.Fprintln(con.err, "For the marks, run:", d.GradeCommand())
	return nil
}

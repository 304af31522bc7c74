package main

import (
	"context"
	"fmt"

	"example.com/dotcross/gen"
	"example.com/dotcross/gen/assess"
)

type assessCommand struct {
	Folders  []string `arg:"" name:"folder" help:"The handed-in notebooks: a folder with all that is under it, an LMS's zip, or the files."`
	Roster   string   `placeholder:"FILE" help:"A class list. Each student gets a row, with the notebooks that have their id or name in their path."`
	Original []string `placeholder:"PATH" sep:"none" help:"A notebook of your own as you handed it out, or a folder of them, so that its worked examples do not count. The built-in lessons are known."`
	Out      string   `short:"o" default:"assess" placeholder:"OUT" help:"The folder for assess.csv and assess.xlsx. Default: assess."`
}

func (*assessCommand) Help() string {
	return `It runs no code. The results are self-reported: they are the outputs saved in each notebook, which a student can edit.

Examples:

    dotcross assess handed-in
    dotcross assess moodle.zip --roster class.xlsx -o week3-notebooks
    dotcross assess handed-in --original homework.ipynb`
}

func (c *assessCommand) Run(ctx context.Context, con console) error {
	options := assess.Options{Originals: c.Original}
	if c.Roster != "" {
		roster, err := gen.ReadRoster(c.Roster)
		if err != nil {
			return err
		}
		fmt.Fprintln(con.err, roster.Summary)
		for _, warning := range roster.Warnings {
			con.warn(warning)
		}
		options.Students = roster.Students
	}
	table, err := assess.Read(ctx, c.Folders, options)
	if err != nil {
		return err
	}
	fmt.Fprint(con.out, table)
	for _, notice := range table.Notices() {
		con.warn(notice)
	}
	paths, err := table.Save(c.Out, assess.SaveOptions{Warn: con.warn})
	return listFiles(con, paths, err)
}

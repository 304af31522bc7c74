package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"example.com/dotcross/gen"
)

type reprintCommand struct {
	Dir   string     `arg:"" help:"The folder that quiz or retake wrote. Only its quiz.json is needed."`
	Who   []string   `arg:"" optional:"" help:"Papers, each by its number, code or version, or its student's id or name. Default: all of them."`
	Add   *string    `placeholder:"NAME" help:"Add a late student, with numbers that nobody has had, and print that paper."`
	ID    string     `help:"The late student's id."`
	Class string     `help:"The late student's class."`
	Print printFlags `embed:""`
	Out   string     `short:"o" placeholder:"FOLDER" help:"The folder to write. Default: one in DIR/reprints."`
}

func (*reprintCommand) Help() string {
	return `Examples:

    dotcross reprint week3 004
    dotcross reprint week3 "Student 4" --lang th
    dotcross reprint week3 --add "Student 7" --id 007
    dotcross reprint week3 --format web --url https://example.org/week3/`
}

func (c *reprintCommand) Run(ctx context.Context, con console) error {
	if c.Add == nil && (c.ID != "" || c.Class != "") {
		return usageError{errors.New("--id and --class describe a late student, and need --add; to reprint a paper, put its id after the folder")}
	}
	if c.Add != nil && len(c.Who) > 0 {
		return usageError{fmt.Errorf(`--add takes one name, and %q is left over; put a name with spaces in quotes`, c.Who[0])}
	}
	save := saveOptions(con, nil, false)
	web := save.Web
	if err := c.Print.Web.set(&web); err != nil {
		return err
	}
	if c.Add != nil || c.Out == "" { // otherwise the quiz's folder is only read
		locked, unlock, err := con.lockFolder(ctx, c.Dir)
		if err != nil {
			return err
		}
		defer unlock()
		ctx = locked
	}
	q, err := gen.LoadQuiz(ctx, c.Dir)
	if err != nil {
		return err
	}
	options := gen.ReprintOptions{
		Language: given(c.Print.Lang), PageSize: given(c.Print.PageSize), Duplex: c.Print.Duplex, Layout: given(c.Print.Layout), Formats: c.Print.Format,
		Folder: c.Out, Progress: save.Progress, Warn: save.Warn, Web: web,
	}
	for _, who := range c.Who {
		number, err := q.Find(who)
		if err != nil {
			return err
		}
		options.Papers = append(options.Papers, number)
	}
	var saved []string
	var noBrowser error
	if c.Add != nil {
		number, err := q.Add(ctx, gen.Student{ID: c.ID, Name: *c.Add, Class: c.Class})
		if err != nil {
			return err
		}
		if saved, err = q.Save(ctx, c.Dir, save); errors.Is(err, gen.ErrNoBrowser) {
			noBrowser = err
		} else if err != nil {
			return err
		}
		fmt.Fprintf(con.err, "Added paper %d to %s. No other paper has changed.\n", number, c.Dir)
		options.Papers = []int{number}
	}
	paths, err := q.Reprint(ctx, c.Dir, options)
	defer describeHomework(con, q, c.Dir, append(saved, paths...))
	describeScanning(con, q, paths)
	return listFiles(con, paths, cmp.Or(err, noBrowser))
}

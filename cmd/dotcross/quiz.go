package main

import (
	"context"
	"crypto/rand"
	"fmt"
	"strings"

	"example.com/dotcross/gen"
	"example.com/dotcross/mathkit"
)

type quizCommand struct {
	Sheet      string             `arg:"" help:"A built-in sheet such as affine, a sheet file (.yaml), a problem file (.md) or a problem's id."`
	Papers     int                `short:"n" default:"30" help:"How many papers."`
	Seed       string             `placeholder:"S" help:"Any text. The same seed gives the same numbers. Default: that of this sheet's quiz in DIR, or a new one."`
	Lang       string             `enum:"en,ja,th" default:"en" help:"Language: en, ja or th."`
	Convention mathkit.Convention `default:"directx" help:"directx (row vectors) or opengl (column vectors)."`
	Format     []gen.Format       `enum:"md,html" default:"md,html" help:"What to write: md, html."`
	Out        string             `short:"o" placeholder:"DIR" help:"The folder to write. Default: the sheet's name with -quiz."`
	Force      bool               `help:"Replace a different quiz in DIR."`
}

func (c *quizCommand) Run(ctx context.Context, con console) error {
	if c.Papers < 1 {
		return usageError{fmt.Errorf("-n is %d; ask for 1 paper or more", c.Papers)}
	}
	sheet, err := gen.LoadSheet(c.Sheet)
	if err != nil {
		return err
	}
	if c.Out == "" {
		c.Out = sheet.Name() + "-quiz"
	}
	if c.Seed == "" {
		c.Seed = strings.ToLower(rand.Text()[:6])
		if old, err := gen.Open(c.Out); err == nil && old.SheetName() == sheet.Name() {
			c.Seed = old.Seed()
		}
	}
	q, err := gen.NewQuiz(ctx, sheet, gen.Options{Seed: c.Seed, Papers: c.Papers, Language: c.Lang, Convention: c.Convention})
	if err != nil {
		return err
	}
	for _, notice := range q.Notices() {
		fmt.Fprintln(con.err, "warning:", notice)
	}
	paths, err := q.Save(ctx, c.Out, gen.SaveOptions{Formats: c.Format, Force: c.Force})
	if err != nil {
		return err
	}
	fmt.Fprintf(con.err, "Papers: %d. Seed: %s.\n", q.Len(), q.Seed())
	fmt.Fprintln(con.out, strings.Join(paths, "\n"))
	return nil
}

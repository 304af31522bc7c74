package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"example.com/dotcross/gen"
	"example.com/dotcross/gen/term"
)

type termCommand struct {
	Dirs     []string     `arg:"" name:"dir" help:"The quizzes' folders, a folder that holds them, or a pattern such as week*. Their retakes are found."`
	Out      string       `short:"o" default:"term" placeholder:"OUT" help:"The folder to write. Default: term."`
	Retakes  term.Rule    `enum:"best,latest,first" default:"best" placeholder:"best|latest|first" help:"Which of a student's tries at a problem counts. Default: best."`
	Lang     *string      `enum:"${languages}" placeholder:"${language}" help:"Language of the page and the review papers. Default: that of most quizzes."`
	Canvas   bool         `help:"Also write canvas.csv, for Canvas to import. Moodle imports term.csv."`
	Review   bool         `help:"Also write each student a paper on their weakest topics, as a quiz in OUT/review."`
	Problems *int         `placeholder:"N" help:"With --review, the most problems on a paper. Default: 4."`
	Format   []gen.Format `enum:"md,html,pdf" placeholder:"md,html,pdf" help:"With --review, what to write the papers as. Default: md and html."`
	Seed     string       `placeholder:"S" help:"With --review, any text that decides the numbers. Default: a long random one."`
}

func (*termCommand) Help() string {
	return `It writes term.csv, term.xlsx and term.html, and changes nothing in the quizzes' folders.

Examples:

    dotcross term week1 week2 midterm
    dotcross term 2A 2B -o spring --retakes latest
    dotcross term week* --review --format pdf`
}

func (c *termCommand) Run(ctx context.Context, con console) error {
	const mostProblems = 20
	if !c.Review && (c.Problems != nil || c.Format != nil || c.Seed != "") {
		return usageError{errors.New("--problems, --format and --seed are for review papers; add --review")}
	} else if c.Problems != nil && (*c.Problems < 1 || *c.Problems > mostProblems) {
		return usageError{fmt.Errorf("--problems must be from 1 to %d", mostProblems)}
	}
	matches, progress := filepath.Join(c.Out, term.MatchesName), &paperProgress{con: con, unit: "folders"}
	t, err := term.Read(ctx, c.Dirs, term.Options{Retakes: c.Retakes, Language: given(c.Lang), Matches: matches, Progress: func(done, total int) {
		progress.show("Reading", done, total)
	}})
	if err != nil {
		return err
	}
	paths, err := t.Save(c.Out, term.SaveOptions{Canvas: c.Canvas, Warn: con.warn})
	if err != nil {
		return err
	}
	for _, notice := range t.Notices() {
		con.warn(notice)
	}
	describeUnmatched(con, t.Unmatched(), matches)
	fmt.Fprintf(con.err, "Students: %d. Quizzes: %d. Retakes count by the %s try at each problem.\n", len(t.Students()), len(t.Quizzes()), c.Retakes)
	if c.Review {
		var review term.Review
		review, err = t.SaveReview(ctx, c.Out, term.ReviewOptions{Problems: given(c.Problems), Seed: c.Seed, Formats: c.Format, Warn: con.warn, Progress: saveOptions(con, nil, false).Progress})
		if paths = append(paths, review.Paths...); len(review.Paths) > 0 {
			fmt.Fprintf(con.err, "Review papers: %d, in %s.\n", review.Papers, review.Dir)
		} else if err == nil {
			fmt.Fprintln(con.err, "Nobody has a topic to review, so there are no review papers.")
		}
	}
	if leftOut := t.LeftOut(); len(leftOut) > 0 {
		err = errors.Join(err, fmt.Errorf("the gradebook lacks %s, which cannot be read; mend it as the warning says, or leave it out", strings.Join(leftOut, ", ")))
	}
	return listFiles(con, paths, err)
}

func describeUnmatched(con console, lines []string, matches string) {
	const most = 20
	for _, line := range lines[:min(len(lines), most)] {
		fmt.Fprintln(con.err, "unmatched:", line)
	}
	if len(lines) > 0 {
		fmt.Fprintf(con.err, "Students who cannot be matched: %d. Each keeps a row of their own. %s lists them all: type the right id or name there, and run this again.\n", len(lines), matches)
	}
}

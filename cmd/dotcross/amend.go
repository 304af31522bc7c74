package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"example.com/dotcross/gen"
)

type amendCommand struct {
	Dir     string  `arg:"" help:"The folder of a quiz or retake that has been handed out."`
	Problem string  `arg:"" optional:"" help:"The corrected problem: its file (.md), or an id for this program's version of a bank problem. Or the sheet (.yaml), with corrected points or model answers."`
	Void    *string `placeholder:"ID" help:"Make a problem count for nobody, by its id or number. Amending it later makes it count again."`
}

func (*amendCommand) Help() string {
	return `Every paper keeps its numbers and its code. A correction that changes what students were asked is refused.

Examples:

    dotcross amend week3 remainder.md
    dotcross amend week3 week3.yaml
    dotcross amend week3 --void remainder`
}

func (c *amendCommand) Run(ctx context.Context, con console) error {
	if (c.Problem == "") == (c.Void == nil) {
		return usageError{errors.New("amend takes a corrected problem or --void ID; give one of the two after the folder")}
	}
	amendments, err := c.amend(ctx, con)
	for _, a := range amendments {
		describeAmendment(con.out, a)
		_ = listFiles(con, a.Paths, nil)
	}
	for _, a := range amendments {
		if len(a.Keys) > 0 || a.WasVoid != a.IsVoid {
			fmt.Fprintf(con.err, "Throw away the keys of %s that you printed, and run \"dotcross grade\" on it.\n", a.Dir)
		}
		if pages := filepath.Join(a.Dir, "web"); slices.Contains(pageFolders(a.Paths), pages) {
			fmt.Fprintf(con.err, "The pages in %s hold no key, and keep their names. Publish them again if students should see a change of wording.\n", pages)
		}
	}
	return err
}

func (c *amendCommand) amend(ctx context.Context, con console) ([]gen.Amendment, error) {
	save := saveOptions(con, nil, false)
	options := gen.AmendOptions{Progress: save.Progress, Warn: save.Warn, Reader: save.Web.Reader}
	if c.Void != nil {
		return gen.Void(ctx, c.Dir, *c.Void, options)
	}
	if ext := strings.ToLower(filepath.Ext(c.Problem)); ext == ".yaml" || ext == ".yml" {
		sheet, err := gen.LoadSheet(c.Problem)
		if err != nil {
			return nil, err
		}
		return gen.AmendFromSheet(ctx, c.Dir, sheet, options)
	}
	corrected, err := gen.LoadProblem(c.Problem)
	if err != nil {
		return nil, err
	}
	return gen.Amend(ctx, c.Dir, corrected, options)
}

func describeAmendment(w io.Writer, a gen.Amendment) {
	switch {
	case a.IsVoid && !a.WasVoid:
		fmt.Fprintf(w, "%s: %q is void, and counts for nobody.\n", a.Dir, a.Problem)
	case a.IsVoid:
		fmt.Fprintf(w, "%s: %q was void already, and still is.\n", a.Dir, a.Problem)
	case a.WasVoid:
		fmt.Fprintf(w, "%s: %q was void, and counts again.\n", a.Dir, a.Problem)
	case len(a.Keys) == 0:
		fmt.Fprintf(w, "%s: no answer to %q changes.\n", a.Dir, a.Problem)
	}
	several := slices.ContainsFunc(a.Keys, func(k gen.KeyChange) bool { return k.Problem != a.Problem })
	if several {
		fmt.Fprintf(w, "%s: answers that change: %d.\n", a.Dir, len(a.Keys))
	} else if len(a.Keys) > 0 {
		fmt.Fprintf(w, "%s: answers to %q that change: %d.\n", a.Dir, a.Problem, len(a.Keys))
	}
	for _, k := range a.Keys {
		owner := who(k.Student, k.Paper)
		if k.Version != "" {
			owner = "version " + k.Version
		}
		if several {
			owner += ", " + k.Problem
		}
		fmt.Fprintf(w, "  %s %s: %s was %s, and is now %s\n", k.Code, owner, k.Answer, k.Was, k.Is)
	}
	if a.Answers != "" {
		fmt.Fprintf(w, "%s: scores that change: %d.\n", a.Answers, len(a.Scores))
	}
	for _, s := range a.Scores {
		fmt.Fprintf(w, "  %s: was %s, and is now %s\n", who(s.Is.Student, s.Is.Paper), points(s.Was), points(s.Is))
	}
	fmt.Fprintln(w)
}

// who names a student, or else the paper.
func who(s gen.Student, paper int) string {
	if name := strings.Join(strings.Fields(s.Class+" "+s.ID+" "+s.Name), " "); name != "" {
		return name
	}
	return fmt.Sprint("paper ", paper)
}

func points(s gen.Score) string {
	if s.Pending > 0 {
		return fmt.Sprintf("%v of %v with %v pending", s.Earned, s.Max, s.Pending)
	}
	return fmt.Sprintf("%v of %v", s.Earned, s.Max)
}

package main

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/dotcross/gen"
	"example.com/dotcross/internal/parallel"
)

type checkCommand struct {
	Paths    []string `arg:"" optional:"" name:"path" help:"Problem files, sheet files, folders of them, or built-in names. Default: the bank and the built-in sheets."`
	Variants int      `short:"n" default:"200" help:"How many variants of each problem to try."`
}

func (*checkCommand) Help() string {
	return `Examples:

    dotcross check potion.md
    dotcross check my-problems week3.yaml`
}

func (c *checkCommand) Run(ctx context.Context, con console) error {
	if c.Variants < 1 {
		return usageError{fmt.Errorf("-n is %d; ask for 1 variant or more", c.Variants)}
	}
	problems, sheetWarnings, faults := c.load()
	for _, err := range faults {
		fmt.Fprintln(con.out, "FAULT", err)
	}
	for _, warning := range sheetWarnings {
		fmt.Fprintln(con.out, "warning:", warning)
	}
	faulty, warnings := len(faults), len(sheetWarnings)
	err := parallel.InOrder(ctx, len(problems), func(i int) (gen.Report, error) {
		return problems[i].Check(ctx, c.Variants)
	}, func(_ int, r gen.Report) error {
		faulty, warnings = faulty+min(1, len(r.Faults)), warnings+len(r.Warnings)
		_, err := fmt.Fprintln(con.out, r)
		return err
	})
	if err != nil {
		return err
	}
	if faulty > 0 {
		return fmt.Errorf("files with faults: %d; mend the lines listed, and check again", faulty)
	}
	fmt.Fprintf(con.err, "Problems checked: %d. Faults: 0. Warnings: %d.\n", len(problems), warnings)
	return nil
}

// load returns each problem once, the warnings about the sheets, and the faults of the files that would not load.
func (c *checkCommand) load() (problems []*gen.Problem, warnings []string, faults []error) {
	var names []string
	if len(c.Paths) == 0 {
		names = gen.SheetNames()
		var err error
		if problems, err = gen.Bank(); err != nil {
			return nil, nil, []error{err}
		}
	}
	for _, path := range c.Paths {
		found, err := authoredFiles(path)
		if names = append(names, found...); err != nil {
			faults = append(faults, err)
		}
	}
	for _, name := range names {
		found, own, err := checkedSheet(name)
		if warnings = append(warnings, own...); err != nil {
			faults = append(faults, err)
		}
		for _, p := range found {
			if !slices.ContainsFunc(problems, func(q *gen.Problem) bool { return q.ID() == p.ID() && q.Source() == p.Source() }) {
				problems = append(problems, p)
			}
		}
	}
	return problems, warnings, faults
}

func checkedSheet(name string) (problems []*gen.Problem, warnings []string, err error) {
	sheet, err := gen.LoadSheet(name)
	if err == nil {
		err = sheet.Check()
	}
	if err != nil {
		return nil, nil, err
	}
	problems, err = sheet.Problems("check")
	return problems, sheet.Warnings(), err
}

// authoredFiles returns the problem and sheet files under a folder, passing
// over READMEs, hidden folders and printed quizzes. Any other path stands for itself.
func authoredFiles(path string) (files []string, err error) {
	if info, _ := os.Stat(path); info == nil || !info.IsDir() {
		return []string{path}, nil
	}
	err = filepath.WalkDir(path, func(file string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		name := strings.ToLower(entry.Name())
		if entry.IsDir() {
			if record, _ := os.Stat(filepath.Join(file, "quiz.json")); file != path && (name[0] == '.' || record != nil) {
				return filepath.SkipDir
			}
		} else if slices.Contains([]string{".md", ".yaml", ".yml"}, filepath.Ext(name)) && name[0] != '.' && name != "readme.md" {
			files = append(files, file)
		}
		return nil
	})
	if err == nil && len(files) == 0 {
		err = fmt.Errorf("%s holds no problem (.md) or sheet (.yaml); check the folder's name", path)
	}
	return withoutTexts(files), err
}

// withoutTexts leaves out the Markdown files that a sheet among the files prints as texts.
func withoutTexts(files []string) []string {
	var texts []string
	for _, file := range files {
		if strings.EqualFold(filepath.Ext(file), ".md") {
			continue
		}
		if sheet, err := gen.LoadSheet(file); err == nil { // a fault is reported when the sheet is checked
			texts = append(texts, sheet.TextFiles()...)
		}
	}
	return slices.DeleteFunc(files, func(file string) bool { return slices.Contains(texts, filepath.Clean(file)) })
}

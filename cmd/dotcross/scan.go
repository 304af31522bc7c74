package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/dotcross/gen"
	"example.com/dotcross/gen/scan"
)

type scanCommand struct {
	Dir    string   `arg:"" help:"The folder that quiz or retake wrote, with --format pdf. The scans are kept there."`
	Files  []string `arg:"" optional:"" help:"PDF, JPEG, PNG or TIFF files, or folders of them. With none, it lists what the folder has and lacks."`
	JSON   bool     `help:"Write the report as JSON."`
	Assign string   `placeholder:"ID" help:"Say which page an unreadable scan is, by the id that is listed. Needs --paper and --page."`
	Paper  string   `placeholder:"WHO" help:"For --assign: the paper's number, code or version, or its student's id or name."`
	Page   int      `placeholder:"N" help:"For --assign: the page's number, as at its foot."`
	Force  bool     `help:"For --assign: do so even if the scan's code or print is another page's."`
}

func (*scanCommand) Help() string {
	return `Scan in grey at 200 or 300 dpi, in any order and any way up. Later batches add to the earlier ones.

Examples:

    dotcross scan week3 stack.pdf
    dotcross scan week3 photos late.jpg
    dotcross scan week3 --assign k3f9x2a --paper 12 --page 2`
}

func (c *scanCommand) Run(ctx context.Context, con console) error {
	files := slices.DeleteFunc(c.Files, func(path string) bool { return path == "" }) // as a script's unset variable gives
	switch {
	case c.Assign == "" && (c.Paper != "" || c.Page != 0 || c.Force):
		return usageError{errors.New("--paper, --page and --force describe a scan to assign, and need --assign with its id")}
	case c.Assign != "" && (c.Paper == "" || c.Page == 0):
		return usageError{errors.New("--assign needs --paper and --page, as in --paper 12 --page 2")}
	case c.Assign != "" && len(files) > 0:
		return usageError{fmt.Errorf("--assign reads no file, and %q is left over; put a name with spaces in quotes", files[0])}
	}
	if info, err := os.Stat(c.Dir); err == nil && !info.IsDir() {
		return usageError{fmt.Errorf("%s is a file; name the quiz's folder first, as in: dotcross scan week3 stack.pdf", c.Dir)}
	}
	if c.Assign != "" || len(files) > 0 {
		locked, unlock, err := con.lockFolder(ctx, c.Dir)
		if err != nil {
			return err
		}
		defer unlock()
		ctx = locked
	}
	if c.Assign != "" {
		if err := c.assign(ctx, con); err != nil {
			return err
		}
	}
	progress := &paperProgress{con: con, unit: "pages"}
	report, err := scan.Read(ctx, c.Dir, files, scan.Options{Progress: func(done, total int) { progress.show("Reading", done, total) }})
	if err != nil {
		progress.show("", 0, 0)
		if ctx.Err() != nil {
			return errors.New("stopped; the pages read so far are kept, and the same command goes on from there")
		}
		return err
	}
	if c.JSON {
		encoder := json.NewEncoder(con.out)
		encoder.SetIndent("", "  ")
		if err := encoder.Encode(report); err != nil {
			return err
		}
	} else {
		listScans(con.out, report)
	}
	c.advise(con, report)
	var faults []error
	for _, fault := range report.Faults {
		faults = append(faults, errors.New(fault.String()))
	}
	return errors.Join(faults...)
}

func (c *scanCommand) assign(ctx context.Context, con console) error {
	q, err := gen.LoadQuiz(ctx, c.Dir)
	if err != nil {
		return err
	}
	paper, err := q.Find(c.Paper)
	if err != nil {
		return err
	}
	err = scan.AssignWith(ctx, c.Dir, c.Assign, paper, c.Page, scan.AssignOptions{Force: c.Force})
	if mismatch, ok := errors.AsType[*scan.Mismatch](err); ok && mismatch.Forcible() {
		return fmt.Errorf("%w; look at it again, and add --force if you are sure", err)
	} else if err == nil {
		fmt.Fprintf(con.err, "Assigned %s to page %d of paper %d.\n", c.Assign, c.Page, paper)
	}
	return err
}

func listScans(w io.Writer, r *scan.Report) {
	where := func(s scan.Scan) string { return fmt.Sprintf("%s page %d", s.File, s.InFile) }
	for _, paper := range r.Absent {
		if r.Found > 0 {
			fmt.Fprintln(w, "no page at all:", paper)
		}
	}
	for _, page := range r.Missing {
		fmt.Fprintln(w, "missing:", page)
	}
	for _, repeat := range r.Repeated {
		var places []string
		for _, s := range repeat.Scans {
			places = append(places, where(s))
		}
		fmt.Fprintf(w, "repeated: %s, in %s\n", repeat.Page, strings.Join(places, " and "))
	}
	foreign := 0
	for _, u := range r.Unknown {
		if u.Foreign {
			foreign++
			fmt.Fprintf(w, "another quiz: %s: %s\n", where(u.Scan), u.Why)
		} else {
			fmt.Fprintf(w, "unreadable: %s (id %s): %s\n", where(u.Scan), u.ID, u.Why)
		}
	}
	fmt.Fprintf(w, "Pages found: %d. Missing: %d. Repeated: %d. Unreadable: %d. From another quiz: %d. Blank: %d. Papers with no page: %d.\n",
		r.Found, len(r.Missing), len(r.Repeated), len(r.Unknown)-foreign, foreign, r.Blank, len(r.Absent))
}

// advise says what to do next.
func (c *scanCommand) advise(con console, r *scan.Report) {
	if n := len(r.ReadBefore); n == 1 {
		fmt.Fprintf(con.err, "%s was read before.\n", r.ReadBefore[0])
	} else if n > 1 {
		fmt.Fprintf(con.err, "%d of the files were read before.\n", n)
	}
	for _, path := range r.Unwritten {
		fmt.Fprintf(con.err, "warning: %s is the blank papers, and its pages now count as handed in; to take them out, delete %s and scan any written papers again\n",
			path, filepath.Join(c.Dir, "scans"))
	}
	if r.Unowned > 0 {
		fmt.Fprintf(con.err, "Pages that do not say whose they are: %d. The desk shows the name written on each.\n", r.Unowned)
	}
	if slices.ContainsFunc(r.Unknown, func(u scan.Unknown) bool { return !u.Foreign }) || len(r.Repeated) > 0 {
		fmt.Fprintln(con.err, "The desk shows each unreadable or repeated page, for you to assign, choose or set aside.")
	}
	if r.Found > 0 {
		dir := c.Dir
		if strings.Contains(dir, " ") {
			dir = `"` + dir + `"`
		}
		fmt.Fprintln(con.err, "Next: dotcross mark", dir)
	}
}

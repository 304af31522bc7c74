package main

import (
	"context"
	"crypto/rand"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"example.com/dotcross/gen"
	"example.com/dotcross/mathkit"
)

const (
	defaultPapers = 30
	seedLength    = 16 // characters of five bits each
)

type quizCommand struct {
	Sheet       string              `arg:"" help:"A built-in sheet such as affine, a sheet file (.yaml), a problem file (.md) or a problem's id."`
	Papers      *int                `short:"n" xor:"class" placeholder:"30" help:"How many unnamed papers."`
	Roster      *string             `xor:"class" placeholder:"FILE" help:"A class list (CSV, TSV, xlsx or a name on each line), for a named paper each."`
	Versions    *int                `xor:"class" placeholder:"N" help:"Make only versions A, B, C and so on, to photocopy."`
	Seed        string              `placeholder:"S" help:"Any text. The same seed gives the same numbers, so whoever guesses it can print the keys. Default: that of this sheet's quiz in DIR, or a long random one."`
	Lang        string              `enum:"${languages}" default:"en" help:"Language: ${language}."`
	Convention  *mathkit.Convention `placeholder:"NAME" help:"${conventions}. Default: the sheet's, or directx."`
	Layout      *gen.Layout         `enum:"standard,compact,answer-sheet" placeholder:"NAME" help:"standard, compact (two columns) or answer-sheet (the blanks on a page of their own). Default: the sheet's, or standard."`
	EachPaper   bool                `help:"Print every student's paper even if nothing varies, and not one for the copier."`
	Format      []gen.Format        `enum:"md,html,pdf,moodle,web" default:"md,html" help:"What to write: md, html, pdf, moodle, web (homework pages)."`
	Web         webFlags            `embed:""`
	PageSize    gen.PageSize        `enum:"a4,b5,letter" default:"a4" help:"The size of the page: a4, b5 (JIS) or letter."`
	Duplex      bool                `help:"In the PDF, start each paper on a fresh sheet, for printing on both sides."`
	CountSheets bool                `default:"true" negatable:"" env:"DOTCROSS_COUNT_SHEETS" help:"Say how many sheets of paper the quiz takes. Without a PDF, the browser needs a second or two to find out."`
	Out         string              `short:"o" placeholder:"DIR" help:"The folder to write. Default: the sheet's name with -quiz."`
	Force       bool                `help:"Replace a different quiz in DIR."`
}

func (*quizCommand) Help() string {
	return `Examples:

    dotcross quiz affine -n 30
    dotcross quiz vision --roster class.csv --lang ja --format pdf -o week3
    dotcross quiz week3.yaml --versions 4 --convention unity --layout compact
    dotcross quiz affine --roster class.csv --format web,pdf --url https://example.org/week3/

Built-in sheets: ` + strings.Join(gen.SheetNames(), ", ") + "."
}

func (c *quizCommand) Run(ctx context.Context, con console) error {
	options, err := c.options(con)
	if err != nil {
		return err
	}
	save := saveOptions(con, c.Format, c.Force)
	if err := c.Web.set(&save.Web); err != nil {
		return err
	}
	if slices.Contains(c.Format, gen.Web) || c.Web != (webFlags{}) {
		if err := gen.CheckWebPapers(max(options.Papers, len(options.Students))); err != nil {
			return err
		}
	}
	// Rendering makes much garbage and keeps little. The collector counts these bytes as
	// live, so it runs less often, at the price of about as much more garbage held.
	defer runtime.KeepAlive(make([]byte, 32<<20))
	sheet, err := gen.LoadSheet(c.Sheet)
	if err != nil {
		return err
	}
	if c.Convention != nil {
		sheet = sheet.WithConvention(*c.Convention)
	}
	if c.Out == "" {
		c.Out = sheet.Name() + "-quiz"
	}
	ctx, unlock, err := con.lockFolder(ctx, c.Out)
	if err != nil {
		return err
	}
	defer unlock()
	if options.Seed == "" {
		options.Seed = strings.ToLower(rand.Text()[:seedLength])
		if old, err := gen.LoadQuiz(ctx, c.Out); err == nil && old.SheetName() == sheet.Name() {
			options.Seed = old.Seed()
		}
	}
	q, err := gen.NewQuiz(ctx, sheet, options)
	if err != nil {
		return err
	}
	if c.Duplex && !slices.Contains(c.Format, gen.PDF) {
		con.warn("--duplex changes only the PDF; add --format pdf")
	}
	paths, err := q.Save(ctx, c.Out, save)
	if len(paths) > 0 {
		for _, notice := range q.Notices() { // which depend on what the folder had
			con.warn(notice)
		}
		fmt.Fprintf(con.err, "Papers: %d. Seed: %s.\n", q.Len(), q.Seed())
		describeCopier(con, q)
	}
	if err == nil && c.CountSheets && (slices.Contains(c.Format, gen.PDF) || slices.Contains(c.Format, gen.HTML)) {
		students := options.Papers + len(options.Students)
		if q.ForCopier() && c.Papers == nil {
			students = len(options.Students)
		}
		defer describePaperUse(ctx, con, q, students, c.Duplex && slices.Contains(c.Format, gen.PDF))
	}
	defer describeHomework(con, q, c.Out, paths)
	describeScanning(con, q, paths)
	return listFiles(con, paths, err)
}

// describeCopier says why only one paper was printed, if that is so.
func describeCopier(con console, q *gen.Quiz) {
	switch {
	case !q.ForCopier():
	case q.HasProblems():
		fmt.Fprintln(con.err, "Nothing varies, so one paper is printed, to be copied. The answer sheet still has a row for each student. To print them all, add --each-paper.")
	default:
		fmt.Fprintln(con.err, "The sheet is text alone, so it is printed once, to be copied, and has no key.")
	}
}

func (c *quizCommand) options(con console) (o gen.Options, err error) {
	o = gen.Options{Seed: c.Seed, Language: c.Lang, PageSize: c.PageSize, Duplex: c.Duplex, Layout: given(c.Layout), EachPaper: c.EachPaper}
	switch {
	case c.Roster != nil:
		o.Students, err = readRoster(con, *c.Roster)
	case c.Versions != nil:
		if o.Versions = *c.Versions; o.Versions < 1 || o.Versions > 'Z'-'A'+1 {
			err = usageError{fmt.Errorf("--versions is %d; ask for 1 to 26, which are A to Z", o.Versions)}
		}
	case c.Papers != nil:
		if o.Papers = *c.Papers; o.Papers < 1 {
			err = usageError{fmt.Errorf("-n is %d; ask for 1 paper or more", o.Papers)}
		}
	default:
		o.Papers = defaultPapers
	}
	return o, err
}

// readRoster returns a roster's students, and says what it read.
func readRoster(con console, path string) ([]gen.Student, error) {
	roster, err := gen.ReadRoster(path)
	if err != nil {
		return nil, err
	}
	fmt.Fprintln(con.err, roster.Summary)
	for _, warning := range roster.Warnings {
		con.warn(warning)
	}
	return roster.Students, nil
}

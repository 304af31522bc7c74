package main

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/schollz/progressbar/v3"

	"example.com/dotcross/gen"
)

// printFlags change how an existing quiz is printed. What is left out stays as it was.
type printFlags struct {
	Lang     *string       `enum:"${languages}" placeholder:"${language}" help:"Language. Default: the quiz's."`
	Format   []gen.Format  `enum:"md,html,pdf,web" placeholder:"md,html,pdf,web" help:"What to write. Default: as the quiz was written."`
	PageSize *gen.PageSize `enum:"a4,b5,letter" placeholder:"a4|b5|letter" help:"The size of the page; b5 is JIS B5. Default: the quiz's."`
	Layout   *gen.Layout   `enum:"standard,compact,answer-sheet" placeholder:"NAME" help:"standard, compact or answer-sheet. Default: the quiz's."`
	Duplex   *bool         `negatable:"" help:"In the PDF, start each paper on a fresh sheet. Default: as the quiz did."`
	Web      webFlags      `embed:""`
}

// given returns the value of an optional flag, or the zero value if it was left out.
func given[T any](flag *T) (value T) {
	if flag != nil {
		value = *flag
	}
	return value
}

// saveOptions returns options that show progress and warnings on the console, and give homework pages their reader.
func saveOptions(con console, formats []gen.Format, force bool) gen.SaveOptions {
	progress := &paperProgress{con: con}
	return gen.SaveOptions{Formats: formats, Force: force, Progress: progress.show, Warn: con.warn, Web: gen.WebOptions{Reader: pageReader(con)}}
}

func (con console) warn(message string) { fmt.Fprintln(con.err, "warning:", message) }

// lockFolder keeps other commands out of a quiz's folder, and says so if it has to wait for one.
func (con console) lockFolder(ctx context.Context, dir string) (context.Context, func(), error) {
	return gen.LockFolder(ctx, dir, func(dir string) {
		fmt.Fprintf(con.err, "Another command is working in %s; waiting for it to finish.\n", dir)
	})
}

// listFiles prints the paths, which were written even if there is an error, and returns that.
func listFiles(con console, paths []string, err error) error {
	for _, path := range paths {
		fmt.Fprintln(con.out, path)
	}
	return err
}

// paperProgress shows long work as a bar on a screen, and as a line now and then in a log.
type paperProgress struct {
	con      console
	unit     string // what is counted, if not papers
	showFrom time.Time
	bar      *progressbar.ProgressBar
}

func (p *paperProgress) show(task string, done, total int) {
	switch now := time.Now(); {
	case done == total:
		if p.bar != nil {
			_ = p.bar.Clear()
		}
		p.bar = nil
	case done == 0 && task != "PDF": // a browser is slow to print even one paper
		p.showFrom = now.Add(time.Second)
	case now.Before(p.showFrom) && done > 0:
	case isScreen(p.con.err):
		if p.bar == nil {
			p.bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(p.con.err), progressbar.OptionSetWidth(30),
				progressbar.OptionSetDescription(task), progressbar.OptionShowCount(), progressbar.OptionSetRenderBlankState(true))
		}
		_ = p.bar.Set(done)
	default:
		fmt.Fprintf(p.con.err, "%s: %d of %d %s\n", task, done, total, cmp.Or(p.unit, "papers"))
		p.showFrom = now.Add(5 * time.Second)
	}
}

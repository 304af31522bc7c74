package folder

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"os"

	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/gen/internal/render/pdf"
	"example.com/dotcross/gen/internal/render/qr"
	"example.com/dotcross/internal/browser"
)

const tablePDF = "key-table.pdf"

// pdf stages the papers and the keys, and the table of answers if that is wanted. One browser prints them all together.
func (w *writer) pdf(ctx context.Context) error {
	printer := browser.NewPrinter(ctx)
	defer printer.Close()
	job := page.Job{Quiz: &w.quiz.Record, Texts: w.quiz, Papers: w.printed(), Language: w.quiz.Language, QR: qr.SVG}
	if !w.wantsTablePDF || len(w.quiz.Problems) == 0 {
		return w.printPapers(ctx, printer, job)
	}
	var papersErr error // kept apart, as it is no fault in writing the table
	err := w.add(tablePDF, func(out io.Writer) error {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		table := make(chan error)
		go func() { table <- w.table.WritePDF(ctx, printer, job, out) }()
		if papersErr = w.printPapers(ctx, printer, job); papersErr != nil {
			cancel()
		}
		return <-table
	})
	if papersErr != nil {
		return papersErr
	}
	return err
}

func (w *writer) printPapers(ctx context.Context, printer *browser.Printer, job page.Job) error {
	return w.pair(PDF, func(papers, keys io.Writer) error {
		if keys == io.Discard {
			keys = nil // which saves printing them
		}
		// The copy is named after the printing, which is known only at the end.
		spool, err := os.CreateTemp("", "dotcross-*.pdf")
		if err != nil {
			return err
		}
		defer func() { _, _ = spool.Close(), os.Remove(spool.Name()) }()
		buffered := bufio.NewWriter(spool)
		result, err := pdf.Write(ctx, printer, job, io.MultiWriter(papers, buffered), keys, func(done int) { w.progress("PDF", done, len(w.printed())) })
		if err = cmp.Or(err, buffered.Flush()); err != nil {
			return err
		}
		w.lengths = result.Lengths
		for _, cut := range result.Cuts {
			file, remedy := "papers.pdf", `lower its "room", shorten it or split it in two`
			if cut.Side == page.Key {
				file, remedy = "keys.pdf", "shorten its solution"
			}
			w.warn("%s: %q is taller than a page, so it runs over a page break on %d of the %d papers (the first is paper %d); %s, or print on larger paper",
				w.path(file), cut.Problem, len(cut.Papers), len(w.printed()), cut.Papers[0], remedy)
		}
		return w.stagePrinting(result, spool)
	})
}

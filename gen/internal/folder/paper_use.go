package folder

import (
	"context"
	"time"

	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/gen/internal/render/pdf"
	"example.com/dotcross/gen/internal/render/qr"
	"example.com/dotcross/internal/browser"
)

const (
	// samplePapers is how many papers are printed to estimate the length of the rest.
	samplePapers = 3
	// sampleTime bounds the wait for a browser that the teacher did not ask for.
	sampleTime = 30 * time.Second
)

// PaperUse is how much paper it takes to print each of a quiz's papers once.
type PaperUse struct {
	Pages, DuplexSheets int
	Shortest, Longest   int  // the pages of one paper
	Exact               bool // every paper was measured
}

// PaperUse counts the pages of the PDF that was saved last. Without one, it has a browser print the first few papers.
func (q *Quiz) PaperUse(ctx context.Context) (PaperUse, error) {
	printed, lengths := q.Printed(q.Papers), q.lengths
	if len(lengths) != len(printed) {
		ctx, cancel := context.WithTimeout(ctx, sampleTime)
		defer cancel()
		printer := browser.NewPrinter(ctx)
		defer printer.Close()
		var err error
		job := page.Job{Quiz: &q.Record, Texts: q.Quiz, Papers: printed[:min(samplePapers, len(printed))], Language: q.Language, QR: qr.SVG}
		if lengths, err = pdf.Measure(ctx, printer, job); err != nil {
			return PaperUse{}, err
		}
	}
	use := PaperUse{Shortest: lengths[0].Pages(), Exact: len(lengths) == len(printed)}
	for i := range q.Papers {
		l := lengths[i%len(lengths)]
		use.Pages, use.DuplexSheets = use.Pages+l.Pages(), use.DuplexSheets+l.DuplexSheets()
		use.Shortest, use.Longest = min(use.Shortest, l.Pages()), max(use.Longest, l.Pages())
	}
	return use, nil
}

package folder

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	"example.com/dotcross/gen/internal/marking/feedback"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/browser"
)

// Save writes into dir the marks, the feedback slips and the report, all or none
// of them, and returns their paths. They are in the quiz's language, unless one is given.
// With each, it also writes a folder with a file for each student.
func (m *Marks) Save(ctx context.Context, dir, language string, each bool, o Options) ([]string, error) {
	ctx, unlock, err := o.lock(ctx, dir)
	if err != nil {
		return nil, err
	}
	defer unlock()
	w := &writer{dir: dir, options: o}
	defer w.batch.Discard()
	if sameFile(dir, m.dir) {
		if err := unchangedSinceLoad(m.quiz, dir); err != nil {
			return nil, err
		}
		if err := m.intake.stageLedger(w); err != nil {
			return nil, err
		}
	}
	layout := *m.Quiz
	if err := layout.SetLayout(quiz.Layout{Language: language}); err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(o.Formats, func(f Format) bool { return f != HTML && f != PDF }); i >= 0 {
		return nil, fmt.Errorf("feedback cannot be written as %q; use html or pdf", o.Formats[i])
	}
	var unworded sync.Once
	job := feedback.Job{Class: m.Class, Texts: m.quiz, Language: layout.Language, Unworded: func(fault error) {
		unworded.Do(func() {
			w.warn("the slips and the report lack the wording of a problem, and give its names instead: %v", fault)
		})
	}}
	if err := m.stageReview(w, job); err != nil { // before the marks, which a retake expects to be the newer
		return nil, err
	}
	if err := m.stageTables(w, layout.Language); err != nil {
		return nil, err
	}
	// A copy from an earlier marking is made again, so that it never disagrees with the marks.
	pdf := slices.Contains(o.Formats, PDF) || exists(w.path("feedback.pdf"))
	earlierEach := w.eachFiles()
	each = each || len(earlierEach) > 0
	eachPDF := each && slices.Contains(o.Formats, PDF) || slices.ContainsFunc(earlierEach, isPDF)
	var noBrowser error
	if pdf || eachPDF {
		if _, err := browser.Find(); err != nil {
			pdf, eachPDF, noBrowser = false, false, fmt.Errorf("the PDF was not made: %w. You can also open %s in any browser and print it from there", err, w.path("feedback.html"))
		}
	}
	var printer, eachPrinter *browser.Printer
	if pdf || eachPDF {
		shared := browser.NewPrinter(ctx)
		defer shared.Close()
		if pdf {
			printer = shared
		}
		if eachPDF {
			eachPrinter = shared
		}
	}
	html := !pdf || !slices.Equal(o.Formats, []Format{PDF}) || exists(w.path("feedback.html"))
	slips, slipsErr := job.Slips(ctx)
	report, reportErr := job.Report()
	if err := cmp.Or(slipsErr, reportErr); err != nil {
		return nil, err
	}
	if err := w.addPage(ctx, "feedback", slips, html, printer); err != nil {
		return nil, err
	}
	if err := w.addPage(ctx, "report", report, html, printer); err != nil {
		return nil, err
	}
	if each {
		if err := w.stageEach(ctx, job, m.dir, eachPrinter); err != nil {
			return nil, err
		}
	}
	paths, err := w.commit(ctx)
	if err == nil {
		err = w.removeStaleEach()
	}
	return w.withEachFolder(paths), cmp.Or(err, noBrowser)
}

// addPage stages a page as it is if html is set, and as a PDF if there is a printer.
func (w *writer) addPage(ctx context.Context, stem string, page []byte, html bool, printer *browser.Printer) error {
	if html {
		if err := w.addBytes(stem+".html", page); err != nil {
			return err
		}
	}
	if printer == nil {
		return nil
	}
	printed, err := printer.Print(ctx, page)
	if err != nil {
		return err
	}
	return w.addBytes(stem+".pdf", printed)
}

package gen

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"example.com/dotcross/gen/internal/marking/feedback"
	"example.com/dotcross/internal/browser"
)

// FeedbackOptions say how slips and the report are written.
type FeedbackOptions struct {
	Formats  []Format             // HTML, PDF or both; HTML if empty
	Language string               // that of the quiz if empty
	Warn     func(message string) // as in SaveOptions
}

// Save writes into dir the marks, a feedback slip for each student and a
// report on the class, all or none of them, and returns their paths. With no
// browser to print a PDF it writes HTML, and its error wraps ErrNoBrowser.
//
// Earlier marks that were changed by hand are kept under other names.
func (m *Marks) Save(ctx context.Context, dir string, o FeedbackOptions) ([]string, error) {
	s := &saving{dir: dir, options: SaveOptions{Warn: o.Warn}}
	defer s.batch.Discard()
	layout := *m.class.Quiz
	if err := setLayout(&layout, o.Language, "", false); err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(o.Formats, func(f Format) bool { return f != HTML && f != PDF }); i >= 0 {
		return nil, fmt.Errorf("feedback cannot be written as %q; use html or pdf", o.Formats[i])
	}
	if err := m.stageTables(s); err != nil {
		return nil, err
	}
	// A copy from an earlier marking is made again, so that it never disagrees with the marks.
	pdf := slices.Contains(o.Formats, PDF) || exists(s.path("feedback.pdf"))
	var noBrowser error
	if pdf {
		if _, err := browser.Find(); err != nil {
			pdf, noBrowser = false, fmt.Errorf("the PDF was not made: %w. You can also open %s in any browser and print it from there", err, s.path("feedback.html"))
		}
	}
	html := !pdf || !slices.Equal(o.Formats, []Format{PDF}) || exists(s.path("feedback.html"))
	job := feedback.Job{Class: m.class, Language: layout.Language}
	slips, slipsErr := job.Slips(ctx)
	report, reportErr := job.Report()
	if err := cmp.Or(slipsErr, reportErr); err != nil {
		return nil, err
	}
	if err := s.addPage(ctx, "feedback", slips, html, pdf); err != nil {
		return nil, err
	}
	if err := s.addPage(ctx, "report", report, html, pdf); err != nil {
		return nil, err
	}
	paths, err := s.commit(ctx)
	return paths, cmp.Or(err, noBrowser)
}

// addPage stages a page as it is, as a PDF, or as both.
func (s *saving) addPage(ctx context.Context, stem string, page []byte, html, pdf bool) error {
	if html {
		if err := s.addBytes(stem+".html", page); err != nil {
			return err
		}
	}
	if !pdf {
		return nil
	}
	printed, err := browser.PrintPDF(ctx, page)
	if err != nil {
		return err
	}
	return s.addBytes(stem+".pdf", printed)
}

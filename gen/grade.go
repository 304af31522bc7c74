package gen

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"example.com/dotcross/gen/internal/answersheet"
	"example.com/dotcross/gen/internal/feedback"
	"example.com/dotcross/gen/internal/grade"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/spreadsheet"
	"example.com/dotcross/internal/browser"
)

// The tables of marks in a quiz's folder.
const (
	marksCSV  = "marks.csv"
	marksXLSX = "marks.xlsx"
)

// Marks are the marked papers of one quiz.
type Marks struct{ class *grade.Class }

// A Score is how one student did.
type Score struct {
	Student Student
	Paper   int  // its number
	Absent  bool // nothing was filled in, so there is no score
	// Earned and Pending, which a teacher has still to decide, are out of Max.
	Earned, Pending, Max float64
}

// Grade marks the quiz in dir from a spreadsheet of answers. If answers is
// empty, it takes whichever of the folder's own sheets has been filled in.
//
// A row that cannot be matched safely to a paper is an error. An answer that
// cannot be judged is not: its points are left pending.
func Grade(ctx context.Context, dir, answers string) (*Marks, error) {
	q, err := quiz.Load(ctx, dir)
	if err == nil && answers == "" {
		answers, err = answersheet.Find(dir)
	}
	if err != nil {
		return nil, err
	}
	data, err := spreadsheet.Load(answers)
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("%s: cannot be read: %w; check the name and the folder", answers, e.Err)
	}
	sheet, err := answersheet.Read(q, answers, data)
	if err != nil {
		return nil, err
	}
	class, err := grade.Mark(ctx, q, sheet)
	if err != nil {
		return nil, err
	}
	return &Marks{class}, nil
}

// Scores returns each student's score, in the order of the papers.
func (m *Marks) Scores() []Score {
	scores := make([]Score, len(m.class.Results))
	for i, r := range m.class.Results {
		scores[i] = Score{Student(r.Student), r.Paper.Number, r.Absent, r.Earned.Float(), r.Pending.Float(), r.Max.Float()}
	}
	return scores
}

// Pending returns a line for each cell or column that a teacher has to decide, with its address and a remedy.
func (m *Marks) Pending() []string { return m.class.Pending() }

// Notices returns what else a teacher should know: who was absent, what was
// left blank, and which rows and columns were passed over.
func (m *Marks) Notices() []string { return m.class.Notices() }

// FeedbackOptions say how slips and the report are written.
type FeedbackOptions struct {
	Formats  []Format // HTML, PDF or both; HTML if empty
	Language string   // that of the quiz if empty
}

// Save writes into dir the marks, a feedback slip for each student and a
// report on the class, all or none of them, and returns their paths. With no
// browser to print a PDF it writes HTML, and its error wraps ErrNoBrowser.
func (m *Marks) Save(ctx context.Context, dir string, o FeedbackOptions) ([]string, error) {
	s := &saving{dir: dir, options: SaveOptions{Formats: o.Formats}}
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

func (m *Marks) stageTables(s *saving) error {
	for _, name := range []string{marksCSV, marksXLSX} {
		if sameFolder(s.path(name), m.class.Sheet.File) {
			return fmt.Errorf("%s is where the marks are written; give the file of answers another name", s.path(name))
		}
	}
	table := m.class.Table()
	workbook, err := spreadsheet.XLSX(spreadsheet.Sheet{Name: "marks", Rows: table})
	if err == nil {
		err = s.addBytes(marksCSV, spreadsheet.CSV(table))
	}
	if err != nil {
		return err
	}
	return s.addBytes(marksXLSX, workbook)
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

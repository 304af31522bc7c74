package gen

import (
	"context"
	"io"
	"slices"

	"example.com/dotcross/gen/internal/render/moodle"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/gen/internal/render/pdf"
	"example.com/dotcross/gen/internal/render/projector"
)

// pair stages the papers and the keys, which are written side by side.
func (s *saving) pair(format Format, write func(papers, keys io.Writer) error) error {
	return s.add("keys."+string(format), func(keys io.Writer) error {
		return s.add("papers."+string(format), func(papers io.Writer) error { return write(papers, keys) })
	})
}

func (s *saving) markdown(ctx context.Context) error {
	return s.pair(Markdown, func(papers, keys io.Writer) error {
		return s.job("Markdown").WriteMarkdown(ctx, papers, keys, func(f page.File) error { return s.addBytes(f.Path, []byte(f.SVG)) })
	})
}

func (s *saving) html(ctx context.Context) error {
	return s.pair(HTML, func(papers, keys io.Writer) error {
		return s.table.Follow(s.job("HTML")).WriteHTML(ctx, papers, keys)
	})
}

func (s *saving) pdf(ctx context.Context) error {
	return s.pair(PDF, func(papers, keys io.Writer) error {
		job := page.Job{Quiz: s.quiz, Papers: s.papers, Language: s.quiz.Language}
		cuts, err := pdf.Write(ctx, job, papers, keys, func(done int) { s.progress("PDF", done) })
		for _, cut := range cuts {
			file, remedy := "papers.pdf", `lower its "room", shorten it or split it in two`
			if cut.Side == page.Key {
				file, remedy = "keys.pdf", "shorten its solution"
			}
			s.warn("%s: %q is taller than a page, so it runs over a page break on %d of the %d papers (the first is paper %d); %s, or print on larger paper",
				s.path(file), cut.Problem, len(cut.Papers), len(s.papers), cut.Papers[0], remedy)
		}
		return err
	})
}

// teachersHTML stages the table of answers and the projector page.
func (s *saving) teachersHTML(ctx context.Context) error {
	if err := s.add("key-table.html", func(w io.Writer) error { return s.table.WriteHTML(ctx, s.job("Table"), w) }); err != nil {
		return err
	}
	return s.projector()
}

// teachersPDF is teachersHTML with the table printed.
func (s *saving) teachersPDF(ctx context.Context) error {
	if err := s.add("key-table.pdf", func(w io.Writer) error { return s.table.WritePDF(ctx, s.job("Table"), w) }); err != nil {
		return err
	}
	return s.projector()
}

func (s *saving) projector() error {
	const name = "projector.html"
	if len(s.quiz.Spares) == 0 || slices.Contains(s.names, name) {
		return nil
	}
	job := page.Job{Quiz: s.quiz, Language: s.quiz.Language}
	return s.add(name, func(w io.Writer) error { return projector.Write(job, s.quiz.Spares[0], w) })
}

func (s *saving) moodle(ctx context.Context) error {
	return s.add("moodle.xml", func(w io.Writer) error {
		warnings, err := moodle.Write(ctx, w, s.job("Moodle"))
		s.warnings = append(s.warnings, warnings...)
		return err
	})
}

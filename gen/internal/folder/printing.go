package folder

import (
	"bytes"
	"context"
	"io"
	"slices"

	"example.com/dotcross/gen/internal/render/moodle"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/gen/internal/render/projector"
)

// pair stages the papers and the keys, which are written side by side. A sheet of text alone has no keys.
func (w *writer) pair(format Format, write func(papers, keys io.Writer) error) error {
	if len(w.quiz.Problems) == 0 {
		return w.add("papers."+string(format), func(papers io.Writer) error { return write(papers, io.Discard) })
	}
	return w.add("keys."+string(format), func(keys io.Writer) error {
		return w.add("papers."+string(format), func(papers io.Writer) error { return write(papers, keys) })
	})
}

func (w *writer) markdown(ctx context.Context) error {
	return w.pair(Markdown, func(papers, keys io.Writer) error {
		return w.job("Markdown").WriteMarkdown(ctx, papers, keys, func(f page.File) error { return w.addBytes(f.Path, f.Bytes()) })
	})
}

func (w *writer) html(ctx context.Context) error {
	return w.pair(HTML, func(papers, keys io.Writer) error {
		return w.table.Follow(w.job("HTML")).WriteHTML(ctx, papers, keys)
	})
}

// teachersHTML stages the table of answers and the projector page.
func (w *writer) teachersHTML(ctx context.Context) error {
	if len(w.quiz.Problems) == 0 {
		return w.projector()
	}
	if err := w.add("key-table.html", func(out io.Writer) error { return w.table.WriteHTML(ctx, w.job("Table"), out) }); err != nil {
		return err
	}
	return w.projector()
}

// besidePDF stages the projector page. The table that goes with it is printed with the papers.
func (w *writer) besidePDF(context.Context) error { return w.projector() }

func (w *writer) projector() error {
	const name = "projector.html"
	if len(w.quiz.Spares) == 0 || slices.Contains(w.names, name) {
		return nil
	}
	job := page.Job{Quiz: &w.quiz.Record, Texts: w.quiz, Language: w.quiz.Language}
	var slides bytes.Buffer
	if err := projector.Write(job, w.quiz.Spares[0], &slides); err != nil {
		return err
	}
	return w.addBytes(name, w.quiz.Pictures.Embed(slides.Bytes()))
}

func (w *writer) moodle(ctx context.Context) error {
	return w.add("moodle.xml", func(out io.Writer) error {
		warnings, err := moodle.Write(ctx, out, w.jobOf(w.papers, "Moodle"))
		w.warnings = append(w.warnings, warnings...)
		return err
	})
}

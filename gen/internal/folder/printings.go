package folder

import (
	"cmp"
	"io"
	"strings"

	"example.com/dotcross/gen/internal/printed"
	"example.com/dotcross/gen/internal/render/pdf"
	"example.com/dotcross/internal/browser"
)

// stagePrinting stages, in the quiz's own folder, what a scan of the papers will be read by.
func (w *writer) stagePrinting(result pdf.Result, papers io.ReadSeeker) error {
	if len(result.Unplaced) > 0 {
		w.warn("%s: the browser did not say where the boxes of %s are, so they cannot be marked from a scan; update it, or set %s to another Chrome, Edge or Chromium",
			w.path("papers.pdf"), strings.Join(result.Unplaced, ", "), browser.Setting)
	}
	dir, id := cmp.Or(w.home, w.dir), result.Printing.ID
	data, err := result.Printing.Bytes()
	if err != nil {
		return err
	}
	err = w.batch.Add(printed.PDFPath(dir, id), func(out io.Writer) error {
		if _, err := papers.Seek(0, io.SeekStart); err != nil {
			return err
		}
		_, err := io.Copy(out, papers)
		return err
	})
	if err != nil {
		return err
	}
	return w.batch.AddDurable(printed.Path(dir, id), data)
}

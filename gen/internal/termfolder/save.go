package termfolder

import (
	"os"
	"path/filepath"

	"example.com/dotcross/gen/internal/marking/term/gradebook"
	"example.com/dotcross/gen/internal/marking/term/termpage"
	"example.com/dotcross/gen/internal/outfolder"
)

const canvasName = "canvas.csv"

// Save writes the gradebook and its page into dir, all or none of them, and returns their paths.
// A table for Canvas is written if it is asked for, or if an earlier one would otherwise be left out of date.
func (t *Term) Save(dir string, canvas bool) (paths, warnings []string, err error) {
	workbook, err := gradebook.Workbook(t.Book, t.Language)
	if err != nil {
		return nil, nil, err
	}
	page, err := termpage.HTML(t.Book, t.Language)
	if err != nil {
		return nil, nil, err
	}
	files := []outfolder.File{{Name: "term.csv", Data: gradebook.CSV(t.Book)}, {Name: "term.xlsx", Data: workbook}, {Name: "term.html", Data: page}}
	if _, err := os.Stat(filepath.Join(dir, canvasName)); canvas || err == nil {
		files = append(files, outfolder.File{Name: canvasName, Data: gradebook.Canvas(t.Book)})
	}
	for _, f := range t.matches.file(t.Book) {
		f.Carries = f.Carries && filepath.Join(dir, f.Name) == filepath.Clean(t.matches.path)
		files = append(files, f)
	}
	return outfolder.Write(dir, files)
}

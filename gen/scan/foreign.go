package scan

import (
	"fmt"
	"os"
	"path/filepath"

	"example.com/dotcross/gen/internal/printed"
	"example.com/dotcross/gen/internal/quiz"
)

// foreign says whose a tag is, looking in the quiz's retakes, its first quiz and the folders beside it.
func (r *reader) foreign(tag printed.Tag) string {
	page := fmt.Sprintf("page %d of paper %d", tag.Page, tag.Paper)
	if tag.Paper == 0 {
		page = fmt.Sprint("page ", tag.Page)
	}
	type relative struct{ dir, name string }
	var relatives []relative
	for _, retake := range r.record.Retakes {
		relatives = append(relatives, relative{quiz.Origin{Folder: retake.Folder}.Path(r.dir), "this quiz's retake"})
	}
	if r.record.Origin != nil {
		relatives = append(relatives, relative{r.record.Origin.Path(r.dir), "this retake's first quiz"})
	}
	beside, _ := os.ReadDir(filepath.Join(r.dir, ".."))
	for _, e := range beside {
		relatives = append(relatives, relative{filepath.Join(r.dir, "..", e.Name()), "the quiz"})
	}
	for _, other := range relatives {
		if _, err := os.Stat(printed.Path(other.dir, tag.Printing)); err == nil {
			return fmt.Sprintf("%s of %s in %s; scan it into that folder", page, other.name, other.dir)
		}
	}
	return page + " of another quiz, or of papers that were printed from another copy of this folder"
}

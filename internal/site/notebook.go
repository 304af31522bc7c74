package site

import (
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path"
	"regexp"
	"strings"

	"example.com/dotcross/internal/notebook"
	"example.com/dotcross/internal/notebook/page"
)

// A Notebook is a lesson, or a teacher's own, in one language.
type Notebook struct {
	page.Source
	Own    bool              // it is the teacher's
	Beside map[string][]byte // the files that it needs, by their slash paths from its folder
}

func (nb Notebook) file() string { return nb.Name + ".ipynb" }

// namePattern matches a Go string, an HTML attribute, or the address of a Markdown link.
var namePattern = regexp.MustCompile("\"([^\"\n]+)\"|`([^`\n]+)`|\\]\\(<([^>\n]+)>|\\]\\(([^)\\s]+)")

// NamedFiles reads the files in or below dir that a notebook's cells name.
// Nothing else there is published, since a teacher's folder also holds rosters and keys.
func NamedFiles(nb *notebook.Notebook, dir string) (map[string][]byte, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	defer root.Close() //nolint:errcheck // only read
	files := map[string][]byte{}
	for _, name := range names(nb) {
		info, err := fs.Stat(root.FS(), name)
		if err != nil || !info.Mode().IsRegular() || strings.EqualFold(path.Ext(name), ".ipynb") {
			continue
		}
		if info.Size() > MaxFileSize {
			return nil, fmt.Errorf("it names %s, which holds %d MB, and some hosts take at most %d; make that file smaller", name, info.Size()/1e6, MaxFileSize/1_000_000)
		}
		if files[name], err = fs.ReadFile(root.FS(), name); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// names returns each text in the cells that may be a file's path. Prose that only mentions a name has none.
func names(nb *notebook.Notebook) (found []string) {
	for _, cell := range nb.Cells {
		for _, m := range namePattern.FindAllStringSubmatchIndex(cell.Source, -1) {
			group := func(i int) string { return cell.Source[max(m[2*i], 0):max(m[2*i+1], 0)] }
			switch {
			case cell.Type == notebook.Code:
				found = append(found, path.Clean(group(1)+group(2)))
			case cell.Type == notebook.Markdown && (m[2] < 0 || strings.HasSuffix(cell.Source[:m[0]], "=")):
				address, _ := url.PathUnescape(group(1) + group(3) + group(4)) // a bad one names no file
				found = append(found, path.Clean(address))
			}
		}
	}
	return found
}

package lite

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/dotcross/internal/kernel/kernelspec"
	"example.com/dotcross/internal/notebook"
)

// maxFileBytes is the most that some hosts take in one file.
const maxFileBytes = 25_000_000

// published is the date of every file: earlier than any that a student saves, and the same at each writing.
const published = "1970-01-01T00:00:00Z"

// An entry is a file or folder as Jupyter's contents API lists it.
type entry struct {
	Name     string  `json:"name"`
	Path     string  `json:"path"`
	Type     string  `json:"type"`
	Mimetype string  `json:"mimetype"`
	Format   *string `json:"format"`
	Size     int     `json:"size"`
	Writable bool    `json:"writable"`
	Created  string  `json:"created"`
	Modified string  `json:"last_modified"`
	Content  []entry `json:"content"`
}

func newEntry(name, kind string) entry {
	return entry{Name: path.Base(name), Path: name, Type: kind, Writable: true, Created: published, Modified: published}
}

func fileEntry(file File) entry {
	e := newEntry(file.Path, "file")
	e.Size, e.Mimetype = len(file.Data), "application/octet-stream"
	if isNotebook(file.Path) {
		e.Type, e.Mimetype = "notebook", "application/json"
	} else if utf8.Valid(file.Data) {
		e.Mimetype = "text/plain"
	}
	return e
}

func isNotebook(name string) bool { return strings.EqualFold(path.Ext(name), ".ipynb") }

// contents returns the notebooks and their files, and the listing of each folder.
func (o Options) contents() ([]File, error) {
	var files []File
	for _, file := range o.Files {
		file, err := prepare(file)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	listings, err := list(files, o.Languages)
	for i := range files {
		files[i].Path = "files/" + files[i].Path
	}
	return append(files, listings...), err
}

// runnable returns a notebook that asks for the site's kernel, and shows its saved figures and players.
func runnable(nb *notebook.Notebook) []byte {
	nb.SetKernel(string(kernelspec.Live), kernelspec.Live.DisplayName())
	nb.Trust()
	return nb.Bytes()
}

// prepare returns a file as the site publishes it.
func prepare(file File) (File, error) {
	// JupyterLite puts paths into addresses as they are, and reads what stands before a colon as a drive.
	if !fs.ValidPath(file.Path) || file.Path == "." || strings.ContainsAny(file.Path, `%#?:\`) {
		return File{}, fmt.Errorf(`%s: a notebook in the browser cannot open a file of this name; rename it without any of %% # ? : \`, file.Path)
	}
	if isNotebook(file.Path) {
		nb, err := notebook.Parse(file.Path, file.Data)
		if err != nil {
			return File{}, err
		}
		if language := nb.KernelLanguage(); language != "" && language != "go" {
			return File{}, fmt.Errorf("%s: the notebook is written in %s, and the site runs only Go; leave it out", file.Path, language)
		}
		file.Data = runnable(nb)
	}
	if len(file.Data) > maxFileBytes {
		return File{}, fmt.Errorf("%s: the file is larger than %d MB, which some hosts refuse; make it smaller, or leave it out", file.Path, maxFileBytes/1_000_000)
	}
	return file, nil
}

// list returns the listing of every folder that holds one of the files, and of the folders named.
func list(files []File, folders []string) ([]File, error) {
	entries := map[string]entry{} // by path in lower case, as Windows and macOS compare them
	var enter func(e entry) error
	enter = func(e entry) error {
		if other, ok := entries[strings.ToLower(e.Path)]; ok && (e.Type != "directory" || other.Type != "directory" || e.Path != other.Path) {
			return fmt.Errorf("%s: the site already has a file or folder called %s; rename it", e.Path, other.Path)
		}
		entries[strings.ToLower(e.Path)] = e
		if parent := path.Dir(e.Path); parent != "." {
			return enter(newEntry(parent, "directory"))
		}
		return nil
	}
	for _, name := range folders {
		entries[name] = newEntry(name, "directory")
	}
	for _, file := range files {
		if err := enter(fileEntry(file)); err != nil {
			return nil, err
		}
	}
	content := map[string][]entry{".": {}}
	for _, key := range slices.Sorted(maps.Keys(entries)) { // a folder sorts before what it holds
		e := entries[key]
		content[path.Dir(e.Path)] = append(content[path.Dir(e.Path)], e)
		if e.Type == "directory" {
			content[e.Path] = []entry{}
		}
	}
	var listings []File
	for _, name := range slices.Sorted(maps.Keys(content)) {
		listing, err := json.Marshal(map[string][]entry{"content": content[name]})
		if err != nil {
			return nil, err
		}
		listings = append(listings, File{path.Join("api/contents", name, "all.json"), listing})
	}
	return listings, nil
}

package lite

import (
	"bytes"
	"fmt"
	"html/template"
	"io/fs"
	"path"

	"example.com/dotcross/internal/words"
	extension "example.com/dotcross/templates/lite"
)

// folder is where everything is written, from the site's root.
const folder = "lite/"

// Options says what a site's JupyterLite holds.
type Options struct {
	Languages []string // the first is for a reader who asks for none of them
	Files     []File   // the notebooks, and the files that their cells read
}

// Write adds the site's lite folder. Its pages also need assets/site.css, assets/unpack.js and the kernel folder.
// A fault in the files is found before anything is added.
func Write(app App, o Options, add func(name string, data []byte) error) error {
	for _, part := range []func() ([]File, error){o.contents, o.pages, o.translations, extensionFiles, app.siteFiles} {
		files, err := part()
		if err != nil {
			return err
		}
		for _, file := range files {
			if err := add(folder+file.Path, file.Data); err != nil {
				return err
			}
		}
	}
	return nil
}

// A pageData is what a page knows of the site. Its script reads it as JSON.
type pageData struct {
	Page      string                       `json:"page"`
	Version   string                       `json:"version"`
	Languages []string                     `json:"languages"`
	Words     map[string]map[string]string `json:"words"` // by language and key
}

// pages returns each app's page.
func (o Options) pages() ([]File, error) {
	layout, err := template.ParseFS(extension.Layouts, "page.html")
	if err != nil {
		return nil, err
	}
	data := pageData{Version: Version, Languages: o.Languages, Words: map[string]map[string]string{}}
	for _, language := range o.Languages {
		if data.Words[language] = words.Area(language, "lite"); data.Words[language] == nil {
			return nil, fmt.Errorf("there are no words in the language %q", language)
		}
	}
	var files []File
	for _, data.Page = range pages {
		var html bytes.Buffer
		if err := layout.Execute(&html, data); err != nil {
			return nil, err
		}
		files = append(files, File{data.Page + "/index.html", html.Bytes()})
	}
	return files, nil
}

// extensionFiles returns our extension.
func extensionFiles() ([]File, error) {
	files, err := readAll(extension.Extension)
	for i := range files {
		files[i].Path = path.Join("dotcross", files[i].Path)
	}
	return files, err
}

func readAll(root fs.FS) (files []File, err error) {
	err = fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(root, name)
		files = append(files, File{name, data})
		return err
	})
	return files, err
}

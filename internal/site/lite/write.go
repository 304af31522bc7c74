package lite

import (
	"bytes"
	"encoding/json"
	"fmt"
	"html/template"
	"io/fs"
	"path"

	extension "example.com/dotcross/templates/lite"
	wordfiles "example.com/dotcross/templates/words"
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
		if data.Words[language], err = wordsOf(language, "lite"); err != nil {
			return nil, err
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

// wordsOf returns all the words of an area, by key.
func wordsOf(language, area string) (texts map[string]string, err error) {
	data, err := wordfiles.FS.ReadFile(language + "/" + area + ".json")
	if err != nil {
		return nil, fmt.Errorf("there are no words in the language %q", language)
	}
	err = json.Unmarshal(data, &texts)
	return texts, err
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

package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/site"
)

// An ownNotebook is a teacher's notebook, with the files beside it that it names.
type ownNotebook struct {
	path   string
	beside map[string][]byte
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// readOwnNotebooks checks the notebooks that args stand for, and says which other files will be published with them.
func readOwnNotebooks(args []string, messages io.Writer) ([]ownNotebook, error) {
	files, err := notebookFiles(args)
	if err != nil {
		return nil, err
	}
	// On the site they share one folder. Its names are in lower case here, as Windows and macOS compare them.
	type source struct {
		path string
		data []byte
	}
	folder := map[string]source{}
	var own []ownNotebook
	for _, f := range files {
		if err := f.read(nil); err != nil {
			return nil, err
		}
		if other, taken := folder[strings.ToLower(f.Name)+".ipynb"]; taken && isSameFile(other.path, f.path) {
			continue
		} else if taken {
			return nil, fmt.Errorf("%s and %s would have one name on the site; rename one of them", other.path, f.path)
		}
		folder[strings.ToLower(f.Name)+".ipynb"] = source{path: f.path}
		beside, err := site.NamedFiles(f.Notebook, f.Dir)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", f.path, err)
		}
		for _, name := range slices.Sorted(maps.Keys(beside)) {
			path := filepath.Join(filepath.Dir(f.path), name)
			if other, taken := folder[strings.ToLower(name)]; taken && !bytes.Equal(other.data, beside[name]) {
				return nil, fmt.Errorf("%s and %s would have one name on the site; rename one of them, in its notebook too", other.path, path)
			}
			folder[strings.ToLower(name)] = source{path, beside[name]}
			fmt.Fprintf(messages, "%s names %s, so that file is published with it.\n", f.path, path)
		}
		own = append(own, ownNotebook{f.path, beside})
	}
	return own, nil
}

// siteNotebooks returns, for each language, the teacher's notebooks as they were saved, and the lessons.
// A notebook that has a lesson's name takes that lesson's place.
func siteNotebooks(ctx context.Context, languages []string, own []ownNotebook, messages io.Writer) (map[string][]site.Notebook, error) {
	all := map[string][]site.Notebook{}
	for _, language := range languages {
		var teachers []site.Notebook
		for _, o := range own {
			f := notebookFile{path: o.path}
			if err := f.read(&language); err != nil {
				return nil, err
			}
			teachers = append(teachers, site.Notebook{Source: f.Source, Own: true, Beside: o.beside})
		}
		lessons, err := translatedLessons(ctx, language, messages)
		if err != nil {
			return nil, err
		}
		for i, lesson := range lessons {
			if j := slices.IndexFunc(teachers, func(nb site.Notebook) bool { return strings.EqualFold(nb.Name, lesson.Name) }); j >= 0 {
				lessons[i], lessons[i].Own = teachers[j], false
				teachers = slices.Delete(teachers, j, j+1)
			}
		}
		all[language] = append(lessons, teachers...)
	}
	return all, nil
}

// translatedLessons returns the lessons in a language. Their saved outputs are in English, so for another they are run.
func translatedLessons(ctx context.Context, language string, messages io.Writer) (lessons []site.Notebook, err error) {
	run := language != courselang.English && checkLive() == nil
	if run {
		fmt.Fprintf(messages, "Running the lessons in %s.\n", language)
	}
	for _, name := range lessonNames() {
		f := notebookFile{path: name + ".ipynb", builtIn: true, engine: liveEngine}
		if err = f.read(&language); err == nil && run {
			err = f.run(ctx)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", f.path, err)
		}
		lessons = append(lessons, site.Notebook{Source: f.Source})
	}
	return lessons, nil
}

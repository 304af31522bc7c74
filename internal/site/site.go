// Package site writes the student's site: a folder of static files that holds
// the lessons to read and to run, practice, and experiments.
package site

import (
	"context"
	"maps"
	"slices"
	"strings"

	"example.com/dotcross/gen"
	"example.com/dotcross/internal/course"
	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/internal/site/lite"
	"example.com/dotcross/internal/site/wasm"
)

// A Site is all that is published.
type Site struct {
	Languages []string              // the first is for a reader who asks for none of them
	Notebooks map[string][]Notebook // by language; each has the same names, in the same order
	Practice  gen.Drill             // in the site's languages; its warnings are Write's
	Marker    wasm.Built
	Roller    wasm.Built // runs the experiments
	Running   *Running   // or nil, for a site whose notebooks can only be read
	Licences  []byte     // the terms of all that those programs link
}

// Running is what runs notebooks in a browser.
type Running struct {
	App    lite.App
	Kernel wasm.Built
}

// A writer adds the files of a site.
type writer struct {
	Site
	layout   layout
	add      func(name string, data []byte) error
	warnings []string
}

// Write passes each file to add, with its slash path from the site's root.
// It returns what a page could not show as it was written.
func (s Site) Write(ctx context.Context, add func(name string, data []byte) error) (warnings []string, err error) {
	w := &writer{Site: s, layout: layout{Languages: s.Languages}, add: add}
	if s.Running != nil {
		w.layout.notebooks = lite.FilesLink
		if err := w.addRunning(); err != nil {
			return nil, err
		}
	}
	for _, language := range s.Languages {
		if err := w.addReading(language); err != nil {
			return nil, err
		}
	}
	s.Practice.Warn = w.warn
	if err := addPractice(ctx, w.layout, s.Practice, s.Marker, add); err != nil {
		return nil, err
	}
	if err := addExperiments(w.layout, s.Roller, add); err != nil {
		return nil, err
	}
	return w.warnings, w.addShared()
}

func (w *writer) warn(message string) {
	if !slices.Contains(w.warnings, message) { // each language finds the same faults
		w.warnings = append(w.warnings, message)
	}
}

// addRunning writes JupyterLite, with the notebooks of each language in its folder, and the kernel.
func (w *writer) addRunning() error {
	files := map[string][]byte{}
	for language, notebooks := range w.Notebooks {
		for _, nb := range notebooks {
			if !nb.Own {
				nb.Notebook = course.StudentsCopy(nb.Notebook)
			}
			files[lite.LessonPath(language, nb.file())] = nb.Notebook.Bytes()
			for name, data := range nb.Beside {
				files[lite.LessonPath(language, name)] = data
			}
		}
	}
	o := lite.Options{Languages: w.Languages}
	for _, path := range slices.Sorted(maps.Keys(files)) {
		o.Files = append(o.Files, lite.File{Path: path, Data: files[path]})
	}
	if err := lite.Write(w.Running.App, o, w.add); err != nil {
		return err
	}
	return addKernel(w.Running.Kernel, w.add)
}

// addShared writes the files that belong to no one language.
func (w *writer) addShared() error {
	font, _, _ := strings.Cut(markdown.MathCSS(), "\n") // the first line is the font
	licences := "This site was written by dotcross, which is under the MIT licence.\n"
	if w.Running != nil {
		licences += "The terms of JupyterLite, and of what it contains, are in lite/LICENSE and lite/build/third-party-licenses.json.\n"
	}
	for name, data := range map[string]string{
		"assets/math-font.css": font,
		"licences.txt":         "\ufeff" + licences + string(w.Licences), // hosts name no encoding for text
		".nojekyll":            "",                                       // GitHub Pages then publishes every file as it is
	} {
		if err := w.add(name, []byte(data)); err != nil {
			return err
		}
	}
	if err := addAssets(w.add); err != nil {
		return err
	}
	return w.addEntry()
}

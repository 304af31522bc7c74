// Package course gives the lessons in each language.
package course

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/internal/notebook"
	"example.com/dotcross/internal/textfile"
	"example.com/dotcross/notebooks"
	"example.com/dotcross/templates/lessons"
)

// A Course is a set of lessons and their translations.
type Course struct {
	Lessons      fs.FS // NN-name.ipynb, in English
	Translations fs.FS // LANG/NN-name.md, and LANG/earlier/NN-name.md for prose that old copies hold
}

// Shipped returns the course that comes with the program.
func Shipped() Course { return Course{notebooks.Files, lessons.Files} }

// Names lists the lessons' files, in order.
func (c Course) Names() []string {
	names, _ := fs.Glob(c.Lessons, "[0-9][0-9]-*.ipynb") // the pattern is valid
	return names
}

// Lesson returns the lesson in the file called name, with its prose in lang.
func (c Course) Lesson(name, lang string) (*notebook.Notebook, error) {
	data, err := fs.ReadFile(c.Lessons, name)
	if err != nil {
		return nil, err
	}
	nb, err := notebook.Parse(name, data)
	if err != nil {
		return nil, err
	}
	return nb, c.Translate(nb, name, lang)
}

// TagKeepOutput marks a cell whose saved output a student sees before running it.
const TagKeepOutput = "keep-output"

// StudentsCopy returns a lesson as a student starts it: not yet run, so as not to give away what is to be predicted.
func StudentsCopy(lesson *notebook.Notebook) *notebook.Notebook {
	nb := *lesson
	nb.Cells = slices.Clone(lesson.Cells)
	for i := range nb.Cells {
		cell := &nb.Cells[i]
		if cell.Count = 0; !cell.HasTag(TagKeepOutput) {
			cell.Outputs = nil
		}
	}
	return &nb
}

// Translate puts into lang each cell of nb that is still the English prose of the lesson
// called name, as it is or as an earlier release had it. Other cells, and other notebooks, keep their words.
func (c Course) Translate(nb *notebook.Notebook, name, lang string) error {
	if lang == courselang.English {
		return nil
	}
	return errors.Join(
		c.translateFrom(translationFile(name, lang), nb, lang),
		c.translateFrom(translationFile(name, path.Join(lang, "earlier")), nb, lang),
	)
}

func (c Course) translateFrom(file string, nb *notebook.Notebook, lang string) error {
	passages, err := c.translation(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	for i, cell := range nb.Cells {
		if p, ok := passages[cell.ID]; ok && cell.Type == notebook.Markdown && p.hash == hash(cell.Source) && p.text != "" {
			nb.Cells[i].Source = markdown.MendEmphasis(p.text)
			nb.SetLang(lang)
		}
	}
	return nil
}

func translationFile(name, folder string) string {
	return path.Join(folder, strings.TrimSuffix(name, ".ipynb")+".md")
}

func (c Course) translation(file string) (map[string]passage, error) {
	if !fs.ValidPath(file) {
		return nil, fs.ErrNotExist
	}
	data, err := fs.ReadFile(c.Translations, file)
	if err != nil {
		return nil, fmt.Errorf("reading a translation: %w", err)
	}
	return parseTranslation(file, string(textfile.Decode(data)))
}

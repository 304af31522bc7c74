package main

import (
	"cmp"
	"os"
	"strings"

	"example.com/dotcross/internal/course"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/notebook/page"
)

// wholeCourse stands for all the built-in lessons.
const wholeCourse = "course"

// lessonNames lists the built-in lessons as users name them.
func lessonNames() []string {
	names := course.Shipped().Names()
	for i, file := range names {
		names[i] = strings.TrimSuffix(file, ".ipynb")
	}
	return names
}

// builtInLessons returns the lessons that arg stands for, by
// number, by name or as the whole course. A user's own file comes first.
func builtInLessons(arg string) []notebookFile {
	if _, err := os.Stat(arg); err == nil {
		return nil
	}
	var files []notebookFile
	for _, name := range lessonNames() {
		number, _, _ := strings.Cut(name, "-")
		if arg == wholeCourse || arg == name || arg == number || "0"+arg == number {
			files = append(files, notebookFile{path: name + ".ipynb", builtIn: true})
		}
	}
	return files
}

func (f *notebookFile) readLesson(asked *string) error {
	lang, _ := courselang.Parse(os.Getenv(courselang.Env))
	if asked != nil {
		lang = *asked
	}
	lang = cmp.Or(lang, courselang.English)
	nb, err := course.Shipped().Lesson(f.path, lang)
	f.Source = page.Source{Name: strings.TrimSuffix(f.path, ".ipynb"), Notebook: nb, Files: course.Shipped().Lessons, Lang: lang}
	return err
}

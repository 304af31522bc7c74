// Package courselang tells a notebook cell which language the student reads.
//
// It needs nothing from the kernel, so it works on GoNB too: "dotcross lab"
// leaves a File beside the lessons, and "dotcross run" sets Env.
package courselang

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/dotcross/templates/words"
)

const (
	// Env is the environment variable that sets the language.
	Env = "DOTCROSS_LANG"
	// File is the name of a file that holds the language of its folder and those below.
	File = ".dotcross-lang"
	// English is the language in which the lessons are written.
	English = "en"
)

// All lists the course's languages, which are the folders in templates/words:
// English, and then the others in alphabetical order.
func All() []string { return slices.Clone(all()) }

var all = sync.OnceValue(func() []string { return languagesIn(words.FS) })

func languagesIn(folders fs.FS) []string {
	languages := []string{English}
	entries, _ := fs.ReadDir(folders, ".") // embedded files can always be read
	for _, entry := range entries {
		if entry.IsDir() && entry.Name() != English {
			languages = append(languages, entry.Name())
		}
	}
	return languages
}

// Choices lists the languages for a message: en, ja or th.
func Choices() string { return oneOf(all()) }

// QuotedChoices is [Choices] for a message about Go code: "en", "ja" or "th".
func QuotedChoices() string {
	quoted := All()
	for i, lang := range quoted {
		quoted[i] = strconv.Quote(lang)
	}
	return oneOf(quoted)
}

func oneOf(names []string) string {
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " or " + names[last]
}

// Current returns the language for the running program, which is one of [All].
func Current() string {
	if lang, ok := Parse(os.Getenv(Env)); ok {
		return lang
	}
	if lang, ok := OfFolder("."); ok {
		return lang
	}
	return English
}

// OfFolder returns the language in the nearest File in or above dir.
func OfFolder(dir string) (lang string, ok bool) {
	dir, err := filepath.Abs(dir)
	for previous := ""; err == nil && dir != previous; previous, dir = dir, filepath.Dir(dir) {
		if data, err := os.ReadFile(filepath.Join(dir, File)); err == nil {
			return Parse(string(data))
		}
	}
	return "", false
}

// Parse reads a language or a locale, such as ja, ja-JP or ja_JP.UTF-8.
func Parse(s string) (lang string, ok bool) {
	s = strings.ToLower(strings.Trim(s, "\ufeff\" \t\r\n"))
	if i := strings.IndexAny(s, "-_."); i >= 0 {
		s = s[:i]
	}
	if !slices.Contains(all(), s) {
		return "", false
	}
	return s, true
}

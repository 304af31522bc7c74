// Package courselang tells a notebook cell which language the student reads.
//
// It needs nothing from the kernel, so it works on GoNB too: "dotcross lab"
// leaves a File beside the lessons, and "dotcross run" sets Env.
package courselang

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const (
	// Env is the environment variable that sets the language.
	Env = "DOTCROSS_LANG"
	// File is the name of a file that holds the language of its folder and those below.
	File = ".dotcross-lang"
	// English is the language in which the lessons are written.
	English = "en"
)

// All lists the course's languages.
func All() []string { return []string{English, "ja", "th"} }

// Current returns the language for the running program: en, ja or th.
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
	if !slices.Contains(All(), s) {
		return "", false
	}
	return s, true
}

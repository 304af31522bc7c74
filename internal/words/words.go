// Package words gives the program's own words in each language, from the
// files in templates/words. Each file is one area, and spells each of its keys
// in every language.
package words

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"

	"example.com/dotcross/templates"
)

// An area maps a key and then a language to a text.
type area map[string]map[string]string

// areas parses each file when it is first needed.
var areas = sync.OnceValue(func() map[string]func() area {
	files, _ := fs.Glob(templates.FS, "words/*.yaml")
	loaders := map[string]func() area{}
	for _, file := range files {
		loaders[strings.TrimSuffix(path.Base(file), ".yaml")] = sync.OnceValue(func() (a area) {
			data, _ := templates.FS.ReadFile(file)
			if err := yaml.Unmarshal(data, &a); err != nil {
				panic(fmt.Sprintf("the built-in %s is broken: %v", file, err))
			}
			return a
		})
	}
	return loaders
})

// Lookup returns the text of a key such as "page.score", if there is one.
func Lookup(language, key string) (string, bool) {
	name, key, _ := strings.Cut(key, ".")
	load, ok := areas()[name]
	if !ok {
		return "", false
	}
	text, ok := load()[key][language]
	return text, ok
}

// Get returns the text of a key that the program itself names, with {1}, {2}
// and so on replaced by the values. It panics if there is no such key.
func Get(language, key string, values ...string) string {
	text, ok := Lookup(language, key)
	if !ok {
		panic(fmt.Sprintf("no word for %s in %q", key, language))
	}
	if len(values) == 0 {
		return text
	}
	return placeholder.ReplaceAllStringFunc(text, func(mark string) string {
		if i := int(mark[1] - '1'); i < len(values) {
			return values[i]
		}
		return mark
	})
}

var placeholder = regexp.MustCompile(`\{[1-9]\}`)

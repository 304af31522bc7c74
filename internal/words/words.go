// Package words gives the program's own words in each language. The key
// "page.score" in Japanese is the entry "score" of templates/words/ja/page.json.
package words

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"strings"
	"sync"

	folders "example.com/dotcross/templates/words"
)

// An area maps the keys of one file to their texts.
type area map[string]string

// areas maps the name of each file to a function that parses it when it is first needed.
var areas = sync.OnceValue(func() map[string]func() area {
	files, _ := fs.Glob(folders.FS, "*/*.json") // the pattern is valid
	loaders := map[string]func() area{}
	for _, file := range files {
		loaders[file] = sync.OnceValue(func() (a area) {
			data, _ := folders.FS.ReadFile(file) // it has just been listed
			if err := json.Unmarshal(data, &a); err != nil {
				panic(fmt.Sprintf("the built-in words/%s is broken: %v", file, err))
			}
			return a
		})
	}
	return loaders
})

// Lookup returns the text of a key such as "page.score", if there is one.
func Lookup(language, key string) (string, bool) {
	name, key, _ := strings.Cut(key, ".")
	load, ok := areas()[language+"/"+name+".json"]
	if !ok {
		return "", false
	}
	text, ok := load()[key]
	return text, ok
}

// Area returns all the texts of an area such as "page", by key, for a page's scripts. It is nil if there is no such area.
func Area(language, name string) map[string]string {
	if load, ok := areas()[language+"/"+name+".json"]; ok {
		return maps.Clone(load())
	}
	return nil
}

// Get returns the text of a key that the program itself names, with the values
// put in as by [Fill]. It panics if there is no such key.
func Get(language, key string, values ...string) string {
	text, ok := Lookup(language, key)
	if !ok {
		panic(fmt.Sprintf("no word for %s in %q", key, language))
	}
	return Fill(text, values...)
}

// Fill replaces the placeholders {1} to {9} in text by the values. One that has
// no value stays, and so does one within a value.
func Fill(text string, values ...string) string {
	if len(values) == 0 {
		return text
	}
	var filled strings.Builder
	for text != "" {
		if len(text) >= 3 && text[0] == '{' && text[2] == '}' && '1' <= text[1] && text[1] <= '9' {
			if i := int(text[1] - '1'); i < len(values) {
				filled.WriteString(values[i])
				text = text[3:]
				continue
			}
		}
		filled.WriteByte(text[0])
		text = text[1:]
	}
	return filled.String()
}

package site

import (
	"context"
	"io/fs"
	"path"
	"strings"

	"example.com/dotcross/gen"
	"example.com/dotcross/internal/site/wasm"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/templates/practice"
)

// practiceImports makes the scripts' imports relative. An import map would come after the layout's script, and Firefox then ignores it.
var practiceImports = strings.NewReplacer(`"#web/`, `"./form/`, `"#site/`, `"../assets/`)

// A practicePage is what the practice page's layout is given.
type practicePage struct {
	sitePage
	Modules []string // from the site's root; the page asks for them all at once
}

// addPractice writes the practice page in each of the layout's languages, and all that it fetches.
func addPractice(ctx context.Context, l layout, problems gen.Drill, marker wasm.Built, add func(name string, data []byte) error) error {
	var modules []string
	addNoting := func(name string, data []byte) error {
		if path.Ext(name) == ".js" {
			modules = append(modules, name)
		}
		return add(name, data)
	}
	problems.Languages = l.Languages
	if err := problems.Write(ctx, addNoting); err != nil {
		return err
	}
	assets, _ := fs.Glob(practice.Assets, "*") // the pattern is valid
	for _, name := range assets {
		data, _ := practice.Assets.ReadFile(name) // it has just been listed
		if err := addNoting("practice/"+name, []byte(practiceImports.Replace(string(data)))); err != nil {
			return err
		}
	}
	if err := add("practice/marker/marker.bin", marker.Gzipped); err != nil {
		return err
	}
	if err := add("practice/marker/wasm_exec.js", marker.Support); err != nil {
		return err
	}
	for _, language := range l.Languages {
		page := sitePage{layout: l, Language: language, Path: practicePath, Title: words.Get(language, "drill.title")}
		if err := addWithLayout(page, practice.Layout, practicePage{page, modules}, add); err != nil {
			return err
		}
	}
	return nil
}

// Word returns a word of the area "drill".
func (p practicePage) Word(key string) string { return words.Get(p.Language, "drill."+key) }

// Area returns all the words of an area, for the scripts.
func (p practicePage) Area(name string) map[string]string { return words.Area(p.Language, name) }

package site

import (
	"io/fs"
	"path"
	"strings"

	"example.com/dotcross/internal/site/wasm"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/templates/experiments"
	"example.com/dotcross/templates/web"
)

// experimentsImports makes the scripts' imports relative, as [practiceImports] does.
var experimentsImports = strings.NewReplacer(`"#web/`, `"./`, `"#site/`, `"../assets/`)

// An experimentsPage is what the experiments page's layout is given.
type experimentsPage struct {
	sitePage
	Modules []string // from the site's root; the page asks for them all at once
}

// addExperiments writes the experiments page in each of the layout's languages, and all that it fetches.
func addExperiments(l layout, roller wasm.Built, add func(name string, data []byte) error) error {
	fill, _ := web.FS.ReadFile("words.js") // it is built in
	files := map[string][]byte{"roller.bin": roller.Gzipped, "wasm_exec.js": roller.Support, "words.js": fill}
	modules := []string{"assets/unpack.js", "experiments/words.js"}
	assets, _ := fs.Glob(experiments.Assets, "*") // the pattern is valid
	for _, name := range assets {
		if name == "types.js" { // only tsc reads it
			continue
		}
		data, _ := experiments.Assets.ReadFile(name) // it has just been listed
		files[name] = []byte(experimentsImports.Replace(string(data)))
		if path.Ext(name) == ".js" && name != "worker.js" {
			modules = append(modules, "experiments/"+name)
		}
	}
	for name, data := range files {
		if err := add("experiments/"+name, data); err != nil {
			return err
		}
	}
	for _, language := range l.Languages {
		p := experimentsPage{sitePage{layout: l, Language: language, Path: experimentsPath}, modules}
		p.Title = p.Word("title")
		if err := addWithLayout(p.sitePage, experiments.Layout, p, add); err != nil {
			return err
		}
	}
	return nil
}

// Word returns a word of the area "experiments".
func (p experimentsPage) Word(key string, values ...string) string {
	return words.Get(p.Language, "experiments."+key, values...)
}

// Words returns the words that the scripts use.
func (p experimentsPage) Words() map[string]string {
	all := words.Area(p.Language, "experiments")
	for _, key := range []string{"exact", "sampled"} {
		all[key] = words.Get(p.Language, "roll."+key)
	}
	return all
}

// Keys returns the signs that a phone's keyboard hides, the most needed first.
func (experimentsPage) Keys() []string { return strings.Fields("( ) % , = d + - * / : ; > < !") }

package web

import (
	"io/fs"

	"example.com/dotcross/gen/internal/render/page"
	files "example.com/dotcross/templates/web"
)

// ImportPrefix starts the name by which a module is imported. A page that has
// the Modules as files maps it to their folder: {"imports": {"#web/": "./form/"}}.
const ImportPrefix = "#web/"

// CSS returns the rules of problems and of the form, in light and dark. They need markdown.MathCSS beside them.
func CSS() string { return page.CSS() + asset("form.css") }

// Modules returns the source of each of the form's scripts, by its name after ImportPrefix.
func Modules() map[string]string { return scripts("*.js") }

func scripts(pattern string) map[string]string {
	names, _ := fs.Glob(files.FS, pattern) // the pattern is valid
	sources := map[string]string{}
	for _, name := range names {
		sources[name] = asset(name)
	}
	return sources
}

func asset(name string) string {
	data, _ := files.FS.ReadFile(name) // it is built in
	return string(data)
}

package preview

import (
	"html/template"
	"sync"

	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/templates"
)

// layout is the page's body, which is executed with its menus.
var layout = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(templates.FS, "page/preview.html"))
})

// menus holds what the page lets the author choose from.
type menus struct{ Languages, Conventions, Layouts []option }

type option struct{ Value, Label string }

func newMenus() (m menus) {
	for _, language := range courselang.All() {
		m.Languages = append(m.Languages, option{language, words.Get(language, "page.language-name")})
	}
	for _, c := range mathkit.Conventions() {
		name, _ := c.MarshalText()
		m.Conventions = append(m.Conventions, option{string(name), c.String()})
	}
	for _, a := range quiz.Arrangements() {
		m.Layouts = append(m.Layouts, option{string(a), string(a)})
	}
	return m
}

package site

import (
	"bytes"
	"errors"
	"html/template"
	"io/fs"
	"net/url"
	"strings"
	"sync"

	"example.com/dotcross/internal/words"
	layouts "example.com/dotcross/templates/site"
)

// The paths of the sections within a language's folder.
const (
	homePath        = "index.html"
	practicePath    = "practice.html"
	experimentsPath = "experiments.html"
	lessonsFolder   = "lessons/"
)

// A layout is what all the site's pages share.
type layout struct {
	Languages []string
	// notebooks returns the address, from the site's root, of a language's notebooks. It is nil if the site runs none.
	notebooks func(language string) string
}

// A sitePage is one page in one language. Its exported names are for the layout's templates.
type sitePage struct {
	layout
	Language   string
	Path       string // within the language's folder
	Title      string
	Head, Body template.HTML
}

// A link is an entry of the header.
type link struct {
	Name, Link, Language string
	Current              bool
}

var templates = sync.OnceValue(func() *template.Template { return template.Must(template.ParseFS(layouts.Layouts, "*.html")) })

// render runs one of the layout's templates.
func render[Data any](name string, data Data) (template.HTML, error) {
	var out bytes.Buffer
	err := templates().ExecuteTemplate(&out, name, data)
	return template.HTML(out.String()), err
}

// addTo writes the page, with the site's header above its body.
func (p sitePage) addTo(add func(name string, data []byte) error) error {
	html, err := render("page", p)
	if err != nil {
		return err
	}
	return add(p.Language+"/"+p.Path, []byte(html))
}

// addWithLayout writes a page whose head and body are the templates of those names in a layout of its own.
func addWithLayout[Data any](p sitePage, layout string, data Data, add func(name string, data []byte) error) error {
	parts, err := template.New("").Parse(layout)
	if err != nil {
		return err
	}
	var head, body strings.Builder
	if err := errors.Join(parts.ExecuteTemplate(&head, "head", data), parts.ExecuteTemplate(&body, "body", data)); err != nil {
		return err
	}
	p.Head, p.Body = template.HTML(head.String()), template.HTML(body.String())
	return p.addTo(add)
}

// Root returns the address of the site's root from the page, with a slash at its end.
func (p sitePage) Root() string { return strings.Repeat("../", 1+strings.Count(p.Path, "/")) }

// Word returns a word of the area "site".
func (p sitePage) Word(key string) string { return words.Get(p.Language, "site."+key) }

// Sections returns the links to the parts of the site.
func (p sitePage) Sections() []link {
	folder := p.Root() + p.Language + "/"
	links := []link{
		{Name: p.Word("lessons"), Link: folder + homePath, Current: p.Path == homePath},
		{Name: p.Word("practice"), Link: folder + practicePath, Current: p.Path == practicePath},
		{Name: p.Word("experiments"), Link: folder + experimentsPath, Current: p.Path == experimentsPath},
	}
	if p.notebooks != nil {
		links = append(links, link{Name: p.Word("notebooks"), Link: p.Root() + p.notebooks(p.Language)})
	}
	return links
}

// Translations returns the links to this page in each language.
func (p sitePage) Translations() []link {
	links := make([]link, len(p.Languages))
	for i, language := range p.Languages {
		address := url.URL{Path: p.Root() + language + "/" + p.Path}
		links[i] = link{words.Get(language, "page.language-name"), address.String(), language, language == p.Language}
	}
	return links
}

// addAssets writes the style and scripts that the layout names.
func addAssets(add func(name string, data []byte) error) error {
	return fs.WalkDir(layouts.Assets, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := layouts.Assets.ReadFile(name)
		if err != nil {
			return err
		}
		return add("assets/"+name, data)
	})
}

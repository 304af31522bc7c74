package site

import (
	"bytes"
	"errors"

	"example.com/dotcross/internal/notebook/page"
	"example.com/dotcross/internal/site/lite"
)

// A card is a notebook's entry on the home page.
type card struct {
	*page.Page
	Run string // the address, from the site's root, that opens it running; or empty
}

// A group is the lessons, or the teacher's notebooks.
type group struct {
	Title string
	Cards []card
}

// addReading writes a language's pages to read, and the home page that lists them.
func (w *writer) addReading(language string) error {
	notebooks := w.Notebooks[language]
	sources := make([]page.Source, len(notebooks))
	for i, nb := range notebooks {
		sources[i] = nb.Source
	}
	home := sitePage{layout: w.layout, Language: language, Path: homePath}
	own, lessons := group{Title: home.Word("from-teacher")}, group{Title: home.Word("lessons")}
	for i, p := range page.Render(sources) {
		nb, c := notebooks[i], card{Page: p}
		if w.Running != nil {
			c.Run = lite.Link(language, lite.LessonPath(language, nb.file()))
		}
		if err := w.addLesson(language, nb, c); err != nil {
			return err
		}
		if nb.Own {
			own.Cards = append(own.Cards, c)
		} else {
			lessons.Cards = append(lessons.Cards, c)
		}
	}
	return w.addHome(home, own, lessons)
}

func (w *writer) addLesson(language string, nb Notebook, c card) error {
	for _, warning := range c.Warnings {
		w.warn(nb.file() + ": " + warning)
	}
	data := struct {
		sitePage
		Run string
	}{sitePage{layout: w.layout, Language: language, Path: lessonsFolder + nb.Name + ".html"}, c.Run}
	head, errHead := render("lesson-head", data)
	header, errHeader := render("header", data)
	tools, errTools := render("lesson-tools", data)
	c.Frame, c.Index = &page.Frame{Head: head, Header: header, Tools: tools}, "" // the header leads home
	var html bytes.Buffer
	if err := errors.Join(errHead, errHeader, errTools, c.Write(&html)); err != nil {
		return err
	}
	return w.add(language+"/"+data.Path, html.Bytes())
}

func (w *writer) addHome(home sitePage, groups ...group) error {
	home.Title = home.Word("title")
	data := struct {
		sitePage
		Groups    []group
		New, Open string
	}{sitePage: home}
	for _, g := range groups {
		if len(g.Cards) > 0 {
			data.Groups = append(data.Groups, g)
		}
	}
	if w.Running != nil {
		data.New, data.Open = lite.NewLink(home.Language), lite.OpenLink(home.Language)
	}
	var errs [2]error
	home.Head, errs[0] = render("home-head", data)
	home.Body, errs[1] = render("home", data)
	return errors.Join(errs[0], errs[1], home.addTo(w.add))
}

// addEntry writes the page at the site's own address, which sends readers to their language.
func (w *writer) addEntry() error {
	links := sitePage{layout: w.layout, Path: homePath}.Translations()
	for i := range links {
		links[i].Link = links[i].Language + "/" + homePath
	}
	html, err := render("entry", links)
	return errors.Join(err, w.add(homePath, []byte(html)))
}

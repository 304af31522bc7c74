// Package termpage writes the page of a term: each topic's mastery over time, the mistakes that return, and the gradebook.
package termpage

import (
	"bytes"
	"fmt"
	"html/template"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/dotcross/gen/internal/marking/term"
	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/internal/words"
	assets "example.com/dotcross/templates/term"
)

const (
	classMistakes   = 10 // the most that the page lists for everybody
	studentMistakes = 5  // and for one student
	tableWidth      = 30 // quizzes, which fit across a printed page
)

var layout = sync.OnceValue(func() *template.Template { return template.Must(template.ParseFS(assets.FS, "term.html")) })

// A view is what the layout is given.
type view struct {
	*term.Book
	Language string
	CSS      template.CSS
	Script   template.JS

	Everybody group
	Groups    []group // by class, if there are several
	Returning []mistake
	Columns   []column
	People    []student

	topics   []string
	mistakes []*term.Mistake
	worded   map[*term.Mistake]mistake
}

// A group is a class, or all of them.
type group struct {
	Name    string
	Size    int
	Figures []figure

	lines map[string]string // the id of each topic's line
}

// A mistake is one that returns.
type mistake struct {
	Why, Problem        template.HTML
	Topics, Quizzes     string
	Students, Repeaters int
}

// HTML returns the page in a language. It needs no other file.
func HTML(b *term.Book, language string) ([]byte, error) {
	v := &view{Book: b, Language: language, topics: b.Topics(), mistakes: b.Mistakes(), worded: map[*term.Mistake]mistake{}}
	v.Everybody = v.group("", b.Students)
	groupOf := map[*term.Student]group{}
	for _, class := range b.Classes() {
		g := v.Everybody
		if len(class) < len(b.Students) && class[0].Class != "" {
			g = v.group(class[0].Class, class)
			v.Groups = append(v.Groups, g)
		}
		for _, s := range class {
			groupOf[s] = g
		}
	}
	for _, m := range v.mistakes[:min(len(v.mistakes), classMistakes)] {
		row := v.mistake(m, slices.Sorted(maps.Keys(m.Quizzes())))
		row.Students, row.Repeaters = len(m.Made), m.Repeaters()
		v.Returning = append(v.Returning, row)
	}
	for i := range b.Quizzes {
		v.Columns = append(v.Columns, v.column(i))
	}
	for i, s := range b.Students {
		v.People = append(v.People, v.student(i, s, groupOf[s]))
	}
	css, _ := assets.FS.ReadFile("term.css")
	script, _ := assets.FS.ReadFile("term.js")
	v.CSS, v.Script = template.CSS(css), template.JS(script)
	if slices.ContainsFunc(slices.Collect(maps.Values(v.worded)), func(m mistake) bool { return strings.Contains(string(m.Why+m.Problem), "<math") }) {
		v.CSS = template.CSS(markdown.MathCSS()) + v.CSS
	}
	var out bytes.Buffer
	err := layout().Execute(&out, v)
	return out.Bytes(), err
}

// Word returns one of the page's words, with the values in it. The layout calls it.
func (v *view) Word(key string, values ...string) string {
	return words.Get(v.Language, "term."+key, values...)
}

func (v *view) group(name string, students []*term.Student) group {
	g := group{Name: name, Size: len(students), lines: map[string]string{}}
	for i, topic := range v.topics {
		curve := term.ClassCurve(students, topic)
		if len(curve) == 0 {
			continue
		}
		f := v.figure(topic, curve)
		if f.ID = fmt.Sprint("all-", i); name != "" {
			f.ID, f.Ghost = fmt.Sprint("class-", len(v.Groups), "-", i), v.Everybody.lines[topic]
		}
		g.Figures, g.lines[topic] = append(g.Figures, f), f.ID
	}
	return g
}

func (v *view) mistake(m *term.Mistake, quizzes []int) mistake {
	row, worded := v.worded[m]
	if !worded {
		row.Why, row.Problem = m.Why()
		v.worded[m] = row
	}
	var topics, numbers []string
	for _, topic := range m.Topics {
		topics = append(topics, term.TopicName(topic, v.Language))
	}
	for k, i := range quizzes {
		if numbers = append(numbers, strconv.Itoa(i+1)); k > 0 && quizzes[k-1] == i {
			numbers[k] += retakenSign
		}
	}
	row.Topics, row.Quizzes = strings.Join(topics, " · "), strings.Join(numbers, ", ")
	return row
}

// Window returns how many quizzes make up a mastery.
func (*view) Window() string { return strconv.Itoa(term.Window) }

// HasGaps reports whether some mistake is explained with a value left out.
func (v *view) HasGaps() bool {
	return slices.ContainsFunc(v.Returning, func(m mistake) bool { return strings.Contains(string(m.Why), "□") })
}

// Title names the page after the school, if its sheets do.
func (v *view) Title() string {
	last := v.Quizzes[len(v.Quizzes)-1].Sittings[0].Record
	return strings.TrimSuffix(v.Word("title")+" – "+last.Sheet.School.In(v.Language), " – ")
}

// Package sheet reads sheet files: a title, a preamble and a list of problems.
package sheet

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/templates"
)

// A Sheet is what every paper of a quiz has in common.
type Sheet struct {
	quiz.Heading
	Place   PreamblePlace
	BuiltIn bool     // it is one of the ready sheets, or a problem of the bank
	Files   []string // on disk, that it was read from
	items   []item
}

// An item is one entry of a sheet's list: a problem, or a pick from the bank.
type item struct {
	problem *problem.Problem
	own     bool // the problem is the teacher's, and not the bank's
	pick    pick
	at      source.Node
}

// An ItemError is the fault of one of a sheet's problems, with the files that had been tried by then, there or not.
type ItemError struct {
	Err   error
	Files []string
}

func (e *ItemError) Error() string { return e.Err.Error() }
func (e *ItemError) Unwrap() error { return e.Err }

// Names returns the names of the built-in sheets, sorted.
func Names() []string {
	files, _ := fs.Glob(templates.FS, "sheets/*.yaml")
	names := make([]string, len(files))
	for i, file := range files {
		names[i] = problem.ID(file)
	}
	return names
}

// Load returns the sheet that name stands for: a built-in sheet, a sheet file,
// a problem file or a problem of the bank.
func Load(name string) (*Sheet, error) {
	if data, err := templates.FS.ReadFile("sheets/" + name + ".yaml"); err == nil {
		s, err := Parse("templates/sheets/"+name+".yaml", string(data))
		if err == nil {
			s.BuiltIn = true
		}
		return s, err
	}
	if info, err := os.Stat(name); filepath.Ext(name) == "" && (err != nil || info.IsDir()) {
		p, err := problem.FromBank(name)
		if errors.As(err, new(*problem.UnknownError)) {
			return nil, unknown(name)
		} else if err != nil {
			return nil, err
		}
		s := Of(p)
		s.BuiltIn, s.items[0].own = true, false
		return s, nil
	}
	text, err := source.Read(name)
	if err != nil {
		return nil, err
	}
	var s *Sheet
	if isProblemFile(name) {
		var p *problem.Problem
		if p, err = problem.Parse(name, text); err == nil {
			s = Of(p)
		}
	} else {
		s, err = Parse(name, text)
	}
	if err != nil {
		return nil, err
	}
	s.Files = append(s.Files, name)
	return s, nil
}

// unknown words the fault of a name that is neither built in nor a file.
func unknown(name string) error {
	for _, ext := range []string{".md", ".yaml", ".yml"} {
		if _, err := os.Stat(name + ext); err == nil {
			return diagnostic.Errorf(name, 0, "there is no such sheet or file; did you mean %q?", name+ext)
		}
	}
	if near, ok := diagnostic.Nearest(name, append(Names(), problem.BankIDs()...)); ok {
		return diagnostic.Errorf(name, 0, "there is no such sheet or file; did you mean %q?", near)
	}
	return diagnostic.Errorf(name, 0, "there is no such sheet or file; %s, or give the path of a sheet (.yaml) or a problem (.md)", diagnostic.Suggest(name, Names()))
}

// PictureFiles returns each path at which a picture of the sheet or its problems has been looked for so far.
func (s *Sheet) PictureFiles() (files []string) {
	if s.Place.Album != nil {
		files = s.Place.Album.Files()
	}
	for _, it := range s.items {
		if it.own {
			files = append(files, it.problem.Album().Files()...)
		}
	}
	return files
}

func isProblemFile(name string) bool {
	ext := strings.ToLower(filepath.Ext(name))
	return ext == ".md" || ext == ".markdown"
}

// Of returns a sheet of one problem.
func Of(p *problem.Problem) *Sheet {
	title := quiz.Translated{}
	for _, language := range courselang.All() {
		title[language] = words.Get(language, "page.quiz")
	}
	return &Sheet{Heading: quiz.Heading{Name: p.ID, Title: title}, items: []item{{problem: p, own: true}}}
}

// Parse parses a sheet file's text, and loads the problems that it names.
func Parse(file, text string) (*Sheet, error) {
	root, err := source.ParseYAML(file, source.Text{Content: text, Line: 1})
	if err != nil {
		return nil, err
	}
	fields, err := root.Map("title", "subtitle", "preamble", "problems")
	if err != nil {
		return nil, err
	}
	if _, ok := fields["title"]; !ok {
		return nil, root.Errorf(`the sheet has no title; add a line such as "title: Week 3"`)
	}
	list, ok := fields["problems"]
	if !ok {
		return nil, root.Errorf(`the sheet has no problems; add "problems:" and below it a line such as "- %s" for each`, problem.BankIDs()[0])
	}
	s := &Sheet{}
	if s.Heading, s.Place, err = readHeading(file, fields); err != nil {
		return nil, err
	}
	nodes, err := list.List()
	if err != nil {
		return nil, err
	}
	count := 0
	for _, n := range nodes {
		it, err := s.readItem(filepath.Dir(file), n)
		if err != nil {
			return nil, &ItemError{err, s.Files}
		}
		if count += max(1, it.pick.count); count > quiz.MaxProblems {
			return nil, n.Errorf("the sheet has more than %d problems; split it in two", quiz.MaxProblems)
		}
		s.items = append(s.items, it)
	}
	if count == 0 {
		return nil, list.Errorf("the list of problems is empty; add one")
	}
	return s, nil
}

func (s *Sheet) readItem(dir string, n source.Node) (item, error) {
	if n.IsMap() {
		p, err := readPick(n)
		return item{pick: p, at: n}, err
	}
	name, err := n.Text()
	if err != nil {
		return item{}, err
	}
	var p *problem.Problem
	if isProblemFile(name.Content) {
		path := filepath.FromSlash(strings.ReplaceAll(name.Content, `\`, "/"))
		if !filepath.IsAbs(path) {
			path = filepath.Join(dir, path)
		}
		s.Files = append(s.Files, path)
		p, err = problem.Load(path)
	} else {
		p, err = problem.FromBank(name.Content)
	}
	if placed, ok := errors.AsType[*diagnostic.Error](err); err != nil && (!ok || placed.Line == 0) {
		err = n.Errorf("%v", err)
	}
	if err != nil {
		return item{}, err
	}
	for _, earlier := range s.items {
		if earlier.problem != nil && earlier.problem.ID == p.ID {
			return item{}, n.Errorf("the sheet already has a problem with the id %q, and both would draw the same numbers; to ask it twice, copy it to a file with another name", p.ID)
		}
	}
	return item{problem: p, own: isProblemFile(name.Content), at: n}, nil
}

// Package sheet reads sheet files: a heading, and a list of problems, written questions and texts.
package sheet

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/picture"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/templates"
)

// A Sheet is what every paper of a quiz has in common.
type Sheet struct {
	quiz.Heading
	Texts      Texts
	Layout     quiz.Arrangement    // empty if the sheet names none
	Convention *mathkit.Convention // nil likewise
	BuiltIn    bool                // it is one of the ready sheets, or a problem of the bank
	Files      []string            // on disk, that it was read from
	TextFiles  []string            // those of them that are texts

	file    string
	lines   []string // of that file
	items   []item
	logo    picture.Set
	notices []string
}

// ConventionOr returns the sheet's convention, unless it has none or c is another than the default.
func (s *Sheet) ConventionOr(c mathkit.Convention) mathkit.Convention {
	if s.Convention == nil || c != mathkit.DirectX {
		return c
	}
	return *s.Convention
}

// Notices returns what a teacher should know about the sheet's pins and logo.
func (s *Sheet) Notices() []string { return slices.Clone(s.notices) }

// An ItemError is the fault of one of a sheet's settings or items, with the files that had been tried by then, there or not.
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
	slices.Sort(names) // "affine-handout.yaml" comes before "affine.yaml"
	return names
}

// Load returns the sheet that name stands for: a built-in sheet, a sheet file,
// a problem file or a problem of the bank.
func Load(name string) (*Sheet, error) {
	if data, err := templates.FS.ReadFile("sheets/" + name + ".yaml"); err == nil {
		s, err := Parse("templates/sheets/"+name+".yaml", string(data))
		if err == nil {
			s.BuiltIn, s.notices = true, nil // what its pins pass over is for its author to weigh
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
	if isMarkdownFile(name) {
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

// locate returns the path of a file that the sheet names, and notes it.
func (s *Sheet) locate(name string) string {
	path := filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
	if !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(s.file), path)
	}
	s.Files = append(s.Files, path)
	return path
}

func isMarkdownFile(name string) bool {
	ext := strings.ToLower(filepath.Ext(name))
	return ext == ".md" || ext == ".markdown"
}

// Of returns a sheet of one problem.
func Of(p *problem.Problem) *Sheet {
	return &Sheet{Heading: quiz.Heading{Name: p.ID, Title: inEachLanguage("page.quiz")}, items: []item{{file: p, problem: p, own: true, count: 1}}}
}

// Parse parses a sheet file's text, and loads the files that it names.
func Parse(file, text string) (*Sheet, error) {
	root, err := source.ParseYAML(file, source.Text{Content: text, Line: 1})
	if err != nil {
		return nil, err
	}
	s := &Sheet{Heading: quiz.Heading{Name: problem.ID(file)}, file: file, lines: strings.Split(text, "\n")}
	fields, err := s.readHeading(root)
	list, ok := fields["problems"]
	if err == nil && !ok {
		err = root.Errorf(`the sheet has no problems; add "problems:" and below it a line such as "- %s" for each`, problem.BankIDs()[0])
	}
	if err == nil {
		err = s.readList(list)
	}
	if err != nil {
		return nil, &ItemError{err, s.Files}
	}
	if s.Title == nil && s.Len() == 0 {
		s.Title = inEachLanguage("sheet.handout")
	} else if s.Title == nil {
		s.Title = inEachLanguage("page.quiz")
	}
	return s, nil
}

func (s *Sheet) readList(list source.Node) error {
	nodes, err := list.List()
	if err != nil {
		return err
	}
	for _, n := range nodes {
		switch err := s.readItem(n); {
		case err != nil:
			return err
		case s.Len() > quiz.MaxProblems:
			return n.Errorf("the sheet has more than %d problems; split it in two", quiz.MaxProblems)
		case len(s.Inserts) > quiz.MaxInserts:
			return n.Errorf("the sheet has more than %d texts and page breaks; join some, or split it in two", quiz.MaxInserts)
		}
	}
	if s.endsWithBreak() {
		s.Inserts, s.Texts.Inserts = s.Inserts[:len(s.Inserts)-1], s.Texts.Inserts[:len(s.Inserts)-1]
	}
	if s.Len()+len(s.Inserts) == 0 {
		return list.Errorf("the list of problems is empty; add one")
	}
	return nil
}

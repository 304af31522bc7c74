// Package assess tabulates which exercises each handed-in notebook passed, from the outputs
// that are saved in it. It runs no code, so the results are self-reported.
package assess

import (
	"context"

	"example.com/dotcross/gen"
	"example.com/dotcross/gen/internal/assess"
	"example.com/dotcross/gen/internal/intake/handin"
	"example.com/dotcross/gen/internal/quiz"
)

// Options say who was to hand in, and what.
type Options struct {
	// Students each get a row, with the notebooks that have their id or name in their path.
	Students []gen.Student
	// Originals are the teacher's own notebooks as they were handed out, or folders of them. They
	// say which exercises were set, and which are worked examples. The built-in lessons are known.
	Originals []string
}

// A Table is the results of a class.
type Table struct{ table *assess.Table }

// Read tabulates the notebooks in some folders, zips and files. One that cannot be read is no error; see [Table.Notices].
func Read(ctx context.Context, paths []string, o Options) (*Table, error) {
	options := assess.Options{Originals: o.Originals}
	for _, s := range o.Students {
		options.Students = append(options.Students, quiz.Student(s))
	}
	t, err := assess.Read(ctx, paths, options)
	if err != nil {
		return nil, err
	}
	return &Table{t}, nil
}

// An Exercise is a column of the table.
type Exercise struct {
	Name     string // that of a function of package practice, or a problem's id
	Notebook string // that sets it; empty if that is not known
}

// Exercises returns them in the order of their notebooks.
func (t *Table) Exercises() (all []Exercise) {
	for _, e := range t.table.Exercises {
		all = append(all, Exercise{e.Name, e.Notebook})
	}
	return all
}

// A State is how an exercise stands.
type State string

// The states.
const (
	Passed      = State(assess.Passed)
	Written     = State(assess.Written)    // it is answered in words, which only a teacher can mark
	Unfinished  = State(assess.Unfinished) // some answers are right, and the others are empty or not run
	Failed      = State(assess.Failed)
	NotStarted  = State(assess.NotStarted) // it was run, with nothing filled in
	NotRun      = State(assess.NotRun)
	Missing     = State(assess.Missing) // the notebook lacks it
	Unreadable  = State(assess.Unreadable)
	NotHandedIn = State(assess.NotHandedIn)
)

// A Row is one student. Without a roster, its Name is what the paths of its files say.
type Row struct {
	gen.Student
	Files     []string
	States    []State // one for each of the Exercises
	Unmatched bool    // there is a roster, and this is nobody in it
}

// Rows returns those of the roster, and then the others.
func (t *Table) Rows() (rows []Row) {
	for _, r := range t.table.Rows {
		row := Row{Student: gen.Student(r.Student), Unmatched: r.Unmatched}
		for _, nb := range r.Notebooks {
			row.Files = append(row.Files, nb.Path)
		}
		for _, result := range r.Results {
			row.States = append(row.States, State(result.State))
		}
		rows = append(rows, row)
	}
	return rows
}

// Notices returns what a teacher should know: the files that cannot be read, matched or told apart.
func (t *Table) Notices() (notices []string) {
	for _, notice := range t.table.Notices {
		notices = append(notices, handin.OneLine(notice))
	}
	return notices
}

// String returns the table for a terminal.
func (t *Table) String() string { return t.table.Text() }

// SaveOptions say who hears about the files.
type SaveOptions struct{ Warn func(message string) }

// Save writes assess.csv and assess.xlsx into dir, and returns their paths. A file that was changed by hand is kept under another name.
func (t *Table) Save(dir string, o SaveOptions) ([]string, error) {
	paths, warnings, err := t.table.Save(dir)
	for _, warning := range warnings {
		if o.Warn != nil {
			o.Warn(warning)
		}
	}
	return paths, err
}

// Package assess tabulates the exercises that handed-in notebooks have passed, from the outputs
// that are saved in them. It runs nothing. The rules are in docs/term.md.
package assess

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/intake/identity"
	"example.com/dotcross/gen/internal/quiz"
)

// Caveat goes with every table of results.
const Caveat = "These results are self-reported: they are read from the outputs saved in each notebook, which a student can edit. No code was run."

// maxExercises keeps the table within what a spreadsheet, and a person, can take.
const maxExercises = 500

// Options say who was to hand in, and what.
type Options struct {
	Students  []quiz.Student
	Originals []string // the paths of the teacher's own notebooks, as they were handed out
}

// A Table is the results of a class.
type Table struct {
	Exercises []Exercise
	Rows      []*Row
	Notices   []string
}

// An Exercise is a column of the table.
type Exercise struct {
	Name     string // that of a function of package practice, or a problem's id
	Notebook string // that sets it; empty if that is not known

	original *original
	answers  []string
}

// A Row is one student, or one file if nothing says whose it is.
type Row struct {
	quiz.Student
	Notebooks []*Notebook
	Results   []Result // one for each exercise: the best of the notebooks'
	Unmatched bool     // there is a roster, and this is nobody in it
}

// Passed returns how many exercises the row has passed.
func (r *Row) Passed() (n int) {
	for _, result := range r.Results {
		if result.State == Passed {
			n++
		}
	}
	return n
}

// Who names the row.
func (r *Row) Who() string { return strings.Join(strings.Fields(r.ID+" "+r.Name), " ") }

// A Notebook is one file that was handed in.
type Notebook struct {
	Path    string
	Results []Result // of the exercises that it has or should have, which may be in no column
	Fault   error    // why it cannot be read

	file     *file
	original *original
	owner    owner
}

// Read tabulates the notebooks in some folders, zips and files.
func Read(ctx context.Context, paths []string, o Options) (*Table, error) {
	known, err := originals(ctx, o.Originals)
	if err != nil {
		return nil, err
	}
	found, err := collect(ctx, paths)
	if err != nil {
		return nil, err
	}
	if len(found.notebooks) == 0 {
		return nil, fmt.Errorf("there is no .ipynb file in %s; name the folder or the zip that holds the notebooks", strings.Join(paths, ", "))
	}
	if !slices.ContainsFunc(found.notebooks, func(f *file) bool { return f.fault == nil }) {
		return nil, fmt.Errorf("no notebook can be read (files: %d). The first: %w", len(found.notebooks), found.notebooks[0].fault)
	}
	t, notebooks := &Table{}, identify(found.notebooks, known)
	if err := t.addExercises(notebooks, known); err != nil {
		return nil, err
	}
	t.addRows(notebooks, o.Students)
	for _, r := range t.Rows {
		t.judge(r)
	}
	t.noteFiles(notebooks, found.others)
	return t, nil
}

func (t *Table) notice(format string, args ...any) {
	t.Notices = append(t.Notices, fmt.Sprintf(format, args...))
}

// identify finds each file's original, and what its path says of its owner. The folders that hold them all say nothing.
func identify(files []*file, known []*original) (notebooks []*Notebook) {
	slices.SortStableFunc(files, func(a, b *file) int { return identity.Compare(a.name, b.name) })
	common := strings.Split(files[0].within, "/")
	for _, f := range files {
		names, n := strings.Split(f.within, "/"), 0
		for n < min(len(common), len(names)-1) && names[n] == common[n] && !ownerOf(names[n:n+1], nil).sure {
			n++
		}
		common = common[:n]
	}
	for _, f := range files {
		nb := &Notebook{Path: f.name, Fault: f.fault, file: f}
		names := strings.Split(f.within, "/")
		if nb.owner = ownerOf(names[len(common):], known); nb.owner.label == "" { // only one student has handed in
			nb.owner = ownerOf(names, known)
		} else {
			above := ownerOf(common, known).parts // which may still name a class, or the only student
			for i := range above {
				above[i].notSeat = len(files) > 1
			}
			nb.owner.parts = append(above, nb.owner.parts...)
		}
		if f.work != nil {
			nb.original = originalOf(f.work, known)
		} else if i := slices.IndexFunc(known, func(o *original) bool { return strings.Contains(names[len(names)-1], o.name) }); i >= 0 {
			nb.original = known[i]
		}
		if nb.original != nil {
			nb.owner.passOverLessonNumber(nb.original.name)
		}
		notebooks = append(notebooks, nb)
	}
	return notebooks
}

// addExercises makes a column of each exercise of the originals that were set or handed in, and then
// of those that the other notebooks have. One that a few students added to a lesson for themselves gets none.
func (t *Table) addExercises(notebooks []*Notebook, known []*original) error {
	places := map[string]int{}
	add := func(w *work, name string, o *original) {
		if _, has := places[name]; !has {
			places[name], t.Exercises = len(t.Exercises), append(t.Exercises, Exercise{Name: name, original: o, answers: w.answers(name)})
			if o != nil {
				t.Exercises[places[name]].Notebook = o.name
			}
		}
	}
	copies, adders := map[*original]int{}, map[*original]map[string]int{}
	read := slices.DeleteFunc(slices.Clone(notebooks), func(nb *Notebook) bool { return nb.Fault != nil })
	for _, nb := range read {
		if copies[nb.original]++; adders[nb.original] == nil {
			adders[nb.original] = map[string]int{}
		}
		for _, name := range nb.file.work.exercises() {
			adders[nb.original][name]++
		}
	}
	for _, o := range known {
		if asked := o.asked(); o.set || copies[o] > 0 {
			for _, name := range asked.exercises() {
				add(asked, name, o)
			}
		}
	}
	for _, nb := range read {
		for _, name := range nb.file.work.exercises() {
			o := nb.original
			if o == nil || !o.set && len(o.answers(name)) == 0 && adders[o][name] > 1 && 2*adders[o][name] > copies[o] {
				add(nb.file.work, name, o)
			}
			if len(t.Exercises) > maxExercises {
				return fmt.Errorf("%s: with this notebook there are over %d different exercises; name fewer notebooks at a time", nb.Path, maxExercises)
			}
		}
	}
	// Without an original, an exercise asks for every answer that most of the notebooks which have it check.
	for i, e := range t.Exercises {
		if e.original == nil || len(e.original.answers(e.Name)) == 0 {
			t.Exercises[i].answers = commonAnswers(read, e.Name)
		}
	}
	return nil
}

func commonAnswers(notebooks []*Notebook, exercise string) (answers []string) {
	counts, having := map[string]int{}, 0
	for _, nb := range notebooks {
		own := nb.file.work.answers(exercise)
		having += min(1, len(own))
		for _, answer := range own {
			if counts[answer]++; counts[answer] == 1 {
				answers = append(answers, answer)
			}
		}
	}
	if common := slices.DeleteFunc(slices.Clone(answers), func(answer string) bool { return 2*counts[answer] < having }); len(common) > 0 {
		return common
	}
	return answers
}

// judge fills in the results of a row and of its notebooks.
func (t *Table) judge(r *Row) {
	for _, e := range t.Exercises {
		best := Result{Exercise: e.Name, State: NotHandedIn}
		for _, nb := range r.Notebooks {
			own := Result{Exercise: e.Name, State: Unreadable}
			if nb.Fault == nil {
				own = nb.file.work.result(e.Name, e.answers, cmp.Or(nb.original, e.original))
			}
			switch {
			case own.State == Missing && nb.original != e.original, own.State == Unreadable && nb.original != nil && nb.original != e.original:
				continue // it is another notebook's
			case nb.Fault == nil:
				nb.Results = append(nb.Results, own)
			}
			if compareStates(own.State, best.State) < 0 {
				best = own
			}
		}
		r.Results = append(r.Results, best)
	}
	for _, nb := range r.Notebooks {
		if nb.Fault != nil {
			continue
		}
		for _, name := range nb.file.work.exercises() {
			if !slices.ContainsFunc(t.Exercises, func(e Exercise) bool { return e.Name == name }) && len(nb.Results) < maxExercises {
				if extra := nb.file.work.result(name, nb.file.work.answers(name), nb.original); extra.State != Missing {
					extra.Detail = strings.TrimSuffix("added by the student; "+extra.Detail, "; ")
					nb.Results = append(nb.Results, extra)
				}
			}
		}
	}
}

// noteFiles tells of the files that cannot be read, are of no known original, or are no notebooks.
func (t *Table) noteFiles(notebooks []*Notebook, others []string) {
	const most = 5
	var unknown, empty []string
	for _, nb := range notebooks {
		switch {
		case nb.Fault != nil:
			t.notice("%v", nb.Fault)
		case nb.original != nil:
		case len(nb.file.work.checks) == 0:
			empty = append(empty, nb.Path)
		default:
			unknown = append(unknown, nb.Path)
		}
	}
	for _, list := range []struct {
		text  string
		paths []string
	}{
		{"these are no built-in lesson, so a worked example in them counts as passed, and so does a problem whose other answers nobody checks; name the notebook that you handed out with --original", unknown},
		{"these notebooks have no exercise", empty},
		{"these are no notebooks, and are passed over", others},
	} {
		if len(list.paths) > 0 {
			t.notice("%s (%d of them: %s)", list.text, len(list.paths), diagnostic.FirstFew(list.paths, most))
		}
	}
}

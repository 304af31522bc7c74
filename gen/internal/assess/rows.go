package assess

import (
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/quiz"
)

// addRows gives a row to each student of the roster, and then to each other owner. Only a roster or an
// LMS can show that two different copies of one notebook are one student's; otherwise each has its own row.
func (t *Table) addRows(notebooks []*Notebook, students []quiz.Student) {
	for _, s := range students {
		t.Rows = append(t.Rows, &Row{Student: s})
	}
	roster, byKey := newRosterIndex(students), map[string][]*Notebook{}
	var keys []string
	for _, nb := range notebooks {
		found := roster.find(nb.owner)
		if len(found) == 1 {
			t.Rows[found[0]].Notebooks = append(t.Rows[found[0]].Notebooks, nb)
			continue
		}
		if len(found) > 1 {
			var names []string
			for _, i := range found {
				names = append(names, t.Rows[i].Who())
			}
			t.notice("%s could be that of %s, so it has a row of its own; put it in a folder that is named with the student's id and name", nb.Path, diagnostic.FirstFew(names, 4))
		} else if len(students) > 0 {
			t.notice("%s has no id or name of the roster in its path, so it has a row of its own; put it in a folder that is named with the student's id", nb.Path)
		}
		if byKey[nb.owner.key] == nil {
			keys = append(keys, nb.owner.key)
		}
		byKey[nb.owner.key] = append(byKey[nb.owner.key], nb)
	}
	for _, key := range keys {
		own := byKey[key]
		if o := own[0].owner; o.sure || o.label != "" && len(differentCopies(own)) == 0 {
			t.Rows = append(t.Rows, &Row{Student: quiz.Student{Name: o.label}, Notebooks: own, Unmatched: len(students) > 0})
			continue
		}
		for _, nb := range own {
			t.Rows = append(t.Rows, &Row{Student: quiz.Student{Name: nb.file.within}, Notebooks: []*Notebook{nb}, Unmatched: len(students) > 0})
		}
	}
	for _, r := range t.Rows {
		t.dropDuplicates(r)
	}
	t.noteSharedFiles()
}

// differentCopies returns the paths of the notebooks that have an exercise in common with another, and not the same bytes.
func differentCopies(notebooks []*Notebook) (paths []string) {
	for _, nb := range notebooks {
		if slices.ContainsFunc(notebooks, func(other *Notebook) bool {
			if nb.Fault != nil || other.Fault != nil || other.file.digest == nb.file.digest {
				return false
			}
			return slices.ContainsFunc(nb.file.work.exercises(), func(name string) bool { return len(other.file.work.answers(name)) > 0 })
		}) {
			paths = append(paths, nb.Path)
		}
	}
	return paths
}

func (t *Table) dropDuplicates(r *Row) {
	seen := map[digest]bool{}
	r.Notebooks = slices.DeleteFunc(r.Notebooks, func(nb *Notebook) bool {
		again := seen[nb.file.digest] && nb.Fault == nil
		seen[nb.file.digest] = true
		return again
	})
	if paths := differentCopies(r.Notebooks); len(paths) > 0 {
		t.notice("%s has handed in a notebook more than once, and the best result of each exercise counts: %s", r.Who(), strings.Join(paths, ", "))
	}
}

// noteSharedFiles tells of a file with some pass in it that is in several rows.
func (t *Table) noteSharedFiles() {
	paths := map[digest][]string{}
	var order []digest
	for _, r := range t.Rows {
		for _, nb := range r.Notebooks {
			if nb.Fault == nil && slices.ContainsFunc(nb.file.work.checks, func(c check) bool { return c.state == Passed && !nb.original.isExample(c) }) {
				if paths[nb.file.digest] = append(paths[nb.file.digest], nb.Path); len(paths[nb.file.digest]) == 2 {
					order = append(order, nb.file.digest)
				}
			}
		}
	}
	for _, d := range order {
		t.notice("these are the very same file, and each counts in its own row: %s", diagnostic.FirstFew(paths[d], 10))
	}
}

package assess

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"example.com/dotcross/internal/course"
	"example.com/dotcross/internal/courselang"
)

// An original is a notebook as it was handed out: a built-in lesson, or one of the teacher's.
type original struct {
	*work
	name string // of its file, without .ipynb
	set  bool   // the teacher named it, so everybody is to hand it in
}

// originals returns the notebooks in the teacher's paths, and then the built-in lessons.
func originals(ctx context.Context, paths []string) (all []*original, err error) {
	for _, named := range paths {
		files, err := collect(ctx, []string{named})
		if err != nil {
			return nil, err
		}
		for _, f := range files.notebooks {
			if f.fault != nil {
				return nil, f.fault
			}
			all = append(all, &original{f.work, stem(f.name), true})
		}
		if len(files.notebooks) == 0 {
			return nil, fmt.Errorf("%s holds no .ipynb file; name the notebook that you handed out", named)
		}
	}
	builtIn, err := lessons()
	return append(all, builtIn...), err
}

var lessons = sync.OnceValues(func() (all []*original, err error) {
	for _, name := range course.Shipped().Names() {
		lesson, err := course.Shipped().Lesson(name, courselang.English)
		if err != nil {
			return nil, err
		}
		all = append(all, &original{readWork(lesson), stem(name), false})
	}
	return all, nil
})

func stem(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }

// originalOf returns the original with which a work has most cells in common, if that is
// at least a fifth of the original's. Of two that are as close, the teacher's wins.
func originalOf(w *work, all []*original) (closest *original) {
	has, most := map[string]bool{}, 0
	for _, fingerprint := range w.fingerprints {
		has[fingerprint] = true
	}
	for _, o := range all {
		shared := 0
		for _, fingerprint := range o.fingerprints {
			if has[fingerprint] {
				shared++
			}
		}
		// A program may give every cell a new id, and then only the code is left to go by.
		if shared > most && 5*shared >= len(o.fingerprints) {
			closest, most = o, shared
		}
	}
	return closest
}

// isExample reports whether a check is one that the original has already answered. If it also asks that
// of the student, only the example's own cell is one.
func (o *original) isExample(c check) bool {
	if o == nil {
		return false
	}
	asked := slices.ContainsFunc(o.checks, func(own check) bool { return own.target == c.target && !own.answered() })
	return slices.ContainsFunc(o.checks, func(own check) bool {
		return own.target == c.target && own.answered() && (!asked || own.cell == c.cell)
	})
}

// answered reports whether a check of an original is a worked example: by its output or, if it has not been run, by its having an answer.
func (c check) answered() bool {
	return c.state == Passed || c.state == Written || c.filled && c.state == NotRun
}

// isUntouched reports whether a trial's cell still has the unfinished function that the original gives it.
func (o *original) isUntouched(c check) bool {
	return o != nil && c.answer == "" && c.setup != digestOf(nil) && slices.ContainsFunc(o.checks, func(own check) bool {
		return own.cell == c.cell && own.state == NotStarted
	})
}

// asked returns what the original leaves for a student to do.
func (o *original) asked() *work {
	return &work{checks: slices.DeleteFunc(slices.Clone(o.checks), check.answered)}
}

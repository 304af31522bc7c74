// Package scan reads written papers from a copier or a phone into their quiz's folder, ready for the marking desk.
// Nothing leaves the machine. It is apart from package gen, so that nothing else links PDFium.
//
// To read PDF, a program that imports this package starts copies of itself, which never reach its main function.
// They may run the init functions of its packages that do not import this one.
package scan

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"sync/atomic"

	"example.com/dotcross/gen/internal/folder"
	"example.com/dotcross/gen/internal/intake/scanfile"
	"example.com/dotcross/gen/internal/intake/stack"
	"example.com/dotcross/internal/atomicfile"
	"example.com/dotcross/internal/parallel"
)

// Options are the choices for [Read]. The zero value is ready to use.
type Options struct {
	// Progress is told how many of the pages are done, from 0 to all.
	Progress func(done, total int)
}

// Read adds the pages of PDF, JPEG, PNG and TIFF files to the quiz in dir, and reports on its whole stack.
// A name may also be a folder, or have wildcards. A file that was read before adds nothing. With no files, it only reports.
//
// A file that cannot be read is among the report's Faults, and the others are still read.
// Each page is stored as it is done, so an error or a cancelled context loses none before it.
func Read(ctx context.Context, dir string, files []string, options Options) (*Report, error) {
	r, err := openReader(dir)
	if err != nil {
		return nil, err
	}
	defer r.pdf.Close()
	report := &Report{}
	if len(files) > 0 {
		ctx, unlock, err := r.lock(ctx)
		if err != nil {
			return nil, err
		}
		defer unlock()
		b := batch{reader: r, report: report}
		if err := b.read(ctx, files, options); err != nil {
			return nil, err
		}
	}
	if err := report.describe(r); err != nil {
		return nil, err
	}
	return report, nil
}

// lock keeps other commands out of the folder, and opens the stack for writing.
func (r *reader) lock(ctx context.Context) (context.Context, func(), error) {
	ctx, unlock, err := folder.Lock(ctx, r.dir, nil)
	if err != nil {
		return nil, nil, err
	}
	atomicfile.RemoveLeftovers(filepath.Join(r.dir, stack.Folder))
	if r.stack, err = stack.Open(r.dir); err != nil {
		unlock()
		return nil, nil, err
	}
	return ctx, unlock, nil
}

// A batch is the files of one call to Read.
type batch struct {
	*reader
	report *Report
	jobs   []job
}

// A job is one page of a file.
type job struct {
	file     *source
	index    int
	replaces string // the id of the page, if it was read before and not identified
}

type source struct {
	*scanfile.File
	slow    atomic.Int32 // how many of its pages were given up
	faulted bool
}

// After so many pages that hang, the rest of a file is not tried.
const mostSlowPages = 2

func (b *batch) read(ctx context.Context, names []string, options Options) error {
	if err := b.plan(ctx, names); err != nil {
		return err
	}
	progress := func(done int) {
		if options.Progress != nil && len(b.jobs) > 0 {
			options.Progress(done, len(b.jobs))
		}
	}
	progress(0)
	// One more than the cores keeps them busy while a page is stored. Each page under way takes about 100 MB.
	workers := min(runtime.GOMAXPROCS(0), 4) + 1
	return parallel.AtMost(ctx, workers, len(b.jobs), func(i int) (outcome, error) {
		return b.work(ctx, b.jobs[i])
	}, func(i int, o outcome) error {
		defer progress(i + 1)
		return b.store(b.jobs[i], o)
	})
}

// plan opens the files, and lists those of their pages that are not yet identified.
func (b *batch) plan(ctx context.Context, names []string) error {
	type place struct {
		digest string
		inFile int
	}
	known, planned := map[place]stack.Page{}, map[string]bool{}
	for _, page := range b.stack.Pages {
		known[place{page.Digest, page.InFile}] = page
	}
	for _, path := range b.expand(names) {
		if err := ctx.Err(); err != nil {
			return err
		}
		if b.isKeyOrFeedback(path) {
			b.refuse(path, "is this quiz's keys or feedback; name the scans of the written papers")
			continue
		}
		if b.isBlankPapers(path) {
			b.report.Unwritten = append(b.report.Unwritten, path)
		}
		file, err := scanfile.Open(ctx, path, &b.pdf)
		if fault, ok := errors.AsType[*scanfile.Fault](err); ok {
			b.refuse(path, fault.Text)
			continue
		} else if err != nil {
			return err
		}
		if _, whole := known[place{file.Digest, file.Pages}]; whole || planned[file.Digest] {
			b.report.ReadBefore = append(b.report.ReadBefore, path)
		}
		if planned[file.Digest] {
			continue
		}
		planned[file.Digest] = true
		from := &source{File: file}
		for i := range file.Pages {
			if old := known[place{file.Digest, i + 1}]; old.Status != stack.Found && old.Status != stack.Blank {
				b.jobs = append(b.jobs, job{from, i, old.ID})
			}
		}
	}
	return nil
}

func (b *batch) refuse(path, why string) {
	b.report.Faults = append(b.report.Faults, Fault{path, why})
}

func (b *batch) work(ctx context.Context, j job) (outcome, error) {
	if j.file.slow.Load() >= mostSlowPages {
		return outcome{fileFault: fmt.Sprintf("has pages that take too long to read, so it was given up at page %d; scan the rest again", j.index+1)}, nil
	}
	picture, err := j.file.Page(ctx, j.index)
	fault, ok := errors.AsType[*scanfile.Fault](err)
	switch {
	case ok && j.file.Pages == 1:
		return outcome{fileFault: fault.Text}, nil
	case ok:
		if fault.Slow {
			j.file.slow.Add(1)
		}
		return outcome{page: stack.Page{Status: stack.Unreadable, Why: "it " + fault.Text}}, nil
	case err != nil:
		return outcome{}, err
	}
	return b.identify(ctx, picture)
}

func (b *batch) store(j job, o outcome) error {
	switch {
	case o.fileFault != "":
		if !j.file.faulted {
			b.refuse(j.file.Path, o.fileFault)
		}
		j.file.faulted = true
		return nil
	case j.replaces != "" && o.page.Status != stack.Found:
		return nil
	}
	o.page.File, o.page.Digest, o.page.InFile = filepath.Base(j.file.Path), j.file.Digest, j.index+1
	if _, err := b.stack.Replace(j.replaces, o.page, o.pictures); err != nil {
		return err
	}
	b.report.Added++
	return nil
}

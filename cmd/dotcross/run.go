package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/dotcross/internal/atomicfile"
	"example.com/dotcross/internal/course"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/kernel/kernelspec"
	"example.com/dotcross/internal/notebook"
	"example.com/dotcross/internal/notebook/page"
)

const defaultRunFolder = "out"

type runCommand struct {
	Notebooks []string `arg:"" name:"notebook" help:"Notebook files or folders of them; a built-in lesson's number or name; or course, for every lesson."`
	Out       string   `short:"o" placeholder:"DIR" help:"Folder to write to (default: out)."`
	Format    []string `enum:"html,ipynb" default:"html" help:"What to write: html, ipynb or both, parted by a comma."`
	Lang      *string  `enum:"${languages}" placeholder:"${language}" help:"Language of the course's prose and of its exercises' feedback."`
	Engine    *engine  `enum:"live,compiled" placeholder:"live|compiled" help:"What runs the cells (default: live for a notebook of the live kernel, else compiled, which needs Go)."`
	KeepGoing bool     `help:"If a notebook fails, go on: write those that ran, and list the rest."`
}

// A notebookFile is a notebook and where it came from.
type notebookFile struct {
	page.Source
	path    string
	builtIn bool // path is then only a name
	engine  engine
	fault   error // why it could not be read or run
}

func (*runCommand) Help() string {
	return `Examples:

    dotcross run 04 --lang ja
    dotcross run course -o site
    dotcross run my-work.ipynb --format html,ipynb
    dotcross run handed-in --keep-going
    dotcross run heavy-loops.ipynb --engine compiled

For copies to work in, run "dotcross lab". The built-in lessons are:

    ` + strings.Join(lessonNames(), "\n    ")
}

func (c *runCommand) Run(ctx context.Context, con console) error {
	files, err := c.load()
	if err != nil {
		return err
	}
	if err := c.chooseEngines(files, con.err); err != nil {
		return err
	}
	var ran []notebookFile
	var failed []string
	for _, f := range files {
		if f.fault == nil {
			fmt.Fprintln(con.err, "Running", f.path)
			if err := f.run(ctx); err != nil {
				f.fault = fmt.Errorf("%s: %w", f.path, err)
			}
		}
		switch {
		case f.fault == nil:
			ran = append(ran, f)
		case !c.KeepGoing || ctx.Err() != nil:
			return f.fault
		default:
			fmt.Fprintln(con.err, f.fault)
			failed = append(failed, f.path+c.earlierCopies(f))
		}
	}
	var batch atomicfile.Batch
	defer batch.Discard()
	if err := c.stage(&batch, ran, len(files) > 1, con.err); err != nil {
		return err
	}
	paths, err := batch.Commit()
	for _, path := range paths {
		fmt.Fprintln(con.out, path)
	}
	if err == nil && failed != nil {
		return fmt.Errorf("%d of %d notebooks failed, and nothing was written for them:\n  %s", len(failed), len(files), strings.Join(failed, "\n  "))
	}
	return err
}

// chooseEngines gives each notebook the engine of its kernel, unless --engine names one.
// In a build with no live engine the compiled one takes its place, unless live was asked for.
func (c *runCommand) chooseEngines(files []notebookFile, messages io.Writer) error {
	missing, replaced := checkLive(), false
	if c.Engine != nil && *c.Engine == liveEngine && missing != nil {
		return fmt.Errorf("--engine live: %w", missing)
	}
	for i := range files {
		switch f := &files[i]; {
		case c.Engine != nil:
			f.engine = *c.Engine
		case f.fault != nil || f.Notebook.KernelName() != string(kernelspec.Live):
			f.engine = compiledEngine
		case missing != nil:
			f.engine, replaced = compiledEngine, true
		default:
			f.engine = liveEngine
		}
	}
	if replaced {
		fmt.Fprintf(messages, "warning: %v\nThe compiled engine runs in its place. It needs Go, and keeps no values from cell to cell.\n", missing)
	}
	return nil
}

// earlierCopies names what an earlier run wrote for a notebook that has now failed, since it could pass for new.
func (c *runCommand) earlierCopies(f notebookFile) (note string) {
	for _, format := range c.Format {
		target := c.target(nameOf(f.path), format)
		if _, err := os.Stat(target); err == nil && !isSameFile(target, f.path) {
			note += " (" + target + " is from an earlier run)"
		}
	}
	return note
}

func nameOf(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

func (c *runCommand) target(name, format string) string {
	return filepath.Join(cmp.Or(c.Out, defaultRunFolder), name+"."+format)
}

// load reads every notebook, and finds what faults it can before any has run.
func (c *runCommand) load() ([]notebookFile, error) {
	files, err := notebookFiles(c.Notebooks)
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(cmp.Or(c.Out, defaultRunFolder)); err == nil && !info.IsDir() {
		return nil, usageError{fmt.Errorf("%s is a file; name a folder with -o", cmp.Or(c.Out, defaultRunFolder))}
	}
	taken := map[string]string{} // by name in lower case, as Windows and macOS compare them
	if len(files) > 1 && slices.Contains(c.Format, "html") {
		taken[page.IndexName] = "the index"
	}
	for i := range files {
		f, path := &files[i], files[i].path
		if f.fault = f.read(c.Lang); f.fault != nil && c.KeepGoing {
			continue
		} else if f.fault != nil {
			return nil, f.fault
		}
		if other, ok := taken[strings.ToLower(f.Name)]; ok {
			return nil, usageError{fmt.Errorf("%s and %s would be written under one name; rename the notebook, or run it by itself", other, path)}
		}
		taken[strings.ToLower(f.Name)] = path
		if c.Out == "" && slices.Contains(c.Format, "ipynb") && isSameFile(path, c.target(f.Name, "ipynb")) {
			return nil, usageError{fmt.Errorf("%s would be overwritten; add -o %s if you mean that, or name another folder", path, defaultRunFolder)}
		}
	}
	return files, nil
}

// read fills in the notebook of f, and its language, which is the one asked for if that is not nil.
func (f *notebookFile) read(asked *string) error {
	path := f.path
	if f.builtIn {
		return f.readLesson(asked)
	}
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf(`%s: there is no such file or lesson; "dotcross run --help" lists the built-in lessons`, path)
	}
	nb, err := notebook.ReadFile(path)
	if err != nil {
		return err
	}
	if language := nb.KernelLanguage(); language != "" && language != "go" {
		return fmt.Errorf("%s: this is a %s notebook, and dotcross runs only Go; run it with jupyter nbconvert --execute", path, language)
	}
	dir, file := filepath.Dir(path), filepath.Base(path)
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	f.Source = page.Source{Name: nameOf(path), Notebook: nb, Dir: absolute, Files: os.DirFS(dir)}
	if asked != nil {
		f.Lang = *asked
		return course.Shipped().Translate(nb, file, f.Lang)
	}
	recorded, _ := courselang.Parse(nb.Lang())
	ofFolder, _ := courselang.OfFolder(dir)
	ofUser, _ := courselang.Parse(os.Getenv(courselang.Env))
	f.Lang = cmp.Or(ofUser, recorded, ofFolder, courselang.English)
	return nil
}

// notebookFiles expands lessons' names, folders, and the patterns that Windows leaves to programs.
func notebookFiles(args []string) ([]notebookFile, error) {
	var files []notebookFile
	for _, arg := range args {
		if lessons := builtInLessons(arg); lessons != nil {
			files = append(files, lessons...)
			continue
		}
		found := []string{arg}
		if entries, err := os.ReadDir(arg); err == nil {
			found = nil
			for _, e := range entries {
				if strings.EqualFold(filepath.Ext(e.Name()), ".ipynb") && !e.IsDir() && e.Name()[0] != '.' {
					found = append(found, filepath.Join(arg, e.Name()))
				}
			}
			if found == nil {
				return nil, fmt.Errorf("%s: the folder holds no .ipynb file; name the folder that has the notebooks", arg)
			}
		} else if _, err := os.Stat(arg); err != nil {
			if matches, _ := filepath.Glob(arg); matches != nil { // a bad pattern is reported as a missing file
				found = matches
			}
		}
		for _, path := range found {
			files = append(files, notebookFile{path: path})
		}
	}
	return files, nil
}

func isSameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// run runs the notebook in a fresh session, in its own folder and language.
func (f notebookFile) run(ctx context.Context) error {
	// Cells inherit our environment. The user's own setting is put back for the next notebook.
	defer os.Setenv(courselang.Env, os.Getenv(courselang.Env)) //nolint:errcheck // it has just worked
	if err := os.Setenv(courselang.Env, f.Lang); err != nil {
		return err
	}
	dir := filepath.Dir(f.path)
	if f.builtIn { // what its cells write must not land on the user's files
		var err error
		if dir, err = os.MkdirTemp("", "dotcross-lesson-"); err != nil {
			return err
		}
		defer os.RemoveAll(dir) //nolint:errcheck // only a temporary folder
	}
	session, err := f.engine.newSession(ctx, dir)
	if err != nil {
		return err
	}
	return errors.Join(f.Notebook.Run(ctx, session), session.Close())
}

// stage adds the files of the notebooks that ran, with an index if several were asked for.
func (c *runCommand) stage(batch *atomicfile.Batch, files []notebookFile, several bool, messages io.Writer) error {
	var sources []page.Source
	for _, f := range files {
		if slices.Contains(c.Format, "ipynb") {
			if err := batch.AddBytes(c.target(f.Name, "ipynb"), f.Notebook.Bytes()); err != nil {
				return err
			}
		}
		if slices.Contains(c.Format, "html") {
			sources = append(sources, f.Source)
		}
	}
	pages := page.Render(sources)
	for i, p := range pages {
		for _, warning := range p.Warnings {
			fmt.Fprintf(messages, "warning: %s: %s\n", files[i].path, warning)
		}
		if err := batch.Add(c.target(files[i].Name, "html"), p.Write); err != nil {
			return err
		}
	}
	if !several || len(pages) == 0 {
		return nil
	}
	return batch.Add(c.target(page.IndexName, "html"), func(w io.Writer) error { return page.WriteIndex(w, pages) })
}

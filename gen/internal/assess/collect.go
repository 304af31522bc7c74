package assess

import (
	"archive/zip"
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/intake/handin"
	"example.com/dotcross/internal/notebook"
	"example.com/dotcross/internal/spreadsheet"
)

// Limits on what one run reads. Past the first two a file is listed, and past the others the run stops.
const (
	maxFileBytes  = 50 << 20
	maxZipDepth   = 2 // a student's zip in the school's
	maxFiles      = 20_000
	maxTotalBytes = 4 << 30
)

var errTooMuch = fmt.Errorf("there are over %d files, or %d GB of notebooks, to read; name only the hand-ins, or a part of them at a time", maxFiles, maxTotalBytes>>30)

// A file is a notebook that was found, or something that should have been one.
type file struct {
	name   string // with slashes, and through any zip as if that were a folder
	within string // the end of name, below the path that was named
	digest digest
	work   *work
	fault  error // why there is no work
}

// A collection is all that some paths hold.
type collection struct {
	notebooks []*file
	others    []string // the names of the files that are no notebooks

	ctx   context.Context
	root  string
	files int
	bytes int64
}

// collect reads the notebooks in some files, folders and zips. It fails only if a path itself cannot be read, or there is too much.
func collect(ctx context.Context, paths []string) (*collection, error) {
	c := &collection{ctx: ctx}
	for _, named := range paths {
		named = strings.TrimSuffix(named, `"`) // PowerShell makes this of 'week 3\'
		matches := []string{named}
		if _, err := os.Stat(named); err != nil { // Windows leaves patterns to the program
			if matches, _ = filepath.Glob(named); matches == nil {
				return nil, fmt.Errorf("%s: there is no such folder or file; name the folder or the zip that holds the notebooks", named)
			}
		}
		for _, match := range matches {
			if c.root = filepath.ToSlash(filepath.Clean(match)); len(paths) > 1 || len(matches) > 1 {
				c.root = path.Dir(c.root) // each may be one student's
			}
			if err := c.walk(match); errors.Is(err, errTooMuch) {
				return nil, fmt.Errorf("%s: %w", match, err)
			} else if err != nil {
				return nil, err
			}
		}
	}
	return c, nil
}

// isLitter reports whether a file or folder is one that a system or an editor leaves behind, as Jupyter does its checkpoints.
func isLitter(name string) bool {
	return handin.IsLitter(name) || strings.HasSuffix(strings.ToLower(name), "-checkpoint.ipynb")
}

func (c *collection) walk(root string) error {
	if info, err := os.Stat(root); err == nil && !info.IsDir() {
		return c.diskFile(root)
	}
	var paths []string // all are counted before any is read
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil && name == ".":
			return fmt.Errorf("%s: cannot be read: %w; check the name and the folder", root, err)
		case err != nil:
			c.fault(filepath.ToSlash(filepath.Join(root, name)), cannotRead(err))
		case isLitter(entry.Name()) && name != "." && entry.IsDir():
			return fs.SkipDir
		case !isLitter(entry.Name()) && !entry.IsDir():
			if paths = append(paths, filepath.Join(root, name)); c.files+len(paths) > maxFiles {
				return errTooMuch
			}
		}
		return c.ctx.Err()
	})
	for i := 0; i < len(paths) && err == nil; i++ {
		err = c.diskFile(paths[i])
	}
	return err
}

// A kind is what a file's name says that it is.
type kind int

const (
	otherFile kind = iota
	notebookFile
	zipFile
)

func kindOf(name string) kind {
	switch name = strings.ToLower(path.Base(name)); {
	case strings.HasSuffix(name, ".zip"):
		return zipFile
	case strings.HasSuffix(name, ".ipynb"), strings.HasSuffix(name, ".ipynb.json"), strings.HasSuffix(name, ".ipynb.txt"): // as some browsers save one
		return notebookFile
	}
	return otherFile
}

func (c *collection) diskFile(diskPath string) error {
	name := filepath.ToSlash(filepath.Clean(diskPath))
	info, err := os.Stat(diskPath)
	if c.files++; kindOf(name) == otherFile || err == nil && !info.Mode().IsRegular() {
		c.others = append(c.others, name)
		return nil
	}
	f, err := os.Open(diskPath)
	if err != nil {
		c.fault(name, cannotRead(err))
		return nil
	}
	defer func() { _ = f.Close() }()
	if kindOf(name) == zipFile { // which may be large with films that are never unpacked
		return c.archive(name, f, info.Size(), 1)
	}
	return c.read(name, f, info.Size(), 0)
}

// read reads a notebook, or a zip that is within depth others.
func (c *collection) read(name string, r io.Reader, size int64, depth int) error {
	if size > maxFileBytes {
		c.fault(name, fmt.Sprintf("the file is over %d MB, and is not read; unpack it if it is a zip, or have the student clear its largest outputs", maxFileBytes>>20))
		return nil
	}
	if c.bytes += size; c.bytes > maxTotalBytes {
		return errTooMuch
	}
	data, err := io.ReadAll(io.LimitReader(r, maxFileBytes))
	switch {
	case err != nil:
		c.fault(name, cannotRead(err))
	case kindOf(name) == zipFile:
		return c.archive(name, bytes.NewReader(data), int64(len(data)), depth+1)
	default:
		f := c.add(name)
		f.digest = sha256.Sum256(data)
		nb, err := notebook.Parse(name, data)
		if f.fault = err; err == nil {
			f.work = readWork(nb)
		}
	}
	return c.ctx.Err()
}

func (c *collection) archive(name string, r io.ReaderAt, size int64, depth int) error {
	archive, err := zip.NewReader(r, size)
	switch {
	case err != nil && !errors.Is(err, zip.ErrInsecurePath): // nothing is written to disk
		c.fault(name, "the zip is damaged or not all there; download it again")
		return nil
	case depth > maxZipDepth:
		c.fault(name, "a zip within two others is not read; unpack it")
		return nil
	}
	declared := c.bytes // so that a zip bomb is refused unopened
	for _, f := range archive.File {
		if kindOf(f.Name) != otherFile && f.UncompressedSize64 <= maxFileBytes {
			declared += int64(f.UncompressedSize64)
		}
	}
	if c.files += len(archive.File); c.files > maxFiles || declared > maxTotalBytes {
		return errTooMuch
	}
	for _, f := range archive.File {
		if err := c.entry(name, f, depth); err != nil {
			return err
		}
	}
	return nil
}

func (c *collection) entry(archive string, f *zip.File, depth int) error {
	const encrypted = 1 // of the flags
	within := f.Name
	if text, err := spreadsheet.Text([]byte(within)); err == nil { // Windows zips names in the system's own encoding
		within = strings.TrimSuffix(text, "\n")
	}
	within = strings.ReplaceAll(strings.ToValidUTF8(within, "\ufffd"), `\`, "/")
	switch name := archive + "/" + within; {
	case strings.HasSuffix(within, "/") || slices.ContainsFunc(strings.Split(within, "/"), isLitter):
	case kindOf(name) == otherFile:
		c.others = append(c.others, name)
	case f.Flags&encrypted != 0:
		c.fault(name, "it is in a zip with a password; unpack that, and name the folder")
	default:
		r, err := f.Open()
		if err != nil {
			c.fault(name, cannotRead(err))
			return nil
		}
		defer func() { _ = r.Close() }()
		return c.read(name, r, int64(min(f.UncompressedSize64, maxFileBytes+1)), depth)
	}
	return nil
}

func (c *collection) add(name string) *file {
	f := &file{name: name, within: strings.TrimPrefix(name, c.root+"/")}
	if name == c.root {
		f.within = path.Base(name)
	}
	c.notebooks = append(c.notebooks, f)
	return f
}

func (c *collection) fault(name, text string) { c.add(name).fault = fmt.Errorf("%s: %s", name, text) }

func cannotRead(err error) string {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	}
	return fmt.Sprintf("cannot be read: %v; close any program that has it open, or download it again", err)
}

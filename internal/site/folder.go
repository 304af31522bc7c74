package site

import (
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/dotcross/internal/atomicfile"
	"example.com/dotcross/internal/loopback"
	"example.com/dotcross/internal/textfile"
)

// MaxFileSize is the most that one file may hold, in bytes, since some hosts take no more.
const MaxFileSize = 25_000_000

// listName is the file that lists the site's own files. The folder may hold others, such as homework or a repository.
const listName = "dotcross-site.txt"

// A Folder is a site on its way to the disk. It replaces the site that is there whole or not at all,
// and never touches a file that dotcross did not write. Defer Discard.
type Folder struct {
	dir          string
	batch        atomicfile.Batch
	earlier, now map[string]bool
	Bytes        int // in all the files added
}

// OpenFolder checks that a site can be written in dir.
func OpenFolder(dir string) (*Folder, error) {
	f := &Folder{dir: dir, earlier: map[string]bool{}, now: map[string]bool{}}
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is a file; name a folder with -o", dir)
	}
	list, err := os.ReadFile(f.path(listName))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for line := range strings.Lines(string(textfile.Decode(list))) {
		if name := strings.TrimRight(line, "\r\n"); filepath.IsLocal(name) {
			f.earlier[name] = true
		}
	}
	return f, f.checkFree(homePath)
}

func (f *Folder) path(name string) string { return filepath.Join(f.dir, filepath.FromSlash(name)) }

// checkFree refuses the place of a file that is not an earlier site's.
func (f *Folder) checkFree(name string) error {
	if _, err := os.Lstat(f.path(name)); err == nil && !f.earlier[name] && !f.isRenamed(name, f.earlier) {
		return fmt.Errorf(`%s was not written by "dotcross site", and would be replaced; move it, or name another folder with -o`, f.path(name))
	}
	return nil
}

// isRenamed reports whether one of the names is the same file in other letters, as it can be on Windows and macOS.
func (f *Folder) isRenamed(name string, names map[string]bool) bool {
	for other := range names {
		if strings.EqualFold(name, other) {
			a, errA := os.Stat(f.path(name))
			b, errB := os.Stat(f.path(other))
			return errA == nil && errB == nil && os.SameFile(a, b)
		}
	}
	return false
}

// Add stages a file, named by its slash path from the site's root.
func (f *Folder) Add(name string, data []byte) error {
	if len(data) > MaxFileSize {
		return fmt.Errorf("%s would hold %d MB, and some hosts take at most %d; make the notebook or its pictures smaller", f.path(name), len(data)/1e6, MaxFileSize/1_000_000)
	}
	if err := f.checkFree(name); err != nil {
		return err
	}
	f.now[name], f.Bytes = true, f.Bytes+len(data)
	return f.batch.AddBytes(f.path(name), data)
}

// Commit puts the files in place, and removes those that only the earlier site had.
func (f *Folder) Commit() error {
	// Until the end the list names both sites, so that a run that is cut off leaves nothing unclaimed.
	if err := f.writeList(f.earlier, f.now); err != nil {
		return err
	}
	if _, err := f.batch.Commit(); err != nil {
		return err
	}
	root, err := os.OpenRoot(f.dir)
	if err != nil {
		return err
	}
	defer root.Close() //nolint:errcheck // nothing is written through it
	for name := range f.earlier {
		if f.now[name] || f.isRenamed(name, f.now) {
			continue
		}
		if err := root.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("%w; it is no longer part of the site, so delete it from %s", err, f.dir)
		}
		for dir := path.Dir(name); dir != "." && root.Remove(dir) == nil; { // fails unless it is empty
			dir = path.Dir(dir)
		}
	}
	return f.writeList(f.now)
}

func (f *Folder) writeList(sets ...map[string]bool) error {
	var lines []string
	for _, names := range sets {
		for name := range names {
			lines = append(lines, name+"\n")
		}
	}
	slices.Sort(lines)
	return atomicfile.Write(f.path(listName), []byte(strings.Join(slices.Compact(lines), "")))
}

// Discard removes whatever has not been committed.
func (f *Folder) Discard() { f.batch.Discard() }

// Handler serves the site in dir to this machine alone.
func Handler(dir string) http.Handler {
	return loopback.Only("the site", http.FileServerFS(os.DirFS(dir)))
}

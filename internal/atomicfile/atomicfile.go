// Package atomicfile writes files whole or not at all.
package atomicfile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"syscall"
)

// A Batch is a set of files that appear together. Each is written under a
// temporary name beside its destination, and Commit renames them, so a fault
// or a full disk before then leaves every earlier file as it was.
// The zero Batch is ready to use. Defer Discard to clean up after a fault.
type Batch struct {
	staged []staged
	made   []string // folders, outermost first
}

type staged struct {
	temp, path string
	durable    bool
}

// tempName matches the names that files are staged under.
var tempName = regexp.MustCompile(`^\.[0-9a-f]{16}\.tmp$`)

// Add stages the file at path with what write produces, making its folder if
// need be. A file that it replaces keeps its permissions.
func (b *Batch) Add(path string, write func(io.Writer) error) error { return b.add(path, false, write) }

// AddDurable is AddBytes for a file that must outlast a loss of power: it is on
// the disk before it replaces the earlier one.
func (b *Batch) AddDurable(path string, data []byte) error { return b.add(path, true, writing(data)) }

// AddFolder makes a folder, which Discard removes again if it is still empty.
func (b *Batch) AddFolder(dir string) error {
	if err := b.makeFolder(dir); err != nil {
		return explain(dir, err)
	}
	return nil
}

func (b *Batch) add(path string, durable bool, write func(io.Writer) error) error {
	old, err := os.Stat(path)
	exists := err == nil
	if exists && old.IsDir() {
		return fmt.Errorf("cannot write %s: it is a folder; move it or choose another name", path)
	}
	dir := filepath.Dir(path)
	if err := b.makeFolder(dir); err != nil {
		return explain(path, err)
	}
	// Not os.CreateTemp, whose files do not get the permissions that the umask allows.
	f, err := os.OpenFile(filepath.Join(dir, fmt.Sprintf(".%016x.tmp", rand.Uint64())), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return explain(path, err)
	}
	if exists {
		_ = f.Chmod(old.Mode().Perm()) // some disks have no permissions
	}
	w := bufio.NewWriterSize(f, 64<<10)
	err = write(w)
	if diskErr := errors.Join(w.Flush(), syncIf(durable, f), f.Close()); diskErr != nil {
		err = explain(path, diskErr)
	}
	if err != nil {
		_ = os.Remove(f.Name())
		return err
	}
	b.staged = append(b.staged, staged{f.Name(), path, durable})
	return nil
}

func (b *Batch) makeFolder(dir string) error {
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || dir == filepath.Dir(dir) {
		return err
	}
	if err := b.makeFolder(filepath.Dir(dir)); err != nil {
		return err
	}
	b.made = append(b.made, dir)
	return os.MkdirAll(dir, 0o755)
}

// AddBytes stages the file at path with the given content.
func (b *Batch) AddBytes(path string, data []byte) error {
	return b.Add(path, writing(data))
}

func writing(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

// syncIf is f.Sync, less its fault on a disk that cannot sync.
func syncIf(durable bool, f *os.File) error {
	if !durable {
		return nil
	}
	if err := f.Sync(); !errors.Is(err, errors.ErrUnsupported) && !errors.Is(err, syscall.EINVAL) {
		return err
	}
	return nil
}

// SyncFolder makes a new name in dir last, on the systems that allow it.
func SyncFolder(dir string) {
	if f, err := os.Open(dir); err == nil {
		_ = errors.Join(f.Sync(), f.Close())
	}
}

// RemoveLeftovers removes the files that a program had staged in dir when it was
// killed. The caller must know that no other is writing there.
func RemoveLeftovers(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, e := range entries {
		if e.Type().IsRegular() && tempName.MatchString(e.Name()) {
			_ = os.Remove(filepath.Join(dir, e.Name()))
		}
	}
}

// Commit moves the staged files into place, in the order they were added, and
// returns their paths.
func (b *Batch) Commit() ([]string, error) {
	var paths []string
	for len(b.staged) > 0 {
		s := b.staged[0]
		if err := os.Rename(s.temp, s.path); err != nil {
			return paths, explain(s.path, err)
		}
		if s.durable {
			SyncFolder(filepath.Dir(s.path))
		}
		paths, b.staged = append(paths, s.path), b.staged[1:]
	}
	b.made = nil
	return paths, nil
}

// Discard removes whatever is staged and not committed, and the folders made for it.
func (b *Batch) Discard() {
	for _, s := range b.staged {
		_ = os.Remove(s.temp)
	}
	for _, dir := range slices.Backward(b.made) {
		_ = os.Remove(dir) // fails, as it should, unless the folder is empty
	}
	b.staged, b.made = nil, nil
}

// Write replaces the file at path with data, whole or not at all.
func Write(path string, data []byte) error {
	var b Batch
	defer b.Discard()
	if err := b.AddBytes(path, data); err != nil {
		return err
	}
	_, err := b.Commit()
	return err
}

// explain words a fault of the disk without the temporary file's name.
func explain(path string, err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	} else if e, ok := errors.AsType[*os.LinkError](err); ok {
		err = e.Err
	}
	return fmt.Errorf("cannot write %s: %w; check that the folder can be written to, that the disk has room and that no program has the file open", path, err)
}

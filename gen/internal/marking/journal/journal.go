package journal

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/internal/atomicfile"
)

// Name is the name of the journal in a quiz's folder.
const Name = "desk.jsonl"

// Format is the version of the lines that this release writes.
const Format = 1

// lockName is the file that writers take turns on. The folder's own lock would
// stop the desk for as long as a stack is being scanned or graded.
const lockName = ".desk-lock"

// A Journal is one reader's view of the file. It is not for several goroutines at once.
type Journal struct {
	Decisions // replaced as a whole when something changes, so a copy stays as it was

	dir      string
	data     []byte   // the file as it was last seen
	whole    int      // how much of data is not a torn last line
	standing []Action // those that are not undone
	own      map[string]bool
}

// Open reads the journal of the quiz in dir. It is empty if there is none. Reading takes no lock.
func Open(dir string) (*Journal, error) {
	j := &Journal{dir: dir, own: map[string]bool{}}
	if _, err := j.Refresh(); err != nil {
		return nil, err
	}
	for _, a := range j.standing {
		j.own[a.ID] = true
	}
	return j, nil
}

// Path returns the path of the file.
func (j *Journal) Path() string { return filepath.Join(j.dir, Name) }

// Refresh takes in what other desks have written, and reports whether there was anything.
func (j *Journal) Refresh() (changed bool, err error) {
	data, err := os.ReadFile(j.Path())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return false, err
	}
	if bytes.Equal(data, j.data) {
		return false, nil
	}
	var standing []Action
	whole, number := 0, 0
	for line := range bytes.Lines(data) {
		number++
		var a Action
		text := bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff")))
		switch err := json.Unmarshal(text, &a); {
		case len(text) == 0:
		case a.Format > Format:
			return false, diagnostic.Errorf(j.Path(), number, "a later dotcross wrote this, in format %d; update dotcross to read it", a.Format)
		case err == nil && a.Format > 0 && a.ID != "":
			standing = apply(standing, a)
		case bytes.ContainsAny(line, "\r\n"):
			return false, diagnostic.Errorf(j.Path(), number, "this line is damaged; restore the file from a backup, or delete the line and make its decisions again at the desk")
		default:
			continue // it is being written, or its writer was killed before it said that it had been
		}
		whole += len(line)
	}
	j.data, j.whole, j.standing, j.Decisions = data, whole, standing, replay(standing)
	return true, nil
}

func apply(standing []Action, a Action) []Action {
	if a.Undo == "" {
		return append(standing, a)
	}
	return slices.DeleteFunc(standing, func(earlier Action) bool { return earlier.ID == a.Undo })
}

// Last returns the action that this journal's teacher would undo: the latest
// that stands, passing over what other desks have done since it was opened.
func (j *Journal) Last() (Action, bool) {
	for _, a := range slices.Backward(j.standing) {
		if j.own[a.ID] {
			return a, true
		}
	}
	return Action{}, false
}

// Add keeps other writers out, takes in what they wrote, and adds the action that decide returns,
// which is told whether they wrote anything. If its error is nil, the action is on the disk.
func (j *Journal) Add(decide func(changed bool) (Action, error)) error {
	unlock, err := j.lock()
	if err != nil {
		return err
	}
	defer unlock()
	changed, err := j.Refresh()
	if err != nil {
		return err
	}
	a, err := decide(changed)
	if err != nil {
		return err
	}
	a.Format, a.ID, a.At = Format, rand.Text()[:10], time.Now().UTC().Truncate(time.Second)
	line, err := json.Marshal(a)
	if err != nil {
		return err
	}
	if j.whole > 0 && j.data[j.whole-1] != '\n' {
		line = append([]byte("\n"), line...)
	}
	line = append(line, '\n')
	if err := j.write(line); err != nil {
		return fmt.Errorf("the decision was not saved: %w; check that the folder can be written to and that the disk has room", err)
	}
	j.data = append(j.data[:j.whole], line...)
	j.whole, j.standing, j.own[a.ID] = len(j.data), apply(j.standing, a), true
	j.Decisions = replay(j.standing)
	return nil
}

// write puts a line after the whole ones, in place of any that is torn.
func (j *Journal) write(line []byte) error {
	f, err := os.OpenFile(j.Path(), os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	end := int64(j.whole)
	if err = f.Truncate(end); err == nil {
		_, err = f.WriteAt(line, end)
	}
	if err == nil {
		err = f.Sync()
	}
	if err != nil {
		_ = f.Truncate(end) // what was refused must not count later
	} else if end == 0 {
		atomicfile.SyncFolder(j.dir)
	}
	return errors.Join(err, f.Close())
}

func (j *Journal) lock() (unlock func(), err error) {
	const patience, pause = 10 * time.Second, 2 * time.Millisecond
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	file := flock.New(filepath.Join(j.dir, lockName), flock.SetPermissions(0o666))
	switch _, err := file.TryLockContext(ctx, pause); {
	case err == nil:
		return func() { _ = file.Unlock() }, nil
	case errors.Is(err, errors.ErrUnsupported), errors.Is(err, syscall.ENOLCK):
		return func() {}, nil // some network disks have no locks
	case ctx.Err() != nil:
		return nil, fmt.Errorf("the decision was not saved, as another desk is still writing %s; close that one, and try again", j.Path())
	default:
		return nil, fmt.Errorf("the decision was not saved: %w; check that the folder can be written to", err)
	}
}

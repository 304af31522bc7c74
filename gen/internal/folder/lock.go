package folder

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"example.com/dotcross/gen/internal/printed"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/atomicfile"
)

// lockName is the file that a folder's lock is held on. It is there only while
// a command runs, or after one was killed; the system releases the lock either way.
const lockName = ".dotcross-lock"

// lockedKey is the key in a context of the folders that are locked.
type lockedKey struct{}

// Lock waits until no other program is writing in dir, and keeps others out
// until unlock. If it has to wait, it calls waiting once. Whatever is given the
// returned context may write in dir without waiting.
//
// A retake's first quiz is locked too, and before it, so that two commands never wait for each other.
func Lock(ctx context.Context, dir string, waiting func(dir string)) (locked context.Context, unlock func(), err error) {
	unlockFirst := func() {}
	if first := quiz.FirstFolder(dir); first != "" && exists(filepath.Join(first, quiz.RecordName)) {
		// That folder may be read-only. What writes in it locks it again, and fails then.
		if inner, release, err := lockOne(ctx, first, waiting); err == nil {
			ctx, unlockFirst = inner, release
		}
	}
	locked, unlockOwn, err := lockOne(ctx, dir, waiting)
	if err != nil {
		unlockFirst()
		return nil, nil, err
	}
	return locked, func() { unlockOwn(); unlockFirst() }, nil
}

func lockOne(ctx context.Context, dir string, waiting func(dir string)) (context.Context, func(), error) {
	held, _ := ctx.Value(lockedKey{}).([]string)
	if slices.ContainsFunc(held, func(other string) bool { return sameFile(other, dir) }) {
		return ctx, func() {}, nil
	}
	l := &lock{dir: dir}
	if err := l.acquire(ctx, waiting); err != nil {
		l.folders.Discard()
		return nil, nil, err
	}
	for _, pattern := range []string{".", "*-figures", webFolder, printed.Folder, reprintsFolder + "/*", reprintsFolder + "/*/*-figures", reprintsFolder + "/*/" + webFolder} {
		folders, _ := fs.Glob(os.DirFS(dir), pattern)
		for _, name := range folders {
			atomicfile.RemoveLeftovers(filepath.Join(dir, name))
		}
	}
	return context.WithValue(ctx, lockedKey{}, append(slices.Clip(held), dir)), l.release, nil
}

type lock struct {
	dir     string
	file    *flock.Flock
	folders atomicfile.Batch // those made to hold the file, which go again if they stay empty
}

func (l *lock) acquire(ctx context.Context, waiting func(dir string)) error {
	// A fault may pass, since the program that had the lock is removing its file or its folder.
	const pause, mostFaults = 50 * time.Millisecond, 5
	for faults := 0; ; {
		locked, err := l.try()
		switch {
		case locked:
			return nil
		case err != nil && faults == mostFaults:
			return err
		case err != nil:
			faults++
		case waiting != nil:
			waiting(l.dir)
			waiting = nil
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pause):
		}
	}
}

func (l *lock) try() (bool, error) {
	if err := l.folders.AddFolder(l.dir); err != nil {
		return false, err
	}
	l.file = flock.New(filepath.Join(l.dir, lockName), flock.SetPermissions(0o666))
	locked, err := l.file.TryLock()
	if errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.ENOLCK) {
		return true, nil // some network disks have no locks
	} else if err != nil {
		return false, fmt.Errorf("cannot write in %s: %w; check that it is a folder that can be written to", l.dir, err)
	} else if !locked {
		return false, nil
	}
	// A lock on a file that its last holder has removed keeps nobody out.
	held, _ := l.file.Stat()
	if current, err := os.Stat(l.file.Path()); err != nil || held == nil || !os.SameFile(held, current) {
		return false, l.file.Unlock()
	}
	return true, nil
}

func (l *lock) release() {
	// Windows removes the file only once it is closed, and then only if nobody else has it open.
	err := os.Remove(l.file.Path())
	if _ = l.file.Unlock(); err != nil {
		_ = os.Remove(l.file.Path())
	}
	l.folders.Discard()
}

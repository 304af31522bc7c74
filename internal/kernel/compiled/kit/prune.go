package kit

import (
	"os"
	"path/filepath"
	"strings"
	"time"
)

// Each copy of the kit in the cache holds up to two marks.
const (
	usedMark = ".used" // dated at the last Extract
	keptMark = ".kept" // a user's own module points here
)

// unusedFor is how long a copy lies unused before it is removed. It is far
// longer than any kernel of that version stays running.
const unusedFor = 90 * 24 * time.Hour

// Keep saves the copy of the kit in dir from ever being removed. Call it when
// a user's module is pointed there: such a folder may be moved or copied, so
// there is no knowing when the last one is gone. A checkout is left untouched.
func Keep(dir string) error {
	if _, err := os.Stat(filepath.Join(dir, usedMark)); err != nil {
		return nil //nolint:nilerr // without that mark it is never removed
	}
	return os.WriteFile(filepath.Join(dir, keptMark), nil, 0o644)
}

// prune marks the copy in current as used, and removes the long unused copies
// beside it. It is only tidying, so it passes over whatever it cannot do.
func prune(current string) {
	_ = os.WriteFile(filepath.Join(current, usedMark), []byte("\n"), 0o644)
	cache := filepath.Dir(current)
	entries, _ := os.ReadDir(cache)
	for _, e := range entries {
		dir := filepath.Join(cache, e.Name())
		if !e.IsDir() || !strings.HasPrefix(e.Name(), "kit-") || dir == current {
			continue
		}
		used, err := os.Stat(filepath.Join(dir, usedMark))
		if err != nil || time.Since(used.ModTime()) < unusedFor {
			continue
		}
		if _, err := os.Stat(filepath.Join(dir, keptMark)); os.IsNotExist(err) {
			_ = os.RemoveAll(dir)
		}
	}
}

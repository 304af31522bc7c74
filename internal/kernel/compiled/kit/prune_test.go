package kit

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"example.com/dotcross/internal/cachedir"
)

func TestOnlyLongUnusedCopiesArePruned(t *testing.T) {
	cache := t.TempDir()
	t.Setenv(cachedir.Env, cache)
	old, kept, recent, usedAgain := extract(t, "old"), extract(t, "kept"), extract(t, "recent"), extract(t, "again")
	notOurs := filepath.Join(cache, "kit-of-the-user")
	if err := errors.Join(Keep(kept), os.Mkdir(notOurs, 0o755), Keep(notOurs)); err != nil {
		t.Fatal(err)
	}
	for dir, days := range map[string]int{old: 91, kept: 900, recent: 89, usedAgain: 91} {
		if err := os.Chtimes(filepath.Join(dir, usedMark), time.Time{}, time.Now().AddDate(0, 0, -days)); err != nil {
			t.Fatal(err)
		}
	}
	extract(t, "again")
	extract(t, "new")
	for path, want := range map[string]bool{
		old: false, kept: true, recent: true, usedAgain: true, notOurs: true, filepath.Join(notOurs, keptMark): false,
	} {
		if _, err := os.Stat(path); (err == nil) != want {
			t.Errorf("%s: %v; want it there: %v", path, err, want)
		}
	}
}

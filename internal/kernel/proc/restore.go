package proc

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Restore makes the folder again, empty, if it has been deleted, as a system
// does with temporary files that have lain unused for some days.
func (w *Workspace) Restore() error {
	info, err := os.Lstat(w.Dir)
	if errors.Is(err, fs.ErrNotExist) {
		if err := os.MkdirAll(filepath.Dir(w.Dir), 0o700); err != nil {
			return err
		}
		return os.Mkdir(w.Dir, 0o700)
	}
	// Its name is no secret, and programs are run from it.
	if err == nil && (!info.IsDir() || !sameOwner(info, w.made)) {
		return fmt.Errorf("something else has taken the place of the kernel's temporary folder %s; restart the kernel", w.Dir)
	}
	return err
}

//go:build unix

package atomicfile

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

// This is not parallel, because the umask belongs to the whole process.
func TestPrivateFilesStayPrivate(t *testing.T) {
	path := filepath.Join(t.TempDir(), "keys.md")
	expect := func(umask int, want fs.FileMode) {
		t.Helper()
		defer syscall.Umask(syscall.Umask(umask))
		if err := Write(path, []byte("42")); err != nil {
			t.Fatal(err)
		}
		if info, err := os.Stat(path); err != nil || info.Mode().Perm() != want {
			t.Errorf("under the umask %03o, the file is %v (%v); want %v", umask, info.Mode(), err, want)
		}
	}
	expect(0o077, 0o600)
	expect(0o022, 0o600) // as it was
	path += ".new"
	expect(0o022, 0o644)
}

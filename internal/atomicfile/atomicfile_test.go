package atomicfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
)

func TestFaultLeavesEarlierFilesWhole(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	first := filepath.Join(dir, "first")
	if err := Write(first, []byte("old")); err != nil {
		t.Fatal(err)
	}
	var b Batch
	if err := b.AddBytes(first, []byte("new")); err != nil {
		t.Fatal(err)
	}
	fault := errors.New("cut off")
	err := b.Add(filepath.Join(dir, "new", "folder", "second"), func(w io.Writer) error {
		_, _ = io.WriteString(w, "half")
		return fault
	})
	if !errors.Is(err, fault) {
		t.Fatalf("Add returned %v, want the writer's fault", err)
	}
	b.Discard()
	if got, _ := os.ReadFile(first); string(got) != "old" {
		t.Errorf("first holds %q, want the old content", got)
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 1 {
		t.Errorf("the folder holds %v, want only first", entries)
	}
}

func TestCommitMakesFoldersAndReplaces(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "a", "b", "file")
	for _, want := range []string{"one", "two"} {
		if err := Write(path, []byte(want)); err != nil {
			t.Fatal(err)
		}
		if got, _ := os.ReadFile(path); string(got) != want {
			t.Errorf("the file holds %q, want %q", got, want)
		}
	}
}

package kit

import (
	"os"
	"path/filepath"
	"sync"
	"testing"
	"testing/fstest"

	"example.com/dotcross/internal/cachedir"
)

func source(code string) fstest.MapFS {
	return fstest.MapFS{"go.mod": {Data: []byte("module " + Module)}, "a/a.go": {Data: []byte(code)}}
}

func extract(t *testing.T, code string) string {
	dir, err := Extract(source(code))
	if got, _ := os.ReadFile(filepath.Join(dir, "a", "a.go")); err != nil || string(got) != code {
		t.Errorf("extracted %q, %v; want %q", got, err, code)
	}
	return dir
}

func TestExtract(t *testing.T) {
	t.Setenv(cachedir.Env, t.TempDir())
	var kernels sync.WaitGroup
	for range 30 {
		kernels.Go(func() { extract(t, "one") })
	}
	kernels.Wait()

	dir := extract(t, "one")
	if extract(t, "two") == dir {
		t.Error("two versions share a folder")
	}
	if err := os.WriteFile(filepath.Join(dir, "a", "a.go"), []byte("edited"), 0o644); err != nil {
		t.Fatal(err)
	}
	if extract(t, "one") != dir {
		t.Error("a version moved")
	}
}

func TestLocatePrefersTheEnclosingCheckout(t *testing.T) {
	t.Parallel()
	checkout := t.TempDir()
	files := source("")
	files["course/go.mod"] = &fstest.MapFile{Data: []byte("module course")}
	if err := os.CopyFS(checkout, files); err != nil {
		t.Fatal(err)
	}
	if got, err := Locate(nil, filepath.Join(checkout, "course")); got != checkout {
		t.Errorf("got %q, %v; want %q", got, err, checkout)
	}
}

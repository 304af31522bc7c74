package main

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	"example.com/dotcross/internal/testenv"
)

func TestBindingsAreFresh(t *testing.T) {
	testenv.Slow(t, "reads the source of every bound package")
	want, err := generate("../../../../..")
	if err != nil {
		t.Fatal(err)
	}
	folder := os.DirFS("..")
	saved, _ := fs.ReadFile(folder, versionFile)
	// Go's own packages change from one release to the next, so only the one that they were read from can judge them.
	isJudged := func(name string) bool {
		domain, _, inFolder := strings.Cut(strings.TrimPrefix(name, "api/"), "/")
		return string(saved) == want[versionFile] || name == "kit_gen.go" || name == "files_gen.go" || inFolder && strings.Contains(domain, ".")
	}
	for name, text := range want {
		if got, _ := fs.ReadFile(folder, name); isJudged(name) && string(got) != text {
			t.Errorf("%s is stale; run: make bindings", name)
		}
	}
	err = fs.WalkDir(folder, "api", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && isJudged(name) && want[name] == "" {
			t.Errorf("%s is no longer needed; run: make bindings", name)
		}
		return err
	})
	if err != nil {
		t.Error(err)
	}
}

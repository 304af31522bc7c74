package wasm

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/dotcross/internal/cachedir"
	"example.com/dotcross/internal/testenv"
)

// A stale marker would judge by other rules than grade does.
func TestAChangeDeepInTheSourceIsBuiltAndNothingElseIs(t *testing.T) {
	testenv.Slow(t, "builds WebAssembly")
	root, cache, p := t.TempDir(), t.TempDir(), Program{"sample", "."}
	t.Setenv(cachedir.Env, cache)
	t.Setenv("GOFLAGS", "-mod=vendor -race") // meant for the user's own projects
	write := func(name, text string) {
		path := filepath.Join(root, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	write("go.mod", "module sample\n")
	write("main.go", "package main\nimport \"sample/a\"\nfunc main() { println(a.Rule()) }\n")
	write("a/a.go", "package a\nimport \"sample/b\"\n//go:noinline\nfunc Rule() string { return b.Rule() }\n")
	for i := range keptBuilds + 1 {
		rule := fmt.Sprint("marking rule ", i)
		write("b/b.go", fmt.Sprintf("package b\n//go:noinline\nfunc Rule() string { return %q }\n", rule))
		for _, want := range []int{1, 0} {
			var messages strings.Builder
			built, err := Build(t.Context(), root, p, &messages)
			if err != nil {
				t.Fatal(err)
			}
			packed, err := gzip.NewReader(bytes.NewReader(built.Gzipped))
			if err != nil {
				t.Fatal(err)
			}
			module, _ := io.ReadAll(packed) // a part of one fails below
			if !bytes.HasPrefix(module, []byte("\x00asm")) || !bytes.Contains(module, []byte(rule)) || strings.Count(messages.String(), "Building") != want {
				t.Errorf("the module lacks %q, or was not built %d times: %q", rule, want, &messages)
			}
		}
	}
	if kept, _ := filepath.Glob(filepath.Join(cache, "wasm", "*.gz")); len(kept) != keptBuilds {
		t.Errorf("the cache keeps %q", kept)
	}
}

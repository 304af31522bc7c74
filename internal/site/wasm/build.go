package wasm

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"example.com/dotcross/internal/atomicfile"
	"example.com/dotcross/internal/cachedir"
)

// keptBuilds is how many builds of each program stay in the cache.
const keptBuilds = 4

// Build builds a program from the kit's source in the folder root.
// Linking and packing take long, so their result is cached under the ids of all that went into it.
func Build(ctx context.Context, root string, p Program, messages io.Writer) (Built, error) {
	goRoot, err := runGo(ctx, root, "env", "GOROOT")
	if err != nil {
		return Built{}, err
	}
	support, err := os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return Built{}, fmt.Errorf("%w; install a whole Go from https://go.dev/dl/", err)
	}
	dir, err := cachedir.Path("wasm")
	if err != nil {
		return Built{}, err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return Built{}, cachedir.Unusable(err)
	}
	slow := fmt.Sprintf("Building the %s for browsers. That is slow only the first time.\n", p.Name)
	first := len(builds(dir, p)) == 0 // then listing the ids compiles everything
	if first {
		fmt.Fprint(messages, slow)
	}
	ids, err := runGo(ctx, root, "list", "-deps", "-export", "-f", "{{.BuildID}}", p.Package)
	if err != nil {
		return Built{}, err
	}
	lock := flock.New(filepath.Join(dir, p.Name+".lock"))
	if _, err := lock.TryLockContext(ctx, 100*time.Millisecond); err != nil {
		return Built{}, err
	}
	defer lock.Unlock() //nolint:errcheck // it also ends with the process
	path := filepath.Join(dir, fmt.Sprintf("%s-%.8x.gz", p.Name, sha256.Sum256([]byte(ids))))
	module, err := os.ReadFile(path)
	if err != nil {
		if !first {
			fmt.Fprint(messages, slow)
		}
		if module, err = link(ctx, root, p); err != nil {
			return Built{}, err
		}
		if err := atomicfile.Write(path, module); err != nil {
			return Built{}, cachedir.Unusable(err)
		}
	}
	_ = os.Chtimes(path, time.Time{}, time.Now()) // only for pruning
	for i, old := range builds(dir, p) {
		if i >= keptBuilds {
			_ = os.Remove(filepath.Join(dir, old.Name()))
		}
	}
	return Built{module, support}, nil
}

// link returns the program's module, gzipped.
func link(ctx context.Context, root string, p Program) ([]byte, error) {
	dir, err := os.MkdirTemp("", "dotcross-wasm-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir) //nolint:errcheck // only a temporary folder
	path := filepath.Join(dir, p.Name+".wasm")
	if _, err := runGo(ctx, root, "build", "-ldflags=-s -w", "-o", path, p.Package); err != nil {
		return nil, err
	}
	module, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer module.Close() //nolint:errcheck // only read
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	_, err = io.Copy(w, module)
	err = errors.Join(err, w.Close())
	return packed.Bytes(), err
}

// runGo runs the go command for a browser, whatever the user's own projects are built with.
func runGo(ctx context.Context, root string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = root
	cmd.Env = append(cmd.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0", "GOWORK=off", "GO111MODULE=on", "GOFLAGS=-trimpath -buildvcs=false")
	var messages bytes.Buffer
	cmd.Stderr = &messages
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("building for browsers: go %s: %w\n%s", args[0], errors.Join(ctx.Err(), err), bytes.TrimSpace(messages.Bytes()))
	}
	return strings.TrimSpace(string(out)), nil
}

// builds lists the cached builds of p, the last used first.
func builds(dir string, p Program) (found []os.FileInfo) {
	entries, _ := os.ReadDir(dir) // what cannot be listed is built again
	for _, e := range entries {
		if info, err := e.Info(); err == nil && strings.HasPrefix(e.Name(), p.Name+"-") {
			found = append(found, info)
		}
	}
	slices.SortFunc(found, func(a, b os.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	return found
}

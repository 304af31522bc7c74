package build

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
)

// Ready makes up for what has happened since the last build: files that were
// deleted, and a change of toolchain or settings. If nothing has, it is quick.
func (b *Builder) Ready(ctx context.Context) error {
	if err := b.RestoreFolders(); err != nil {
		return err
	}
	b.mu.Lock()
	b.dropIfChanged()
	current := len(b.watched) > 0
	b.mu.Unlock()
	if current {
		return nil
	}
	return b.refresh(ctx)
}

// refresh mends the kit and reads the settings again.
func (b *Builder) refresh(ctx context.Context) error {
	if err := b.kit.Mend(); err != nil {
		return err
	}
	return b.watchSettings(ctx)
}

// watchSettings reads the settings, and watches the files that they depend on.
// Packages that were compiled under other settings are forgotten.
func (b *Builder) watchSettings(ctx context.Context) error {
	s, files, err := b.readSettings(ctx)
	if err != nil {
		return err
	}
	b.saveModule()
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.dropIfChanged(); !maps.Equal(s, b.settings) {
		b.drop()
	}
	b.settings = s
	for _, path := range append(files, filepath.Join(b.kit.Dir, "go.mod"), filepath.Join(b.Dir(), "go.mod"), filepath.Join(b.Dir(), "go.work")) {
		b.watched[path] = stamp(path)
	}
	return nil
}

// saveModule keeps a copy of the files that say which modules are in use.
func (b *Builder) saveModule() {
	saved := map[string][]byte{}
	for _, name := range []string{"go.mod", "go.sum", "go.work"} {
		if data, err := os.ReadFile(filepath.Join(b.Dir(), name)); err == nil {
			saved[name] = data
		}
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if saved["go.mod"] != nil {
		b.module = saved
	}
}

// RestoreFolders makes the temporary folders and the module's files where they are missing.
func (b *Builder) RestoreFolders() error {
	if err := b.workspace.Restore(); err != nil {
		return err
	}
	err := errors.Join(os.MkdirAll(b.Dir(), 0o700), os.MkdirAll(b.scratch(), 0o700))
	missing := func(name string) bool {
		_, err := os.Stat(filepath.Join(b.Dir(), name))
		return errors.Is(err, fs.ErrNotExist)
	}
	if !missing("go.mod") && !missing("go.sum") {
		return err // a go.work that has gone alone was removed on purpose
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	for name, data := range b.module {
		if missing(name) {
			err = errors.Join(err, os.WriteFile(filepath.Join(b.Dir(), name), data, 0o600))
		}
	}
	return err
}

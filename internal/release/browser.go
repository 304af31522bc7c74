package main

import (
	"context"
	"errors"
	"io"
	"maps"
	"path"
	"slices"

	"example.com/dotcross/internal/site/lite"
	"example.com/dotcross/internal/site/wasm"
)

// findApp returns the JupyterLite that archives carry, and downloads it if this machine has none yet.
func findApp(ctx context.Context, progress io.Writer) (lite.App, error) {
	app, err := lite.Find()
	if errors.Is(err, lite.ErrMissing) {
		return lite.Install(ctx, lite.Installers(), progress)
	}
	return app, err
}

// browserFiles returns what students' browsers run, which is the same in every archive.
func (r release) browserFiles(ctx context.Context, app lite.App, progress io.Writer) ([]entry, error) {
	files, err := wasm.ForRelease(ctx, r.root, r.version, progress)
	if err != nil {
		return nil, err
	}
	files[app.Archive().Path] = app.Archive().Data
	var entries []entry
	for _, name := range slices.Sorted(maps.Keys(files)) {
		entries = append(entries, entry{path.Join(wasm.CarriedFolder, name), 0o644, files[name]})
	}
	return entries, nil
}

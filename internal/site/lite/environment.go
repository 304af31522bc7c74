package lite

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
)

// Where jupyterlite-core keeps the app and its licence, within site-packages.
const (
	tarballPath = "jupyterlite_core/jupyterlite-app-" + Version + ".tgz"
	licencePath = "jupyterlite_core-" + Version + ".dist-info/licenses/LICENSE"
)

// pages lists the apps that a site has: a notebook, the file browser and the text editor.
var pages = []string{"notebooks", "tree", "edit"}

// needed reports whether a site needs a file of the tarball. Source maps, fonts
// in older formats and the other apps are two thirds of it.
func needed(name string) bool {
	patterns := []string{
		"build/*.js", "build/*.LICENSE.txt", "build/*.woff2", "build/MathJax_*.woff", otherLicences,
		schemasPath, "build/themes/*/*/index.css", "notebooks/favicon.ico",
	}
	for _, page := range pages {
		patterns = append(patterns, "build/"+page+"/bundle.js")
	}
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		matches, _ := path.Match(pattern, name) // the patterns are valid
		return matches
	})
}

// FromEnvironment reads the app from a Python environment that has jupyterlite-core.
func FromEnvironment(env string) (App, error) {
	root := os.DirFS(env)
	for _, packages := range []string{"lib/python*/site-packages/", "Lib/site-packages/"} {
		if found, _ := fs.Glob(root, packages+tarballPath); len(found) > 0 { // the pattern is valid
			app, err := repack(root, strings.TrimSuffix(found[0], tarballPath))
			if err != nil {
				return App{}, fmt.Errorf("%s in %s: %w", path.Base(tarballPath), env, err)
			}
			return app, nil
		}
	}
	return App{}, fmt.Errorf("%s does not have jupyterlite-core %s", env, Version)
}

func repack(root fs.FS, packages string) (App, error) {
	tarball, err := fs.ReadFile(root, packages+tarballPath)
	if err != nil {
		return App{}, err
	}
	licence, err := fs.ReadFile(root, packages+licencePath)
	if err != nil {
		return App{}, err
	}
	files, err := readTarball(tarball)
	if err != nil {
		return App{}, err
	}
	var zipped bytes.Buffer
	archive := zip.NewWriter(&zipped)
	for _, file := range append(files, File{ownLicence, licence}) {
		w, err := archive.Create(file.Path)
		if err != nil {
			return App{}, err
		}
		if _, err := w.Write(file.Data); err != nil {
			return App{}, err
		}
	}
	if err := archive.Close(); err != nil {
		return App{}, err
	}
	return openApp(zipped.Bytes())
}

// readTarball returns the needed files of an npm package, if it is of the right version.
// PyPI's copy is not known to have the same bytes as conda-forge's, so there is no checksum.
func readTarball(tarball []byte) (files []File, err error) {
	unzipped, err := gzip.NewReader(bytes.NewReader(tarball))
	if err != nil {
		return nil, err
	}
	var manifest struct{ Version string }
	for entries := tar.NewReader(unzipped); ; {
		header, err := entries.Next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		switch name := strings.TrimPrefix(header.Name, "package/"); {
		case name == "package.json":
			err = json.NewDecoder(entries).Decode(&manifest)
		case fs.ValidPath(name) && needed(name):
			file := File{Path: name}
			file.Data, err = io.ReadAll(entries)
			files = append(files, file)
		}
		if err != nil {
			return nil, err
		}
	}
	if _, err := io.Copy(io.Discard, unzipped); err != nil { // gzip's checksum comes last
		return nil, err
	}
	if manifest.Version != Version {
		return nil, fmt.Errorf("it holds version %q, not %s", manifest.Version, Version)
	}
	return files, nil
}

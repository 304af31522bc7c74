// Package lite writes the part of the student's site that runs notebooks:
// JupyterLite, our extension to it, and the notebooks themselves.
package lite

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"example.com/dotcross/internal/cachedir"
	"example.com/dotcross/internal/site/wasm"
)

// Version is the JupyterLite that the extension is written for.
const Version = "0.7.4"

// archiveName is the file that holds an App, in a release archive and in the cache.
const archiveName = "jupyterlite-" + Version + ".zip"

// The licences within an App.
const (
	ownLicence    = "LICENSE"
	otherLicences = "build/third-party-licenses.json"
)

// ErrMissing says that JupyterLite is neither beside the program nor in the cache.
var ErrMissing = errors.New("JupyterLite " + Version + " is not installed")

// A File is a slash path and its content.
type File struct {
	Path string
	Data []byte
}

// An App is the files of JupyterLite that a site needs.
type App struct {
	zipped []byte
	files  *zip.Reader
}

// Find returns the app that the release archive carries, or else the one that [Install] has kept.
func Find() (App, error) {
	app, err := readApp(filepath.Join(wasm.Carried(), archiveName))
	if !errors.Is(err, ErrMissing) {
		return app, err
	}
	cached, err := cachedir.Path(archiveName)
	if err != nil {
		return App{}, ErrMissing // there is no cache to hold it
	}
	return readApp(cached)
}

func readApp(path string) (App, error) {
	zipped, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return App{}, ErrMissing
	} else if err != nil {
		return App{}, err
	}
	app, err := openApp(zipped)
	if err != nil {
		return App{}, fmt.Errorf("%s is damaged (%w); delete it, or unpack the release archive again", path, err)
	}
	return app, nil
}

func openApp(zipped []byte) (App, error) {
	files, err := zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))
	return App{zipped, files}, err
}

// Archive returns the file for a release to carry in [wasm.CarriedFolder].
func (a App) Archive() File { return File{archiveName, a.zipped} }

// Licences returns JupyterLite's own licence, as text, and those of the packages built into it,
// as JSON: {"packages": [{"name", "versionInfo", "licenseId", "extractedText"}, …]}.
// Their paths are those that they have in the site's lite folder.
func (a App) Licences() (own, others File, err error) {
	own.Path, others.Path = ownLicence, otherLicences
	if own.Data, err = fs.ReadFile(a.files, ownLicence); err == nil {
		others.Data, err = fs.ReadFile(a.files, otherLicences)
	}
	return own, others, err
}

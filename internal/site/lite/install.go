package lite

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"example.com/dotcross/internal/atomicfile"
	"example.com/dotcross/internal/cachedir"
	"example.com/dotcross/internal/lab"
)

// Installers lists the programs on this machine that can get JupyterLite, the quickest first.
func Installers() []lab.Installer { return lab.Installers() }

// Install gets the app with the first of the installers that succeeds, showing their output on log.
// It leaves one file in the cache, for [Find], or nothing if it fails.
func Install(ctx context.Context, installers []lab.Installer, log io.Writer) (App, error) {
	cached, err := cachedir.Path(archiveName)
	if err != nil {
		return App{}, err
	}
	if err := os.MkdirAll(filepath.Dir(cached), 0o755); err != nil {
		return App{}, cachedir.Unusable(err)
	}
	for _, installer := range installers {
		app, err := download(ctx, installer, filepath.Dir(cached), log)
		if err == nil {
			return app, atomicfile.Write(cached, app.zipped)
		}
		if ctx.Err() != nil {
			return App{}, errors.New("the installation was interrupted")
		}
		fmt.Fprintf(log, "%s could not get JupyterLite: %v\n", installer.Name, err)
	}
	return App{}, errors.New("JupyterLite could not be installed; check the network and the messages above, or use a release archive of dotcross, which carries it")
}

// download makes a Python environment that lasts only until the app has been read from it.
func download(ctx context.Context, installer lab.Installer, cache string, log io.Writer) (_ App, err error) {
	dir, err := os.MkdirTemp(cache, "jupyterlite-")
	if err != nil {
		return App{}, cachedir.Unusable(err)
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	env, err := installer.Install(ctx, lab.Package{Pip: "jupyterlite-core==" + Version, Conda: "jupyterlite-core=" + Version}, dir, log)
	if err != nil {
		return App{}, err
	}
	return FromEnvironment(env)
}

// Package litetest finds JupyterLite for tests, and works a notebook in it as a student would.
package litetest

import (
	"errors"
	"os"
	"testing"

	"example.com/dotcross/internal/site/lite"
	"example.com/dotcross/internal/testenv"
)

// Env names the environment variable that gives tests a Python environment with jupyterlite-core in it.
const Env = "DOTCROSS_TEST_JUPYTERLITE"

func find() (lite.App, error) {
	if env := os.Getenv(Env); env != "" {
		return lite.FromEnvironment(env)
	}
	return lite.Find()
}

// App returns the JupyterLite in the environment that [Env] names, or else the one that "dotcross site" has installed.
// It skips the test under go test -short, and with neither it calls [testenv.Missing].
func App(t testing.TB) lite.App {
	t.Helper()
	testenv.Slow(t, "needs JupyterLite")
	app, err := find()
	if errors.Is(err, lite.ErrMissing) {
		testenv.Missing(t, "JupyterLite "+lite.Version)
	} else if err != nil {
		t.Fatal(err)
	}
	return app
}

// Package browser prints and shows pages with the browser that the user already has.
//
// It reads and joins the browser's PDFs itself. pdfcpu writes different bytes
// for the same pages each time, is slower, and holds a whole class in memory.
package browser

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

// Setting is the environment variable that names the browser to print with.
const Setting = "DOTCROSS_BROWSER"

// ErrNotFound is what [Find] wraps when there is no browser to print with.
var ErrNotFound = errors.New("no Chrome, Edge or Chromium was found")

// Find returns the path of the program named in DOTCROSS_BROWSER or, if that is
// not set, of an installed Chrome, Edge or Chromium.
func Find() (string, error) {
	if errInPage != nil {
		return "", errInPage
	}
	// The Windows command prompt keeps the quotes of set NAME="value".
	if named := strings.Trim(os.Getenv(Setting), `" `); named != "" {
		path, err := exec.LookPath(insideApp(named))
		if err != nil {
			return "", fmt.Errorf("%w at %s; set %s to the full path of the program, or unset it", ErrNotFound, named, Setting)
		}
		return path, nil
	}
	for _, candidate := range candidates(runtime.GOOS, os.Getenv) {
		if path, err := exec.LookPath(candidate); err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("%w; install one, or set %s to its full path", ErrNotFound, Setting)
}

// candidates lists the usual paths and command names on a system, best first.
func candidates(goos string, getenv func(string) string) []string {
	under := func(roots []string, programs ...string) (paths []string) {
		for _, program := range programs {
			for _, root := range roots {
				if root != "" {
					paths = append(paths, insideApp(filepath.Join(root, filepath.FromSlash(program))))
				}
			}
		}
		return paths
	}
	switch goos {
	case "windows":
		roots := []string{getenv("ProgramFiles"), getenv("ProgramFiles(x86)"), getenv("LocalAppData")}
		return append(under(roots,
			"Google/Chrome/Application/chrome.exe",
			"Microsoft/Edge/Application/msedge.exe",
			"Chromium/Application/chrome.exe",
		), "chrome", "msedge")
	case "darwin":
		return append(under([]string{"/", getenv("HOME")},
			"Applications/Google Chrome.app",
			"Applications/Microsoft Edge.app",
			"Applications/Chromium.app",
		), "chromium")
	}
	return []string{
		"google-chrome", "google-chrome-stable", "chromium", "/snap/bin/chromium", "chromium-browser",
		"microsoft-edge", "microsoft-edge-stable", "/opt/google/chrome/chrome",
	}
}

// insideApp returns the program in a macOS application folder, and any other path as it is.
func insideApp(path string) string {
	if name, ok := strings.CutSuffix(filepath.Base(path), ".app"); ok {
		return filepath.Join(path, "Contents", "MacOS", name)
	}
	return path
}

package kernelspec

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// DataDir returns the folder in which Jupyter looks for this user's kernels.
func DataDir() (string, error) { return findDataDir(runtime.GOOS, os.LookupEnv, os.UserHomeDir) }

// findDataDir follows jupyter_data_dir in jupyter_core, and user_data_dir in the platformdirs that it may call.
func findDataDir(goos string, lookup func(string) (string, bool), userHome func() (string, error)) (string, error) {
	env := func(name string) string {
		value, _ := lookup(name)
		return value
	}
	if dir := env("JUPYTER_DATA_DIR"); dir != "" {
		return dir, nil
	}
	// To Jupyter any other value is a yes, even an empty one.
	value, platform := lookup("JUPYTER_PLATFORM_DIRS")
	platform = platform && !slices.Contains([]string{"no", "n", "false", "off", "0", "0.0"}, strings.ToLower(value))
	xdg := env("XDG_DATA_HOME")
	if platform {
		if xdg = strings.TrimSpace(xdg); !path.IsAbs(xdg) {
			xdg = ""
		}
	}

	// The folder is name within base, or if that is empty, within the home folder's inHome.
	base, inHome, name := xdg, ".local/share", "jupyter"
	switch {
	case goos == "darwin" && platform:
		inHome, name = "Library/Application Support", "Jupyter"
	case goos == "darwin":
		base, inHome, name = "", "Library", "Jupyter"
	case goos == "windows" && platform:
		base, inHome, name = env("LOCALAPPDATA"), "AppData/Local", "Jupyter"
	case goos == "windows" && env("APPDATA") != "":
		base = env("APPDATA")
	case goos == "windows":
		base, inHome, name = env("JUPYTER_CONFIG_DIR"), ".jupyter", "data"
	}
	if base != "" {
		return filepath.Join(base, name), nil
	}
	home, err := userHome()
	if err != nil {
		return "", fmt.Errorf("%w; set JUPYTER_DATA_DIR to Jupyter's data folder", err)
	}
	return filepath.Join(home, filepath.FromSlash(inHome), name), nil
}

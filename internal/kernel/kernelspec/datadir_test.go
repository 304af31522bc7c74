package kernelspec

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestDataDirIsJupyters(t *testing.T) {
	t.Parallel()
	// Reference: jupyter_core 5.9.1 with platformdirs 4.13.0; run on Linux, and read for the other systems.
	for _, c := range []struct{ goos, env, want string }{
		{"linux", "", "/h/.local/share/jupyter"},
		{"linux", "XDG_DATA_HOME=/x", "/x/jupyter"},
		{"linux", "XDG_DATA_HOME=x", "x/jupyter"},
		{"linux", "JUPYTER_PLATFORM_DIRS=1 XDG_DATA_HOME=/x", "/x/jupyter"},
		{"linux", "JUPYTER_PLATFORM_DIRS=1 XDG_DATA_HOME=x", "/h/.local/share/jupyter"},
		{"darwin", "XDG_DATA_HOME=/x", "/h/Library/Jupyter"},
		{"darwin", "JUPYTER_PLATFORM_DIRS=1", "/h/Library/Application Support/Jupyter"},
		{"darwin", "JUPYTER_PLATFORM_DIRS=", "/h/Library/Application Support/Jupyter"},
		{"darwin", "JUPYTER_PLATFORM_DIRS=Off", "/h/Library/Jupyter"},
		{"darwin", "JUPYTER_PLATFORM_DIRS=1 XDG_DATA_HOME=/x", "/x/Jupyter"},
		{"windows", "APPDATA=/r LOCALAPPDATA=/l XDG_DATA_HOME=/x", "/r/jupyter"},
		{"windows", "APPDATA=/r LOCALAPPDATA=/l JUPYTER_PLATFORM_DIRS=true", "/l/Jupyter"},
		{"windows", "APPDATA=/r LOCALAPPDATA=/l JUPYTER_PLATFORM_DIRS=0", "/r/jupyter"},
		{"windows", "", "/h/.jupyter/data"},
		{"windows", "JUPYTER_CONFIG_DIR=/c", "/c/data"},
		{"windows", "JUPYTER_DATA_DIR=/d JUPYTER_PLATFORM_DIRS=1", "/d"},
	} {
		lookup := func(name string) (string, bool) {
			for _, setting := range strings.Fields(c.env) {
				if value, ok := strings.CutPrefix(setting, name+"="); ok {
					return value, true
				}
			}
			return "", false
		}
		got, err := findDataDir(c.goos, lookup, func() (string, error) { return "/h", nil })
		if err != nil || filepath.ToSlash(got) != c.want {
			t.Errorf("%s with %q: %s, %v; want %s", c.goos, c.env, got, err, c.want)
		}
	}
}

package lab

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"example.com/dotcross/internal/course"
)

func TestEachLanguageOpensWhereItWasLeft(t *testing.T) {
	t.Parallel()
	dir, c := t.TempDir(), course.Course{Lessons: fstest.MapFS{"01-a.ipynb": {}, "02-b.ipynb": {}}}
	for i, file := range []struct {
		lang, name string
		opened     bool
	}{ // oldest first
		{"ja", "01-a", true}, {"ja", "02-b", true}, {"ja", "03-new", false},
		{"th", "02-b", true}, {"th", "my #1", true},
		{"en", "01-a", false}, {"en", "02-b", false},
	} {
		path := filepath.Join(dir, file.lang, file.name+".ipynb")
		if err := os.MkdirAll(filepath.Join(dir, file.lang, ".ipynb_checkpoints"), 0o755); err != nil {
			t.Fatal(err)
		}
		write(t, path, "{}")
		if err := os.Chtimes(path, time.Time{}, time.Unix(1e9+int64(60*i), 0)); err != nil {
			t.Fatal(err)
		}
		if file.opened {
			write(t, filepath.Join(dir, file.lang, ".ipynb_checkpoints", file.name+"-checkpoint.ipynb"), "{}")
		}
	}
	write(t, filepath.Join(dir, "en", ".ipynb_checkpoints", "deleted-checkpoint.ipynb"), "{}")
	for lang, want := range map[string]string{
		"ja": "/lab/workspaces/dotcross-ja/tree/ja/02-b.ipynb",
		"th": "/lab/workspaces/dotcross-th/tree/th/my%20%231.ipynb",
		"en": "/lab/workspaces/dotcross-en/tree/en/01-a.ipynb",
	} {
		if got := StartPage(dir, lang, c); got != want {
			t.Errorf("%s opens at %s, want %s", lang, got, want)
		}
	}
}

func TestJupytersRunningFilesAreInAPrivateFolderThatABrowserCanRead(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("it needs Unix's permissions")
	}
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("JUPYTER_RUNTIME_DIR", "")
	visible := filepath.Join(home, "dotcross-jupyter")
	if err := os.Mkdir(visible, 0o755); err != nil {
		t.Fatal(err)
	}
	for goos, want := range map[string][]string{
		"linux":   {"JUPYTER_RUNTIME_DIR=" + visible},
		"windows": {"JUPYTER_RUNTIME_DIR=" + filepath.Join(home, ".dotcross-jupyter")},
		"darwin":  nil,
	} {
		if got := runtimeEnv(goos); !slices.Equal(got, want) {
			t.Errorf("%s: %q, want %q", goos, got, want)
		}
	}
	if info, err := os.Stat(visible); err != nil || info.Mode().Perm() != 0o700 {
		t.Errorf("the folder is open to other users: %v, %v", info, err)
	}

	t.Setenv("JUPYTER_RUNTIME_DIR", "/chosen")
	if got := runtimeEnv("linux"); got != nil {
		t.Errorf("the user's own folder was replaced by %q", got)
	}
	t.Setenv("JUPYTER_RUNTIME_DIR", "")
	t.Setenv("HOME", os.DevNull)
	if got := runtimeEnv("linux"); got != nil {
		t.Errorf("with no home to write in, Jupyter is sent to %q", got)
	}
}

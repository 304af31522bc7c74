package lite_test

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/internal/cachedir"
	"example.com/dotcross/internal/site/lite"
)

// tarball returns a small app, laid out as the real one is.
func tarball(t *testing.T, version string) []byte {
	var out bytes.Buffer
	zipper := gzip.NewWriter(&out)
	archive := tar.NewWriter(zipper)
	for _, name := range []string{"package.json", "build/7.abc.js", "build/7.abc.js.map", "build/lab/bundle.js", "build/notebooks/bundle.js", "build/third-party-licenses.json"} {
		content := `{"version": "` + version + `"}`
		if err := archive.WriteHeader(&tar.Header{Name: "package/" + name, Size: int64(len(content))}); err != nil {
			t.Fatal(err)
		}
		must(archive.Write([]byte(content)))(t)
	}
	if err := errors.Join(archive.Close(), zipper.Close()); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// standIns puts only the named installers on the PATH. They install the tarball when asked for the right package.
func standIns(t *testing.T, tarball []byte, names ...string) (cache string) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-ins are shell scripts")
	}
	bin, cache := t.TempDir(), t.TempDir()
	script := `#!/bin/sh
here='` + bin + `'
put() {
	site="$1/lib/python3.12/site-packages"
	mkdir -p "$site/jupyterlite_core" "$site/jupyterlite_core-0.7.4.dist-info/licenses"
	echo BSD > "$site/jupyterlite_core-0.7.4.dist-info/licenses/LICENSE"
	cp "$here/app.tgz" "$site/jupyterlite_core/jupyterlite-app-0.7.4.tgz"
}
case "${0##*/} $*" in
"uv venv "*) mkdir -p "$2" ;;
"uv pip install --python "*" jupyterlite-core==0.7.4") test -z "$UV_FAILS" && put "${4%/bin/python}" ;;
"python3 -m venv "*) mkdir -p "$3/bin" && cp "$here/python3" "$3/bin/python" ;;
"python -m pip install jupyterlite-core==0.7.4") put "${0%/bin/python}" ;;
"conda create --yes --prefix "*" --override-channels --channel conda-forge jupyterlite-core=0.7.4") put "$4" ;;
*) exit 1 ;;
esac
`
	err := os.WriteFile(filepath.Join(bin, "app.tgz"), tarball, 0o644)
	for _, name := range names {
		err = errors.Join(err, os.WriteFile(filepath.Join(bin, name), []byte(script), 0o755))
	}
	for _, tool := range []string{"mkdir", "cp"} {
		err = errors.Join(err, os.Symlink(must(exec.LookPath(tool))(t), filepath.Join(bin, tool)))
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", bin)
	t.Setenv(cachedir.Env, cache)
	return cache
}

func TestInstallKeepsOnlyWhatASiteNeeds(t *testing.T) {
	for _, installers := range []string{"uv", "python3", "conda", "uv python3"} {
		t.Run(installers, func(t *testing.T) {
			cache := standIns(t, tarball(t, lite.Version), strings.Fields(installers)...)
			if installers == "uv python3" {
				t.Setenv("UV_FAILS", "1")
			}
			if _, err := lite.Find(); !errors.Is(err, lite.ErrMissing) {
				t.Fatalf("before it is installed: %v", err)
			}
			must(lite.Install(t.Context(), lite.Installers(), t.Output()))(t)
			app := must(lite.Find())(t)
			archive := app.Archive()
			if left := must(os.ReadDir(cache))(t); len(left) != 1 || left[0].Name() != archive.Path {
				t.Errorf("the cache holds %v", left)
			}
			var names []string
			for _, file := range must(zip.NewReader(bytes.NewReader(archive.Data), int64(len(archive.Data))))(t).File {
				names = append(names, file.Name)
			}
			if want := []string{"build/7.abc.js", "build/notebooks/bundle.js", "build/third-party-licenses.json", "LICENSE"}; !slices.Equal(names, want) {
				t.Errorf("the app holds %q, want %q", names, want)
			}
			if own, others, err := app.Licences(); err != nil || string(own.Data) != "BSD\n" || len(others.Data) == 0 {
				t.Errorf("the licences are %q and %q (%v)", own, others, err)
			}
		})
	}
}

func TestAFailedInstallLeavesNothing(t *testing.T) {
	whole := tarball(t, lite.Version)
	for cause, tarball := range map[string][]byte{`version "0.8.0"`: tarball(t, "0.8.0"), "unexpected EOF": whole[:len(whole)-4]} {
		t.Run(cause, func(t *testing.T) {
			cache := standIns(t, tarball, "uv")
			var log strings.Builder
			if _, err := lite.Install(t.Context(), lite.Installers(), &log); err == nil || !strings.Contains(log.String(), cause) {
				t.Errorf("the error is %v, after\n%s", err, &log)
			}
			if left := must(os.ReadDir(cache))(t); len(left) > 0 {
				t.Errorf("the cache holds %v", left)
			}
		})
	}
}

func TestADamagedAppIsNamed(t *testing.T) {
	cache := t.TempDir()
	t.Setenv(cachedir.Env, cache)
	path := filepath.Join(cache, lite.App{}.Archive().Path)
	if err := os.WriteFile(path, []byte("PK"), 0o644); err != nil {
		t.Fatal(err)
	}
	if _, err := lite.Find(); err == nil || !strings.HasPrefix(err.Error(), path+" is damaged") {
		t.Errorf("got %v", err)
	}
}

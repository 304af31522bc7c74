//go:build install && unix

package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// publishFromArchive writes a whole site and homework with nothing at all on the PATH.
func publishFromArchive(t *testing.T, u user, program string) {
	u = u.with("PATH=")
	if out := u.run(t, program, "site", "--lang", "th", "-o", "เว็บ 1"); strings.Contains(out, "warning") {
		t.Errorf("the site is not whole:\n%s", out)
	}
	u.has(t, "เว็บ 1/th/index.html", `lang="th"`, "lite/notebooks/")
	u.has(t, "เว็บ 1/lite/files/th/04-transforms-2d.ipynb", "image/svg+xml")
	u.has(t, "เว็บ 1/lite/LICENSE", "JupyterLite")
	u.has(t, "เว็บ 1/licences.txt", "The Go Authors", "github.com/goplus/ixgo")
	if kernels, _ := fs.Glob(os.DirFS(filepath.Join(u.home, "เว็บ 1")), "kernel/*.bin"); len(kernels) != 1 {
		t.Errorf("the site's kernels are %q", kernels)
	}
	if out := u.run(t, program, "quiz", "affine", "-n", "2", "--format", "web", "-o", "การบ้าน 1"); strings.Contains(out, "warning") {
		t.Errorf("the homework is not whole:\n%s", out)
	}
}

// publishFromClone builds the marker with Go. Nobody agrees to download JupyterLite, so the rest is written.
func (s school) publishFromClone(t *testing.T, u user, program string) {
	if out, err := u.try(t, program, "site"); err == nil || !strings.Contains(out, "https://go.dev/dl/") {
		t.Errorf("a site without Go: %v\n%s", err, out)
	}
	if out := s.online(u).run(t, program, "site", "--lang", "en"); !strings.Contains(out, "can be read but not run") {
		t.Errorf("nothing says that JupyterLite is missing:\n%s", out)
	}
	u.has(t, "site/en/lessons/04-transforms-2d.html", "show-code")
	u.has(t, "site/en/practice.html", "practice/")
	u.has(t, "site/en/experiments.html", "experiments/")
}

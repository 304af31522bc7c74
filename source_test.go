package dotcross

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/internal/cachedir"
	"example.com/dotcross/internal/kernel/cell"
	"example.com/dotcross/internal/kernel/compiled/kit"
	"example.com/dotcross/internal/testenv"
)

// embed passes over a folder whose name starts with an underscore, so scripts' tests are kept in _tests.
func TestTheTestsOfScriptsAreNotEmbedded(t *testing.T) {
	t.Parallel()
	err := fs.WalkDir(Source(), ".", func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".test.js") {
			t.Errorf("%s is built into the program; move it to a folder named _tests", path)
		}
		return err
	})
	if err != nil {
		t.Error(err)
	}
}

func TestExtractedSourceBuildsEveryPublicPackage(t *testing.T) {
	testenv.Slow(t, "builds the kit")
	t.Setenv(cachedir.Env, filepath.Join(t.TempDir(), "授業 cache"))
	dir, err := kit.Extract(Source())
	if err != nil {
		t.Fatal(err)
	}
	goCommand := func(dir string, args ...string) []string {
		cmd := exec.Command("go", args...)
		cmd.Dir, cmd.Env, cmd.Stderr = dir, append(os.Environ(), "GOWORK=off"), os.Stderr
		out, err := cmd.Output()
		if err != nil {
			t.Fatalf("go %v: %v", args, err)
		}
		return strings.Fields(string(out))
	}

	// The go command's own list of the checkout is the reference.
	want := slices.DeleteFunc(goCommand(".", "list", "-f", "{{if and .GoFiles (ne .Name `main`)}}{{.ImportPath}}{{end}}", "./..."),
		func(path string) bool { return path == kit.Module || strings.Contains(path+"/", "/internal/") })
	got, err := kit.Packages(dir)
	if slices.Sort(got); err != nil || !slices.Equal(got, slices.Sorted(slices.Values(want))) {
		t.Fatalf("extracted packages: %v, %v\nwant %v", got, err, want)
	}
	packages := append(want, cell.SupportPath)
	goCommand(dir, append([]string{"build"}, packages...)...)

	// A file that embed leaves out silently would still build.
	listEmbedded := append([]string{"list", "-deps", "-f", "{{range .EmbedFiles}}{{.}} {{end}}"}, packages...)
	isTest := func(path string) bool {
		return strings.HasSuffix(path, "_test.go") || strings.Contains(path, "testdata")
	}
	if got, want := goCommand(dir, listEmbedded...), slices.DeleteFunc(goCommand(".", listEmbedded...), isTest); !slices.Equal(got, want) {
		t.Errorf("embedded files: %v\nwant %v", got, want)
	}
	err = fs.WalkDir(os.DirFS(dir), ".", func(path string, _ fs.DirEntry, err error) error {
		if isTest(path) {
			t.Errorf("%s was extracted", path)
		}
		return err
	})
	if err != nil {
		t.Error(err)
	}
}

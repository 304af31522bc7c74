package lab

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/dotcross/internal/course"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/kernel/kernelspec"
)

func write(t *testing.T, path, content string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func fakeKit(t *testing.T, version string) string {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "go.mod"), "module example.com/dotcross\ngo 1.26.0\nrequire example.com/need "+version+"\n")
	write(t, filepath.Join(dir, "go.sum"), "example.com/need "+version+" h1:x\n")
	return dir
}

func TestPrepareKeepsTheStudentsWork(t *testing.T) {
	t.Parallel()
	lesson := &fstest.MapFile{Data: []byte(`{"nbformat":4,"cells":[
		{"cell_type":"code","metadata":{"tags":["keep-output"]},"outputs":[{"output_type":"stream","text":"picture"}]},
		{"cell_type":"code","outputs":[{"output_type":"stream","text":"spoiler"}]}]}`)}
	c := course.Course{Lessons: fstest.MapFS{"01-a.ipynb": lesson, "02-b.ipynb": lesson}, Translations: fstest.MapFS{}}
	dir := filepath.Join(t.TempDir(), "授業 ๑")
	a, b, goMod := filepath.Join(dir, "ja", "01-a.ipynb"), filepath.Join(dir, "ja", "02-b.ipynb"), filepath.Join(dir, "go.mod")
	oldKit, newKit := fakeKit(t, "v1.0.0"), fakeKit(t, "v1.1.0")
	if added, err := Prepare(dir, oldKit, c, "ja", kernelspec.Live); err != nil || !slices.Equal(added, []string{a, b}) {
		t.Fatalf("added %q, %v", added, err)
	}
	if got := read(t, a); !strings.Contains(got, "picture") || strings.Contains(got, "spoiler") {
		t.Errorf("the wrong outputs are kept:\n%s", got)
	}

	write(t, a, "my work")
	write(t, goMod, read(t, goMod)+"require example.com/mine v0.1.0\n")
	if err := os.Remove(b); err != nil {
		t.Fatal(err)
	}
	if added, err := Prepare(dir, newKit, c, "ja", kernelspec.Live); err != nil || !slices.Equal(added, []string{b}) || read(t, a) != "my work" {
		t.Fatalf("added %q, %v, and left %q", added, err, read(t, a))
	}
	module, err := readModule(dir)
	if err != nil {
		t.Fatal(err)
	}
	if text := read(t, goMod); len(module.Replace) != 1 || module.Replace[0].New.Path != newKit ||
		!strings.Contains(text, "mine v0.1.0") || !strings.Contains(text, "need v1.1.0") {
		t.Errorf("go.mod is\n%s", text)
	}

	if _, err := Prepare(dir, newKit, c, "th", kernelspec.Live); err != nil {
		t.Fatal(err)
	}
	for folder, want := range map[string]string{dir: "th", filepath.Dir(a): "ja"} {
		if got, _ := courselang.OfFolder(folder); got != want {
			t.Errorf("%s is in %q, want %q", folder, got, want)
		}
	}
	if _, err := Prepare(newKit, newKit, c, "en", kernelspec.Live); err == nil || !strings.Contains(err.Error(), "own source") {
		t.Errorf("preparing the kit's folder: %v", err)
	}
}

func TestInstallLeavesOtherFoldersAlone(t *testing.T) {
	t.Parallel()
	private := t.TempDir()
	write(t, filepath.Join(private, "mine"), "kept")
	_, err := Install(t.Context(), private, nil, t.Output())
	if err == nil || !strings.Contains(err.Error(), "not made by dotcross") || read(t, filepath.Join(private, "mine")) != "kept" {
		t.Errorf("got %v", err)
	}
}

package lab

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"example.com/dotcross/internal/course"
	"example.com/dotcross/internal/kernel/kernelspec"
)

func TestRegisterKernelsKeepsAChoiceOfGoNB(t *testing.T) {
	t.Parallel()
	gonb := filepath.Join(t.TempDir(), "gonb.exe") // a name that Windows too takes for a program
	if err := os.WriteFile(gonb, nil, 0o755); err != nil {
		t.Fatal(err)
	}
	gone := filepath.Join(t.TempDir(), "gonb")
	const live, compiled = kernelspec.Live, kernelspec.Compiled
	for story, c := range map[string]struct {
		before []kernelspec.Spec
		want   string
	}{
		"a newcomer":                  {nil, "dotcross"},
		"the program has moved":       {[]kernelspec.Spec{kernelspec.Builtin(compiled, "old"), kernelspec.Builtin(live, "old")}, "dotcross"},
		"GoNB was chosen":             {[]kernelspec.Spec{kernelspec.GoNB(compiled, gonb), kernelspec.GoNB(live, gonb)}, gonb},
		"an earlier release chose it": {[]kernelspec.Spec{kernelspec.GoNB(compiled, gonb)}, gonb},
		"GoNB has since been removed": {[]kernelspec.Spec{kernelspec.GoNB(compiled, gone), kernelspec.GoNB(live, gone)}, "dotcross"},
	} {
		dataDir := t.TempDir()
		for _, spec := range c.before {
			if _, err := kernelspec.Install(dataDir, spec); err != nil {
				t.Fatal(err)
			}
		}
		if onGoNB, err := RegisterKernels(dataDir, "dotcross"); err != nil || onGoNB != (c.want == gonb) {
			t.Errorf("%s: on GoNB is %v, %v", story, onGoNB, err)
		}
		for _, name := range kernelspec.Names() {
			if spec, err := kernelspec.Read(dataDir, name); err != nil || spec.Argv[0] != c.want {
				t.Errorf("%s: %s starts %q, %v; want %s", story, name, spec.Argv, err, c.want)
			}
		}
	}
}

func TestACopyKeepsTheKernelThatItWasMadeFor(t *testing.T) {
	t.Parallel()
	c := course.Course{Lessons: fstest.MapFS{"01-a.ipynb": {Data: []byte(`{"nbformat":4}`)}}, Translations: fstest.MapFS{}}
	dir, kitDir := t.TempDir(), fakeKit(t, "v1.0.0")
	write(t, filepath.Join(dir, "damaged.ipynb"), "{")
	for _, step := range []struct {
		lang   string
		kernel kernelspec.Name
		want   string // the notebook on the compiled kernel
	}{
		{"en", kernelspec.Live, ""},
		{"th", kernelspec.Compiled, filepath.Join(dir, "th", "01-a.ipynb")},
		{"th", kernelspec.Live, filepath.Join(dir, "th", "01-a.ipynb")},
	} {
		if _, err := Prepare(dir, kitDir, c, step.lang, step.kernel); err != nil {
			t.Fatal(err)
		}
		if got, ok := NotebookOn(dir, kernelspec.Compiled); got != step.want || ok != (step.want != "") {
			t.Errorf("after copying %s for %s: %q, %v; want %q", step.lang, step.kernel, got, ok, step.want)
		}
	}
}

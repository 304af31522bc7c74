package kernelspec

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"testing"
)

func TestInstallAndRead(t *testing.T) {
	t.Parallel()
	dataDir := t.TempDir()
	for _, name := range Names() {
		if _, err := Read(dataDir, name); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("before installing %s: %v", name, err)
		}
		for _, spec := range []Spec{GoNB(name, "gonb"), Builtin(name, "dotcross")} {
			_, installErr := Install(dataDir, spec)
			got, err := Read(dataDir, name)
			if installErr != nil || err != nil || !reflect.DeepEqual(got, spec) || got.IsGoNB() != (spec.Argv[0] == "gonb") {
				t.Errorf("read %+v, %v, %v; want %+v", got, installErr, err, spec)
			}
		}
	}
}

func TestKernelOutlivesGoRun(t *testing.T) {
	t.Parallel()
	dataDir, program := t.TempDir(), filepath.Join(t.TempDir(), "go-build123", "dotcross")
	if err := errors.Join(os.Mkdir(filepath.Dir(program), 0o755), os.WriteFile(program, []byte("code"), 0o755)); err != nil {
		t.Fatal(err)
	}
	_, installErr := Install(dataDir, Builtin(Live, program))
	spec, err := Read(dataDir, Live)
	if err := errors.Join(installErr, err, os.Remove(program)); err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile(spec.Argv[0]); string(got) != "code" {
		t.Errorf("the kernel's program is %q, %v", got, err)
	}
}

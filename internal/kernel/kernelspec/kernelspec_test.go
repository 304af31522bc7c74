package kernelspec

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

func TestInstallAndRead(t *testing.T) {
	t.Parallel()
	dataDir := t.TempDir()
	if _, err := Read(dataDir); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("before installing: %v", err)
	}
	for _, spec := range []Spec{GoNB("gonb"), Builtin("dotcross")} {
		_, installErr := Install(dataDir, spec)
		got, err := Read(dataDir)
		if installErr != nil || err != nil || got.Argv[0] != spec.Argv[0] || got.IsGoNB() != (spec.Argv[0] == "gonb") {
			t.Errorf("read %+v, %v, %v; want %+v", got, installErr, err, spec)
		}
	}
}

func TestKernelOutlivesGoRun(t *testing.T) {
	t.Parallel()
	dataDir, program := t.TempDir(), filepath.Join(t.TempDir(), "go-build123", "dotcross")
	if err := errors.Join(os.Mkdir(filepath.Dir(program), 0o755), os.WriteFile(program, []byte("code"), 0o755)); err != nil {
		t.Fatal(err)
	}
	_, installErr := Install(dataDir, Builtin(program))
	spec, err := Read(dataDir)
	if err := errors.Join(installErr, err, os.Remove(program)); err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile(spec.Argv[0]); string(got) != "code" {
		t.Errorf("the kernel's program is %q, %v", got, err)
	}
}

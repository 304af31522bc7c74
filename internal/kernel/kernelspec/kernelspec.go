// Package kernelspec registers the course's kernel with Jupyter.
package kernelspec

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/dotcross/internal/atomicfile"
)

// Lessons ask for the kernel by Name, whichever program is behind it.
const (
	Name        = "dotcross"
	DisplayName = "Go (dotcross)"
)

// Spec is the content of a kernel.json.
type Spec struct {
	Argv          []string `json:"argv"`
	DisplayName   string   `json:"display_name"`
	Language      string   `json:"language"`
	InterruptMode string   `json:"interrupt_mode"`
}

// Builtin returns the spec of the kernel in the dotcross program at path.
// It is interrupted by message, since Windows has no signals.
func Builtin(path string) Spec {
	return Spec{[]string{path, "kernel", "serve", "{connection_file}"}, DisplayName, "go", "message"}
}

// GoNB returns a spec that puts the GoNB program at path behind the course.
func GoNB(path string) Spec {
	return Spec{[]string{path, "--kernel", "{connection_file}"}, "Go (dotcross on GoNB)", "go", "message"}
}

// IsGoNB reports whether the spec starts GoNB.
func (s Spec) IsGoNB() bool { return slices.Contains(s.Argv, "--kernel") }

// Install writes spec under Jupyter's data folder, and returns the kernel's own folder.
// A program that "go run" built is about to vanish, so it is copied there too.
func Install(dataDir string, spec Spec) (string, error) {
	if program := spec.Argv[0]; strings.Contains(filepath.ToSlash(program), "/go-build") {
		kept, err := filepath.Abs(filepath.Join(filepath.Dir(file(dataDir)), filepath.Base(program)))
		if err == nil {
			err = copyProgram(program, kept)
		}
		if err != nil {
			return "", err
		}
		spec.Argv = append([]string{kept}, spec.Argv[1:]...)
	}
	data, err := json.MarshalIndent(spec, "", "  ")
	if err != nil {
		return "", err
	}
	return filepath.Dir(file(dataDir)), atomicfile.Write(file(dataDir), append(data, '\n'))
}

func copyProgram(from, to string) error {
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	// Windows will not replace a program that is running, so leave an equal one be.
	if old, err := os.ReadFile(to); err != nil || !bytes.Equal(old, data) {
		if err := atomicfile.Write(to, data); err != nil {
			return err
		}
	}
	return os.Chmod(to, 0o755)
}

// Read returns the installed spec. The error is fs.ErrNotExist if there is none.
func Read(dataDir string) (Spec, error) {
	data, err := os.ReadFile(file(dataDir))
	if err != nil {
		return Spec{}, err
	}
	var spec Spec
	if json.Unmarshal(data, &spec) != nil || len(spec.Argv) == 0 {
		return Spec{}, fmt.Errorf(`%s is damaged; run "dotcross kernel install"`, file(dataDir))
	}
	return spec, nil
}

func file(dataDir string) string { return filepath.Join(dataDir, "kernels", Name, "kernel.json") }

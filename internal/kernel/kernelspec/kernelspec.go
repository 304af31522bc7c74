// Package kernelspec registers the course's kernels with Jupyter.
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

// A Name is what a notebook asks for a kernel by, whichever program is behind it.
type Name string

// The course's kernels.
const (
	Live     Name = "dotcross-live" // of the lessons and of new notebooks
	Compiled Name = "dotcross"      // also of the lessons that earlier releases copied
)

// Names lists the course's kernels.
func Names() []Name { return []Name{Live, Compiled} }

var kernels = map[Name]struct {
	shown, shownOnGoNB string
	serveFlags         []string
}{
	Live:     {"Go (dotcross, live)", "Go (dotcross lessons on GoNB)", []string{"--engine", "live"}},
	Compiled: {"Go (dotcross)", "Go (dotcross on GoNB)", nil},
}

// DisplayName returns what Jupyter calls the built-in kernel of this name.
func (n Name) DisplayName() string { return kernels[n].shown }

// Spec is the content of a kernel.json.
type Spec struct {
	Name          Name     `json:"-"` // of the folder that holds the file
	Argv          []string `json:"argv"`
	DisplayName   string   `json:"display_name"`
	Language      string   `json:"language"`
	InterruptMode string   `json:"interrupt_mode"`
}

// Builtin returns the spec of a kernel in the dotcross program at path.
// It is interrupted by message, since Windows has no signals.
func Builtin(name Name, path string) Spec {
	argv := slices.Concat([]string{path, "kernel", "serve"}, kernels[name].serveFlags, []string{"{connection_file}"})
	return Spec{name, argv, name.DisplayName(), "go", "message"}
}

// GoNB returns a spec that puts the GoNB program at path behind a name.
func GoNB(name Name, path string) Spec {
	return Spec{name, []string{path, "--kernel", "{connection_file}"}, kernels[name].shownOnGoNB, "go", "message"}
}

// IsGoNB reports whether the spec starts GoNB.
func (s Spec) IsGoNB() bool { return slices.Contains(s.Argv, "--kernel") }

// Install writes spec under Jupyter's data folder, and returns the kernel's own folder.
// A program that "go run" built is about to vanish, so it is copied there too.
func Install(dataDir string, spec Spec) (string, error) {
	path := file(dataDir, spec.Name)
	if program := spec.Argv[0]; strings.Contains(filepath.ToSlash(program), "/go-build") {
		kept, err := filepath.Abs(filepath.Join(filepath.Dir(path), filepath.Base(program)))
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
	return filepath.Dir(path), atomicfile.Write(path, append(data, '\n'))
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

// Read returns the spec installed under a name. The error is fs.ErrNotExist if there is none.
func Read(dataDir string, name Name) (Spec, error) {
	data, err := os.ReadFile(file(dataDir, name))
	if err != nil {
		return Spec{}, err
	}
	spec := Spec{Name: name}
	if json.Unmarshal(data, &spec) != nil || len(spec.Argv) == 0 {
		return Spec{}, fmt.Errorf(`%s is damaged; run "dotcross kernel install"`, file(dataDir, name))
	}
	return spec, nil
}

func file(dataDir string, name Name) string {
	return filepath.Join(dataDir, "kernels", string(name), "kernel.json")
}

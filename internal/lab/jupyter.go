package lab

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
)

// A Jupyter is a way to start JupyterLab.
type Jupyter struct {
	Command []string
	Version string
	path    []string // folders to put before the PATH
}

// ErrNoJupyter says that no working JupyterLab was found.
var ErrNoJupyter = errors.New("JupyterLab is not installed")

// probeTime is generous: Python's first start, under a virus scanner, is slow.
const probeTime = 2 * time.Minute

// FindJupyter returns the first JupyterLab that works: the one on the PATH, the
// private one in the folder private, or one that a Python on the PATH has.
func FindJupyter(ctx context.Context, private string) (Jupyter, error) {
	candidates := []Jupyter{{Command: []string{"jupyter-lab"}}}
	candidates = append(candidates, privateJupyters(private)...)
	for _, python := range pythons() {
		candidates = append(candidates, Jupyter{Command: []string{python, "-m", "jupyterlab"}})
	}
	return firstWorking(ctx, candidates)
}

func pythons() []string {
	if runtime.GOOS == "windows" {
		return []string{"py", "python"}
	}
	return []string{"python3", "python"}
}

func firstWorking(ctx context.Context, candidates []Jupyter) (Jupyter, error) {
	for _, j := range candidates {
		program, err := exec.LookPath(j.Command[0])
		if err != nil {
			continue
		}
		j.Command[0] = program
		probe, cancel := context.WithTimeout(ctx, probeTime)
		out, err := j.command(probe, "--version").Output()
		cancel()
		if j.Version = strings.TrimSpace(string(out)); err == nil && j.Version != "" {
			return j, nil
		}
	}
	if ctx.Err() != nil {
		return Jupyter{}, ctx.Err()
	}
	return Jupyter{}, ErrNoJupyter
}

func (j Jupyter) command(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, j.Command[0], slices.Concat(j.Command[1:], args)...)
	if len(j.path) > 0 {
		path := append(slices.Clone(j.path), os.Getenv("PATH"))
		cmd.Env = append(os.Environ(), "PATH="+strings.Join(path, string(os.PathListSeparator)))
	}
	cmd.WaitDelay = 15 * time.Second
	return cmd
}

// Trust signs notebooks as the user's own. Until then, Jupyter hides the
// figures and players that are saved in them.
func (j Jupyter) Trust(ctx context.Context, paths []string) error {
	if len(paths) == 0 {
		return nil
	}
	program := j.Command[0]
	if len(j.Command) > 1 { // a Python
		j.Command = []string{program, "-m", "nbformat.sign"}
	} else {
		// Installers of single tools link jupyter-lab alone on to the PATH.
		if real, err := filepath.EvalSymlinks(program); err == nil {
			program = real
		}
		j.Command = []string{filepath.Join(filepath.Dir(program), "jupyter-trust"+filepath.Ext(program))}
	}
	return j.command(ctx, paths...).Run()
}

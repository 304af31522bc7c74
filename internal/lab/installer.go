package lab

import (
	"context"
	"fmt"
	"io"
	"os/exec"
	"strings"
)

// A Package is a Python package with its version, as pip and as conda ask for it.
type Package struct{ Pip, Conda string }

// An Installer is a program on this machine that can make a Python environment with a package in it.
type Installer struct {
	Name  string
	steps func(env, python string, p Package) [][]string
}

// Installers lists those that the machine has, the quickest first.
func Installers() []Installer {
	var found []Installer
	if uv, err := exec.LookPath("uv"); err == nil {
		found = append(found, Installer{"uv", func(env, python string, p Package) [][]string {
			return [][]string{{uv, "venv", env}, {uv, "pip", "install", "--python", python, p.Pip}}
		}})
	}
	for _, name := range pythons() {
		if program, err := exec.LookPath(name); err == nil {
			found = append(found, Installer{name + "'s venv", func(env, python string, p Package) [][]string {
				return [][]string{{program, "-m", "venv", env}, {python, "-m", "pip", "install", p.Pip}}
			}})
			break
		}
	}
	for _, name := range []string{"micromamba", "mamba", "conda"} {
		if program, err := exec.LookPath(name); err == nil {
			found = append(found, Installer{name, func(env, _ string, p Package) [][]string {
				return [][]string{{program, "create", "--yes", "--prefix", env, "--override-channels", "--channel", "conda-forge", p.Conda}}
			}})
		}
	}
	return found
}

// Install makes an environment with p in it, inside the folder dir, and returns its path.
// It shows the installer's output on log.
func (in Installer) Install(ctx context.Context, p Package, dir string, log io.Writer) (env string, err error) {
	env = environment(dir)
	for _, step := range in.steps(env, privateJupyters(dir)[0].Command[0], p) {
		fmt.Fprintln(log, ">", strings.Join(step, " "))
		cmd := exec.CommandContext(ctx, step[0], step[1:]...)
		cmd.Dir, cmd.Stdout, cmd.Stderr = dir, log, log
		if err := cmd.Run(); err != nil {
			return "", err
		}
	}
	return env, nil
}

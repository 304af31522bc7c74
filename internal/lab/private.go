package lab

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"example.com/dotcross/internal/cachedir"
)

// PrivateFolder returns where the course keeps a JupyterLab of its own.
func PrivateFolder() (string, error) { return cachedir.Path("jupyterlab") }

// ownFile marks a folder as made by Install, which may therefore delete it.
const ownFile = "made-by-dotcross"

// environment is the Python environment inside the private folder.
func environment(private string) string { return filepath.Join(private, "env") }

// privateJupyters lists the ways to start the private JupyterLab. The first is
// for a venv; conda lays its folders out differently on Windows.
func privateJupyters(private string) []Jupyter {
	in := func(parts ...string) string { return filepath.Join(environment(private), filepath.Join(parts...)) }
	with := func(python string, path ...string) Jupyter {
		return Jupyter{Command: []string{python, "-m", "jupyterlab"}, path: path}
	}
	if runtime.GOOS == "windows" {
		return []Jupyter{
			with(in("Scripts", "python.exe"), in("Scripts")),
			with(in("python.exe"), in(), in("Library", "bin"), in("Scripts")),
		}
	}
	return []Jupyter{with(in("bin", "python"), in("bin"))}
}

// An Installer is a program on this machine that can make a private JupyterLab.
type Installer struct {
	Name  string
	steps [][]string
}

// Installers lists those that the machine has, the quickest first.
func Installers(private string) []Installer {
	const want = "jupyterlab>=4"
	env, python := environment(private), privateJupyters(private)[0].Command[0]
	var found []Installer
	if uv, err := exec.LookPath("uv"); err == nil {
		found = append(found, Installer{"uv", [][]string{{uv, "venv", env}, {uv, "pip", "install", "--python", python, want}}})
	}
	for _, name := range pythons() {
		if program, err := exec.LookPath(name); err == nil {
			found = append(found, Installer{name + "'s venv", [][]string{{program, "-m", "venv", env}, {python, "-m", "pip", "install", want}}})
			break
		}
	}
	for _, name := range []string{"micromamba", "mamba", "conda"} {
		if program, err := exec.LookPath(name); err == nil {
			// No ">=" here: on Windows conda is a batch file, to which > means something else.
			create := []string{program, "create", "--yes", "--prefix", env, "--override-channels", "--channel", "conda-forge", "jupyterlab=4"}
			found = append(found, Installer{name, [][]string{create}})
		}
	}
	return found
}

// Install makes a private JupyterLab with the first of the installers that
// succeeds, showing their output on log. One that fails leaves nothing behind.
func Install(ctx context.Context, private string, installers []Installer, log io.Writer) (Jupyter, error) {
	if err := claim(private); err != nil {
		return Jupyter{}, err
	}
	for _, installer := range installers {
		if err := os.RemoveAll(environment(private)); err != nil {
			return Jupyter{}, err
		}
		j, err := installer.run(ctx, private, log)
		if err == nil {
			return j, nil
		}
		if ctx.Err() != nil {
			return Jupyter{}, errors.Join(errors.New("the installation was interrupted"), os.RemoveAll(private))
		}
		fmt.Fprintf(log, "%s could not install JupyterLab: %v\n", installer.Name, err)
	}
	failed := fmt.Errorf("JupyterLab could not be installed; check the network and the messages above, or %s", JupyterRemedy())
	return Jupyter{}, errors.Join(failed, os.RemoveAll(private))
}

// claim makes the private folder, unless somebody else's is in its place.
func claim(private string) error {
	mark := filepath.Join(private, ownFile)
	if entries, _ := os.ReadDir(private); len(entries) > 0 {
		if _, err := os.Stat(mark); err != nil {
			return fmt.Errorf("%s was not made by dotcross; move it, or set %s to another folder", private, cachedir.Env)
		}
	}
	if err := os.MkdirAll(private, 0o755); err != nil {
		return cachedir.Unusable(err)
	}
	return os.WriteFile(mark, nil, 0o644)
}

func (in Installer) run(ctx context.Context, private string, log io.Writer) (Jupyter, error) {
	for _, step := range in.steps {
		fmt.Fprintln(log, ">", strings.Join(step, " "))
		cmd := exec.CommandContext(ctx, step[0], step[1:]...)
		cmd.Dir, cmd.Stdout, cmd.Stderr = private, log, log
		if err := cmd.Run(); err != nil {
			return Jupyter{}, err
		}
	}
	return firstWorking(ctx, privateJupyters(private))
}

// JupyterRemedy says what to install on this system to get a JupyterLab.
func JupyterRemedy() string {
	const then = `, open a new terminal, and run "dotcross lab" again`
	switch runtime.GOOS {
	case "windows":
		return `install uv with "winget install astral-sh.uv"` + then
	case "darwin":
		return `install JupyterLab with "brew install jupyterlab"` + then
	}
	return `install Python with its venv module ("sudo apt install python3-venv" on Debian and Ubuntu) or uv` + then
}

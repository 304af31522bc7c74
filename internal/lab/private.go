package lab

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"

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
		j, err := installJupyter(ctx, installer, private, log)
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

func installJupyter(ctx context.Context, in Installer, private string, log io.Writer) (Jupyter, error) {
	// No ">=" for conda: on Windows it is a batch file, to which > means something else.
	if _, err := in.Install(ctx, Package{Pip: "jupyterlab>=4", Conda: "jupyterlab=4"}, private, log); err != nil {
		return Jupyter{}, err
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

package lab

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"

	"example.com/dotcross/internal/atomicfile"
	"example.com/dotcross/internal/kernel/kernelspec"
)

// Serve runs JupyterLab on the folder dir, for this computer only and behind
// its usual token, until it ends or ctx does. It opens at the path page, which
// [StartPage] gives, and new notebooks get kernel. Extra holds more arguments
// for Jupyter, which take the place of ours.
func (j Jupyter) Serve(ctx context.Context, dir, page string, kernel kernelspec.Name, extra []string, log io.Writer) error {
	settings, err := writeSettings(dir)
	if err != nil {
		return err
	}
	cmd := j.command(ctx, serveArgs(dir, page, kernel, extra)...)
	cmd.Env = append(cmd.Environ(), settings)
	if !slices.Contains(extra, "--no-browser") {
		cmd.Env = append(cmd.Env, runtimeEnv(runtime.GOOS)...)
	}
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, log, log
	cmd.Cancel = func() error {
		// Jupyter needs time to stop its kernels. Windows cannot send this, but there
		// Ctrl+C has reached Jupyter too; WaitDelay kills it if it lingers.
		_ = cmd.Process.Signal(syscall.SIGTERM)
		return nil
	}
	if err := cmd.Run(); err != nil && ctx.Err() == nil {
		return fmt.Errorf(`JupyterLab stopped (%w); read its messages above, or run "dotcross doctor"`, err)
	}
	return nil
}

// serveArgs returns our options and then extra. Jupyter refuses an option that
// is given twice, even under two names, so ours give way.
func serveArgs(dir, page string, kernel kernelspec.Name, extra []string) (args []string) {
	set := func(value string, names ...string) {
		given := slices.ContainsFunc(extra, func(arg string) bool {
			name, _, _ := strings.Cut(arg, "=")
			return slices.Contains(names, name)
		})
		if !given {
			args = append(args, names[0]+"="+value)
		}
	}
	set("127.0.0.1", "--ServerApp.ip", "--ip")
	set("True", "--ServerApp.answer_yes", "-y", "--y")
	set(string(kernel), "--MultiKernelManager.default_kernel_name")
	set(page, "--LabApp.default_url")
	set(dir, "--ServerApp.root_dir", "--notebook-dir")
	return append(args, extra...)
}

// runtimeEnv returns the environment that makes Jupyter keep its running files where a browser can read them.
//
// Jupyter opens the browser on a file there that holds its token, since other users can see a command line.
// A snap may not read ~/.local, and what the Microsoft Store's Python writes to AppData no other program sees.
// The files hold secrets, so they stay out of the working folder, which a student may hand in.
func runtimeEnv(goos string) []string {
	const variable = "JUPYTER_RUNTIME_DIR"
	name := map[string]string{"linux": "dotcross-jupyter", "windows": ".dotcross-jupyter"}[goos]
	home, err := os.UserHomeDir()
	if err != nil || name == "" || os.Getenv(variable) != "" {
		return nil
	}
	dir := filepath.Join(home, name)
	if os.MkdirAll(dir, 0o700) != nil || os.Chmod(dir, 0o700) != nil {
		return nil
	}
	if info, err := os.Stat(dir); err != nil || goos != "windows" && info.Mode().Perm() != 0o700 {
		return nil // a disk with no permissions
	}
	return []string{variable + "=" + dir}
}

// quietSettings keeps JupyterLab's questions about news and updates off the
// first lesson. They are defaults: what a user chooses in its Settings wins.
const quietSettings = `{"@jupyterlab/apputils-extension:notification": {"fetchNews": "false", "checkForUpdates": false}}` + "\n"

// writeSettings puts the course's defaults for JupyterLab in the working
// folder, and returns the environment variable that leads Jupyter to them.
func writeSettings(dir string) (string, error) {
	const variable = "JUPYTER_CONFIG_PATH"
	config := filepath.Join(dir, ".jupyter-course")
	search := append(filepath.SplitList(os.Getenv(variable)), config)
	err := atomicfile.Write(filepath.Join(config, "labconfig", "default_setting_overrides.json"), []byte(quietSettings))
	return variable + "=" + strings.Join(search, string(os.PathListSeparator)), err
}

package lab

import (
	"context"
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"example.com/dotcross/internal/atomicfile"
	"example.com/dotcross/internal/kernel/kernelspec"
)

// Serve runs JupyterLab on the folder dir, for this computer only and behind
// its usual token, until it ends or ctx does. It opens the file first, given
// relative to dir, unless that is empty. Extra holds more arguments for
// Jupyter, which take the place of ours.
func (j Jupyter) Serve(ctx context.Context, dir, first string, extra []string, log io.Writer) error {
	settings, err := writeSettings(dir)
	if err != nil {
		return err
	}
	cmd := j.command(ctx, serveArgs(dir, first, extra)...)
	cmd.Env = append(cmd.Environ(), settings)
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
func serveArgs(dir, first string, extra []string) (args []string) {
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
	set(kernelspec.Name, "--MultiKernelManager.default_kernel_name")
	if first != "" {
		set((&url.URL{Path: "/lab/tree/" + filepath.ToSlash(first)}).EscapedPath(), "--LabApp.default_url")
	}
	set(dir, "--ServerApp.root_dir", "--notebook-dir")
	return append(args, extra...)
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

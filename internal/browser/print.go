package browser

import (
	"bytes"
	"context"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"time"
)

// exitGrace is how long a browser may linger once it has printed.
const exitGrace = 5 * time.Second

// PrintPDF prints a self-contained page, whose CSS sets the paper size and margins. For several, use a [Printer].
// The browser runs unseen in a profile of its own, which is removed afterwards.
// When ctx ends, so does the browser. With no browser the error wraps [ErrNotFound].
func PrintPDF(ctx context.Context, html []byte) ([]byte, error) {
	program, err := Find()
	if err != nil {
		return nil, err
	}
	dir, err := scratchDir(program)
	if err != nil {
		return nil, fmt.Errorf("cannot make a temporary folder to print in: %w", err)
	}
	defer removeAll(dir)
	page, output := filepath.Join(dir, "page.html"), filepath.Join(dir, "page.pdf")
	if err := os.WriteFile(page, html, 0o600); err != nil {
		return nil, fmt.Errorf("cannot save the page to print: %w", err)
	}

	running, stop := context.WithCancel(ctx)
	defer stop()
	cmd := exec.CommandContext(running, program, printArgs(dir, page, output, os.Geteuid() == 0)...)
	cmd.Env = append(os.Environ(), privateEnv(dir)...)
	log := &printLog{cue: "bytes written to file", heard: sync.OnceFunc(func() { time.AfterFunc(exitGrace, stop) })}
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = log, log, exitGrace
	runErr := runWithChildren(cmd)
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}

	// The exit code says little: a browser may fail with 0, or crash after a good print.
	pdf, err := os.ReadFile(output)
	if err == nil && isWhole(pdf) {
		return pdf, nil
	}
	cause := log.lastLine()
	if runErr != nil {
		cause = runErr.Error() + "; " + cause
	}
	return nil, fmt.Errorf("%s did not print the page (%s); check that the disk has room, or set %s to another Chrome, Edge or Chromium", program, cause, Setting)
}

func isWhole(pdf []byte) bool {
	return bytes.HasPrefix(pdf, []byte("%PDF-")) && bytes.HasSuffix(bytes.TrimSpace(pdf), []byte("%%EOF"))
}

func printArgs(dir, page, output string, root bool) []string {
	return append(commonArgs(dir, root), "--no-pdf-header-footer", "--disable-pdf-tagging", "--print-to-pdf="+output, FileURL(page))
}

func commonArgs(dir string, root bool) []string {
	args := []string{
		"--headless", "--disable-gpu", "--disable-dev-shm-usage",
		"--user-data-dir=" + filepath.Join(dir, "profile"),
		"--no-first-run", "--no-default-browser-check", "--disable-extensions", "--disable-breakpad",
		"--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic",
		"--password-store=basic", "--use-mock-keychain", // never ask to unlock the user's keys
		// On Windows a browser may start a copy of itself and exit at once: Edge under a
		// compatibility layer, and Edge or Chrome when run as administrator.
		"--edge-skip-compat-layer-relaunch", "--do-not-de-elevate",
		// Even unseen, a window loads the pop-ups of its address bar, in a process of their own.
		"--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup",
	}
	if root {
		args = append(args, "--no-sandbox") // the browser will not start as root with its sandbox
	}
	return args
}

// privateEnv sends to dir what the browser would write outside its profile.
func privateEnv(dir string) []string {
	env := []string{"BREAKPAD_DUMP_LOCATION=" + dir, "CHROME_CONFIG_HOME=" + dir, "GSETTINGS_BACKEND=memory"}
	// The browser makes a socket under TMPDIR, and a socket's path must be short.
	if runtime.GOOS == "linux" && len(dir) <= 50 {
		env = append(env, "TMPDIR="+dir)
	}
	return env
}

// scratchDir makes a folder that program can see, and returns its absolute path.
func scratchDir(program string) (string, error) {
	parent := os.TempDir()
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(program, "/snap/") {
		// A snap has a /tmp of its own, but shares this folder.
		parent = filepath.Join(home, "snap", filepath.Base(program), "common")
		if err := os.MkdirAll(parent, 0o700); err != nil {
			return "", err
		}
	}
	parent, err := filepath.Abs(parent)
	if err != nil {
		return "", err
	}
	return os.MkdirTemp(parent, "dotcross-")
}

// removeAll keeps trying for a while, as the browser's helpers hold files until they exit.
func removeAll(dir string) {
	for try := 0; os.RemoveAll(dir) != nil && try < 50; try++ {
		time.Sleep(100 * time.Millisecond)
	}
}

// FileURL returns the file: URL of an absolute path.
func FileURL(path string) string {
	u := url.URL{Scheme: "file", Path: filepath.ToSlash(path)}
	if share, ok := strings.CutPrefix(u.Path, "//"); ok { // \\server\share on Windows
		u.Host, u.Path, _ = strings.Cut(share, "/")
	}
	u.Path = "/" + strings.TrimPrefix(u.Path, "/")
	return u.String()
}

// A printLog keeps the end of the browser's messages, and calls heard when they hold the cue.
type printLog struct {
	tail  []byte
	cue   string
	heard func()
}

func (l *printLog) Write(p []byte) (int, error) {
	l.tail = append(l.tail, p...)
	if bytes.Contains(l.tail, []byte(l.cue)) {
		l.heard()
	}
	l.tail = l.tail[max(0, len(l.tail)-2000):]
	return len(p), nil
}

func (l *printLog) lastLine() string {
	text := strings.TrimSpace(strings.ToValidUTF8(string(l.tail), ""))
	if text == "" {
		return "it gave no reason"
	}
	return text[strings.LastIndexByte(text, '\n')+1:]
}

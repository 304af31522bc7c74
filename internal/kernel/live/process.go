//go:build !go1.28 && !nolive && !js

package live

import (
	"context"
	"crypto/rand"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"time"

	"example.com/dotcross/internal/kernel"
	"example.com/dotcross/internal/kernel/cell"
	"example.com/dotcross/internal/kernel/frame"
	"example.com/dotcross/internal/kernel/proc"
	"example.com/dotcross/internal/kernel/shell"
)

//go:embed help.md
var help string

// The keys of the messages that send the reader to the compiled kernel.
const (
	importWord       = "live.import"
	faultWord        = "live.fault"
	compiledOnlyWord = "live.compiled-only"
)

// patience is how long a worker gets to answer an interrupt, before it is ended.
const patience = 15 * time.Second

// workerEnv makes a copy of this program, or of a test, the process in which a session's cells run.
const workerEnv = "DOTCROSS_LIVE_WORKER"

func init() {
	if os.Getenv(workerEnv) != "" {
		if err := serveStdin(); err != nil {
			fmt.Fprintln(os.Stderr, err)
		}
		os.Exit(0)
	}
}

func serveStdin() error {
	orders := os.Stdin
	nothing, err := os.Open(os.DevNull)
	if err != nil {
		return err
	}
	os.Stdin = nothing
	signal.Ignore(os.Interrupt) // on Windows, Ctrl+C reaches every process of a console
	if err := os.Unsetenv(workerEnv); err != nil {
		return err
	}
	serve(orders)
	return nil
}

// NewSession starts a session whose cells run in workDir.
func NewSession(workDir string) (*kernel.Session, error) {
	dir, err := filepath.Abs(workDir)
	if err != nil {
		return nil, err
	}
	workspace, err := proc.NewWorkspace()
	if err != nil {
		return nil, fmt.Errorf("making the kernel's temporary folder: %w", err)
	}
	return newSession(computer{workspace}, dir)
}

// A computer is the host on which workers and shell commands are processes.
type computer struct{ workspace *proc.Workspace }

func (h computer) startWorker() (runner, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	orders, toWorker, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	ctx, kill := context.WithCancel(context.Background())
	token := rand.Text()
	w, stdout, stderr := newWorker(ctx, kill, token, toWorker)
	cmd := exec.Command(self)
	// The interpreter makes garbage at nearly every step, so it pays to collect less often, unless the user says otherwise.
	cmd.Env = slices.Concat([]string{"GOGC=200"}, os.Environ(), []string{workerEnv + "=1", frame.TokenEnv + "=" + token, "GOTRACEBACK=single"})
	cmd.Stdin, cmd.Stdout, cmd.Stderr = orders, stdout, stderr
	go func() {
		defer close(w.ended)
		w.exit = errors.Join(h.workspace.Run(ctx, cmd), orders.Close(), toWorker.Close())
		stderr.Flush()
	}()
	return w, nil
}

func (h computer) command(ctx context.Context, e *kernel.Execution, c cell.Command, args []string) error {
	runner := shell.Runner{Workspace: h.workspace, ModuleDir: func() (string, error) {
		return "", errors.New(e.Word(compiledOnlyWord, c.Name, compiledKernel))
	}}
	return runner.Command(ctx, e, c, args)
}

func (h computer) close() error { return h.workspace.Close() }

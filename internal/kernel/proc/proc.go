// Package proc runs programs so that neither they, their children nor their
// files outlive the process that started them, however it ends.
//
// A process that is killed cannot clean up, so each Workspace has a watchdog: a
// second copy of this program, which waits for the first to end. Importing
// the package is all it takes for a program, or a test, to serve as one.
package proc

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

const (
	watchdogEnv = "DOTCROSS_WATCHDOG"
	dirPrefix   = "dotcross-kernel-"
)

func init() {
	if dir := os.Getenv(watchdogEnv); strings.HasPrefix(filepath.Base(dir), dirPrefix) {
		cleanUpAfter(os.Stdin, dir)
		os.Exit(0)
	}
}

// A Workspace owns a temporary folder and the processes started in it.
type Workspace struct {
	Dir string

	made     fs.FileInfo // of the folder when it was new
	watchdog *exec.Cmd
	pids     io.WriteCloser
}

// NewWorkspace makes the folder and starts its watchdog.
func NewWorkspace() (*Workspace, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", dirPrefix)
	if err != nil {
		return nil, err
	}
	if absolute, err := filepath.Abs(dir); err == nil {
		dir = absolute
	}
	made, err := os.Lstat(dir)
	if err != nil {
		return nil, err
	}
	w := &Workspace{Dir: dir, made: made, watchdog: exec.Command(self)}
	w.watchdog.Env = append(os.Environ(), watchdogEnv+"="+dir)
	w.watchdog.Dir = filepath.Dir(dir)
	w.watchdog.SysProcAttr = detached()
	if w.pids, err = w.watchdog.StdinPipe(); err == nil {
		err = w.watchdog.Start()
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(dir))
	}
	return w, nil
}

// Run runs cmd until it ends or ctx is cancelled, and then ends whatever it
// started. If ctx was cancelled, the error is its cause.
func (w *Workspace) Run(ctx context.Context, cmd *exec.Cmd) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	// The pipes are made here because cmd.Wait would wait for every process
	// that inherits them, and those are ended only after it returns.
	outputs, err := capture(cmd)
	if err != nil {
		return err
	}
	group, err := start(cmd)
	outputs.closeWriters()
	if err == nil {
		fmt.Fprintln(w.pids, cmd.Process.Pid)
		stop := context.AfterFunc(ctx, group.kill)
		err = cmd.Wait()
		stop()
		group.kill()
		group.release()
		fmt.Fprintln(w.pids, -cmd.Process.Pid)
	}
	outputs.wait()
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

// Close ends what still runs and removes the folder.
func (w *Workspace) Close() error {
	_ = w.pids.Close()
	_ = w.watchdog.Wait() // if somebody killed it, the folder is removed here
	return os.RemoveAll(w.Dir)
}

// cleanUpAfter is the watchdog's job. Each line of pids is the id of a process that has
// started, or minus the id of one that has ended. The lines end when the
// process that writes them does.
func cleanUpAfter(pids io.Reader, dir string) {
	running := map[int]bool{}
	for reader := bufio.NewReader(pids); ; {
		var pid int
		if _, err := fmt.Fscanln(reader, &pid); err != nil {
			break
		}
		if pid > 0 {
			running[pid] = true
		} else {
			delete(running, -pid)
		}
	}
	for pid := range running {
		killOrphans(pid)
	}
	// A dying program may still hold a file, or be writing one.
	for range 50 {
		if os.RemoveAll(dir) == nil {
			return
		}
		time.Sleep(100 * time.Millisecond)
	}
}

// Package proc runs programs so that neither they, their children nor their
// files outlive the process that started them, however it ends.
//
// A process that is killed cannot tidy up, so each Yard has a janitor: a
// second copy of this program, which waits for the first to end. Importing
// the package is all it takes for a program, or a test, to serve as one.
package proc

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

const (
	janitorEnv = "DOTCROSS_JANITOR"
	dirPrefix  = "dotcross-kernel-"
)

func init() {
	if dir := os.Getenv(janitorEnv); strings.HasPrefix(filepath.Base(dir), dirPrefix) {
		tidyAfter(os.Stdin, dir)
		os.Exit(0)
	}
}

// A Yard is a temporary folder and the programs that run for its sake.
type Yard struct {
	Dir string

	janitor *exec.Cmd
	orders  io.WriteCloser
}

// NewYard makes the folder and starts its janitor.
func NewYard() (*Yard, error) {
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
	y := &Yard{Dir: dir, janitor: exec.Command(self)}
	y.janitor.Env = append(os.Environ(), janitorEnv+"="+dir)
	y.janitor.Dir = filepath.Dir(dir)
	y.janitor.SysProcAttr = detached()
	if y.orders, err = y.janitor.StdinPipe(); err == nil {
		err = y.janitor.Start()
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(dir))
	}
	return y, nil
}

// Run runs cmd until it ends or ctx is cancelled, and then ends whatever it
// started. If ctx was cancelled, the error is its cause.
func (y *Yard) Run(ctx context.Context, cmd *exec.Cmd) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	// The pipes are made here because cmd.Wait would wait for every process
	// that inherits them, and those are ended only after it returns.
	outputs, err := capture(cmd)
	if err != nil {
		return err
	}
	family, err := start(cmd)
	outputs.closeWriters()
	if err == nil {
		fmt.Fprintln(y.orders, cmd.Process.Pid)
		stop := context.AfterFunc(ctx, family.kill)
		err = cmd.Wait()
		stop()
		family.kill()
		family.release()
		fmt.Fprintln(y.orders, -cmd.Process.Pid)
	}
	outputs.wait()
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

// Close ends what still runs and removes the folder.
func (y *Yard) Close() error {
	_ = y.orders.Close()
	_ = y.janitor.Wait() // if somebody killed it, the folder is removed here
	return os.RemoveAll(y.Dir)
}

// tidyAfter is the janitor's job. Each order is the id of a process that has
// started, or minus the id of one that has ended. The orders end when the
// process that gives them does.
func tidyAfter(orders io.Reader, dir string) {
	running := map[int]bool{}
	for reader := bufio.NewReader(orders); ; {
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

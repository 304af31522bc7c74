//go:build unix

package proc

import (
	"context"
	"os"
	"os/exec"
	"syscall"
	"time"
)

// A group is a process and its descendants: here, a process group.
type group int

func start(cmd *exec.Cmd) (group, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return 0, err
	}
	return group(cmd.Process.Pid), nil
}

func (g group) kill() { _ = syscall.Kill(-int(g), syscall.SIGKILL) }

func (group) release() {}

func killOrphans(pid int) { group(pid).kill() }

// detached keeps the watchdog out of the process group that Jupyter kills.
func detached() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

// Shell returns the command that runs line in the system's shell.
func Shell(line string) *exec.Cmd {
	if bash, err := exec.LookPath("bash"); err == nil {
		return exec.Command(bash, "-c", line)
	}
	return exec.Command("/bin/sh", "-c", line)
}

// WatchParent calls gone if the Jupyter that started this process ends before
// ctx does. The argument is the value of JPY_PARENT_PID: here, a process id.
func WatchParent(ctx context.Context, _ int, gone func()) {
	parent := os.Getppid()
	for os.Getppid() == parent {
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Second):
		}
	}
	gone()
}

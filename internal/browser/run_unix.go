//go:build unix

package browser

import (
	"os/exec"
	"syscall"
)

// runWithChildren runs cmd so that cancelling it also ends the processes it started.
func runWithChildren(cmd *exec.Cmd) error {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	return cmd.Run()
}

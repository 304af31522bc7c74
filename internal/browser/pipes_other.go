//go:build !windows

package browser

import (
	"os"
	"os/exec"
)

// passPipes gives a browser the pipes of --remote-debugging-pipe, as its files 3 and 4.
func passPipes(cmd *exec.Cmd, commands, answers *os.File) error {
	cmd.ExtraFiles = []*os.File{commands, answers}
	return nil
}

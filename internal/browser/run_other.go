//go:build !unix

package browser

import "os/exec"

// runWithChildren runs cmd. On Windows a browser's helpers end when it does.
func runWithChildren(cmd *exec.Cmd) error { return cmd.Run() }

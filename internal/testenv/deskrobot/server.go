package deskrobot

import (
	"bufio"
	"bytes"
	"os/exec"
	"strings"
	"testing"
)

// Serve starts cmd, which is dotcross mark --no-browser, and returns the address that it prints.
// kill ends it with no warning, as a flat battery would. So does the end of the test.
func Serve(t testing.TB, cmd *exec.Cmd) (address string, kill func()) {
	t.Helper()
	var messages bytes.Buffer
	cmd.Stderr = &messages
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	kill = func() {
		if cmd.ProcessState == nil {
			_ = cmd.Process.Kill() // it may have ended by itself
			_ = cmd.Wait()         // which reports the kill
		}
	}
	t.Cleanup(kill)
	line, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		kill()
		t.Fatalf("dotcross mark printed no address: %v\n%s", err, &messages)
	}
	return strings.TrimSpace(line), kill
}

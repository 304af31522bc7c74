package browser

import (
	"fmt"
	"net/url"
	"os/exec"
	"runtime"
	"time"
)

// Open shows an http, https or file URL in the user's default browser.
// It does not wait for the browser to close.
func Open(address string) error {
	if u, err := url.Parse(address); err != nil || (u.Scheme != "http" && u.Scheme != "https" && u.Scheme != "file") {
		return fmt.Errorf("cannot open %q in a browser; it must start with http://, https:// or file://", address)
	}
	var cmd *exec.Cmd
	switch runtime.GOOS {
	case "windows": // not "cmd /c start", which would take the & in an address for a command
		cmd = exec.Command("rundll32", "url.dll,FileProtocolHandler", address)
	case "darwin":
		cmd = exec.Command("open", address)
	default:
		cmd = exec.Command("xdg-open", address)
	}
	done := make(chan error, 1)
	go func() { done <- cmd.Run() }()
	select {
	case err := <-done:
		if err != nil {
			return fmt.Errorf("cannot start a browser (%w); open %s yourself", err, address)
		}
	case <-time.After(2 * time.Second): // some openers last as long as the browser
	}
	return nil
}

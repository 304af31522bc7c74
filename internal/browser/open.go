package browser

import (
	"fmt"
	"net/url"
	"time"

	opener "github.com/cli/browser"
)

// With nil the browser writes to the null device. With io.Discard it would get a pipe, which breaks when we exit.
func init() { opener.Stdout, opener.Stderr = nil, nil }

// Open shows an http, https or file URL in the user's default browser.
// It does not wait for the browser to close.
func Open(address string) error {
	if u, err := url.Parse(address); err != nil || (u.Scheme != "http" && u.Scheme != "https" && u.Scheme != "file") {
		return fmt.Errorf("cannot open %q in a browser; it must start with http://, https:// or file://", address)
	}
	done := make(chan error, 1)
	go func() { done <- opener.OpenURL(address) }()
	select {
	case err := <-done:
		if err != nil {
			return fmt.Errorf("cannot start a browser (%w); open %s yourself", err, address)
		}
	case <-time.After(2 * time.Second): // some openers last as long as the browser
	}
	return nil
}

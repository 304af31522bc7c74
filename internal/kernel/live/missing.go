//go:build go1.28 || nolive

// Package live is the kernel's engine that keeps values from cell to cell. Its interpreter
// reaches into the Go runtime, so a Go that it does not know builds this file in its place.
package live

import (
	"fmt"
	"go/build"
	"runtime"
	"slices"

	"example.com/dotcross/internal/kernel"
)

// Check returns why this program has no live engine.
func Check() error {
	cause, remedy := "it was built with -tags nolive", "without that"
	if slices.Contains(build.Default.ReleaseTags, "go1.28") {
		cause, remedy = "its interpreter works with Go 1.26 and 1.27, and it was built by "+runtime.Version(), "with GOTOOLCHAIN=go1.27.3"
	}
	return fmt.Errorf(`this dotcross has no live kernel: %s; choose the kernel "Go (dotcross)", use a release archive, or build again %s`, cause, remedy)
}

// NewSession returns the error of [Check].
func NewSession(string) (*kernel.Session, error) { return nil, Check() }

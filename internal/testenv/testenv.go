// Package testenv finds the outside programs that some tests need, and says
// what go test -short leaves out.
package testenv

import (
	"os"
	"os/exec"
	"testing"
)

// Missing ends a test that lacks something outside Go: it skips on a user's
// machine, and fails in CI, where everything must be installed.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("%s is not installed, and CI must not skip this test", what)
	}
	t.Skipf("%s is not installed", what)
}

// Program returns the path of the first of the named programs on the PATH,
// or calls Missing.
func Program(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	Missing(t, names[0])
	return ""
}

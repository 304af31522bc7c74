// Package wasmtest builds the browser's programs for tests.
package wasmtest

import (
	"os/exec"
	"strings"
	"testing"

	"example.com/dotcross/internal/kernel/compiled/kit"
	"example.com/dotcross/internal/site/wasm"
	"example.com/dotcross/internal/testenv"
)

// Build builds a program from the checkout. It skips the test under go test -short.
func Build(t testing.TB, p wasm.Program) wasm.Built {
	t.Helper()
	testenv.Slow(t, "builds WebAssembly")
	root, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", kit.Module).Output()
	if err != nil {
		t.Fatalf("finding the checkout: %v", err)
	}
	built, err := wasm.Build(t.Context(), strings.TrimSpace(string(root)), p, t.Output())
	if err != nil {
		t.Fatal(err)
	}
	return built
}

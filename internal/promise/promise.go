// Package promise lets tests hold the project to what it has released.
package promise

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// Keep compares what the project offers now with the list in a file. A line
// that is gone is a broken promise. A new line is a new promise: run the test
// with DOTCROSS_PROMISE=1 to add it to the file. Nothing ever removes one.
func Keep(t *testing.T, file string, offered []string) {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' })
	for _, line := range promised {
		if !slices.Contains(offered, line) {
			t.Errorf("released, and now gone or changed: %s", line)
		}
	}
	added := slices.DeleteFunc(slices.Clone(offered), func(line string) bool { return slices.Contains(promised, line) })
	if len(added) == 0 {
		return
	}
	if os.Getenv("DOTCROSS_PROMISE") == "" {
		t.Fatalf("not yet in %s; if these are worth keeping for ever, run this test with DOTCROSS_PROMISE=1:\n%s", file, strings.Join(added, "\n"))
	}
	all := slices.Compact(slices.Sorted(slices.Values(append(promised, added...))))
	if err := os.WriteFile(file, []byte(strings.Join(all, "\n")+"\n"), 0o644); err != nil {
		t.Fatal(err)
	}
}

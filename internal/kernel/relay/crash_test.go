package relay

import (
	"strings"
	"testing"

	"example.com/dotcross/internal/kernel/cell"
)

func TestEveryWordingOfAFailedAllocationHasOneCause(t *testing.T) {
	// Reference: the print and throw calls in package runtime of Go 1.26 and 1.27.
	for _, head := range []string{
		"runtime: out of memory: cannot allocate 109951162777600-byte block (3899392 in use)\nfatal error: out of memory",
		"fatal error: runtime: out of memory",
		"runtime: VirtualAlloc of 8192 bytes failed with errno=1455\nfatal error: out of memory",
		"runtime: memory allocated by OS [0x1000, 0x2000) not in usable address space: base outside usable address space\n" +
			"fatal error: memory reservation exceeds address space limit",
		"fatal error: out of memory allocating heap arena metadata",
		"fatal error: out of memory (stackalloc)",
		"fatal error: pageAlloc: out of memory",
		"fatal error: runtime: cannot allocate memory",
		"fatal error: too many address space collisions for -race mode",
	} {
		if got := cause(head); !strings.HasPrefix(got, "out of memory: the cell asked for more") {
			t.Errorf("cause(%q) = %q", head, got)
		}
		if at := crashStart.FindStringIndex(head); at == nil || at[0] != 0 {
			t.Errorf("the first line of %q would be printed as the cell's own", head)
		}
	}
}

func TestOtherCausesKeepTheirWords(t *testing.T) {
	for head, want := range map[string]string{
		"panic: out of memory":               "out of memory",
		"fatal error: " + cell.OutOfMemory:   cell.OutOfMemory,
		"fatal error: concurrent map writes": "concurrent map writes",
	} {
		if got := cause(head); got != want {
			t.Errorf("cause(%q) = %q, want %q", head, got, want)
		}
	}
}

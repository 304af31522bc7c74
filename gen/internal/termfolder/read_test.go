package termfolder

import (
	"os"
	"slices"
	"testing"

	"example.com/dotcross/gen/internal/intake/stack"
	"example.com/dotcross/gen/internal/marking/term"
)

func TestScannedPagesThatAreNobodysAreNoted(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../../../internal/promise/testdata/format-1/week")); err != nil {
		t.Fatal(err)
	}
	scans, err := stack.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	for i, status := range []stack.Status{stack.Unreadable, stack.Blank, stack.Foreign} {
		if _, err := scans.Add(stack.Page{File: "stack.pdf", InFile: i + 1, Status: status}, stack.Pictures{}); err != nil {
			t.Fatal(err)
		}
	}
	read, err := Read(t.Context(), []string{dir}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	if !slices.ContainsFunc(read.Notes, func(n term.Note) bool { return n.Kind == "unsettled" && n.Values[1] == "2" }) {
		t.Errorf("no note counts the two pages: %v", read.Notes)
	}
}

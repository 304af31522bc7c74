package kernel_test

import (
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"example.com/dotcross/internal/testenv"
)

// TestStories runs each notebook in testdata. A section "in" is a cell, and
// the section "out" after it is all that it shows; with none, it shows nothing.
func TestStories(t *testing.T) {
	t.Parallel()
	testenv.Slow(t, "builds many cells")
	runStories(t, "testdata/*.txtar", open)
}

func TestLiveStories(t *testing.T) {
	t.Parallel()
	runStories(t, "testdata/live/*.txtar", openLive)
	// These say nothing of how long values last.
	runStories(t, "testdata/habits.txtar", openLive)
	runStories(t, "testdata/lookalikes.txtar", openLive)
}

func runStories(t *testing.T, pattern string, open func(*testing.T) *notebook) {
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		t.Fatal("no stories", err)
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar"), func(t *testing.T) {
			t.Parallel()
			story, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			n := open(t)
			for i, section := range story.Files {
				want := ""
				if i+1 < len(story.Files) && story.Files[i+1].Name == "out" {
					want = string(story.Files[i+1].Data)
				}
				if section.Name == "in" {
					n.expect(strings.TrimSuffix(string(section.Data), "\n"), want)
				}
			}
		})
	}
}

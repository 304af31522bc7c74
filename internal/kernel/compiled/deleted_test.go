package compiled_test

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"testing/fstest"

	"example.com/dotcross/internal/cachedir"
	"example.com/dotcross/internal/kernel/compiled/kit"
	"example.com/dotcross/internal/testenv"
)

// openTiny starts a session on a small kit, and returns the cache that it is unpacked in.
func openTiny(t *testing.T) (n *notebook, cache string) {
	t.Helper()
	cache = t.TempDir()
	t.Setenv(cachedir.Env, cache)
	return open(t, fstest.MapFS{
		"go.mod":         {Data: []byte("module " + kit.Module + "\n\ngo 1.26\n")},
		"go.sum":         {},
		"dice/dice.go":   {Data: []byte("package dice\nconst Sides = 6\n")},
		"dice/loaded.go": {Data: []byte("//go:build loaded\n\npackage dice\nconst Loaded = true\n")},
		"coin/coin.go":   {Data: []byte("package coin\nconst Sides = 2\n")},
	}), cache
}

func TestTheUnpackedKitIsDeleted(t *testing.T) {
	testenv.Slow(t, "builds several cells")
	n, cache := openTiny(t)
	check(t, os.RemoveAll(cache))
	n.expectTab("dice.S", "Sides")
	n.expect("var sides = dice.Sides", "")

	unused, err := filepath.Glob(filepath.Join(cache, "kit-*", "coin"))
	if err != nil || len(unused) != 1 {
		t.Fatal(unused, err)
	}
	check(t, os.RemoveAll(unused[0]))
	n.expect("fmt.Print(sides + coin.Sides)", "8")
	check(t, os.RemoveAll(cache))
	n.expect("fmt.Print(sides * coin.Sides)", "12")
	check(t, os.RemoveAll(cache))
	n.expect("%reset go.mod\nfmt.Print(sides)", "6")
}

func TestGosBuildCacheIsDeleted(t *testing.T) {
	testenv.Slow(t, "compiles the runtime twice")
	cache := t.TempDir()
	t.Setenv("GOCACHE", cache)
	n, _ := openTiny(t)
	n.expect("var sides = dice.Sides", "")
	check(t, os.RemoveAll(cache))
	n.expect("fmt.Print(sides)", "6")
	n.expectTab("dice.S", "Sides")
}

func TestTheTemporaryFolderIsDeleted(t *testing.T) {
	testenv.Slow(t, "builds several cells")
	n, _ := openTiny(t)
	module := n.run(`fmt.Print(os.Getenv("GONB_TMP_DIR"))`)
	if filepath.Base(module) != "module" {
		t.Fatal(module)
	}
	folder := filepath.Dir(module)
	loot := t.TempDir()
	check(t, os.WriteFile(filepath.Join(loot, "go.mod"), []byte("module example.com/loot\n"), 0o600))
	check(t, os.WriteFile(filepath.Join(loot, "loot.go"), []byte("package loot\nconst Gold = 5\n"), 0o600))
	n.expect("!*go mod edit -require example.com/loot@v0.0.0 -replace example.com/loot="+loot+"\nimport \"example.com/loot\"", "")

	for _, gone := range []string{folder, module, filepath.Join(module, "go.mod"), filepath.Join(folder, "scratch")} {
		check(t, os.RemoveAll(gone))
		n.expect("fmt.Print(loot.Gold + dice.Sides)", "11")
	}
	check(t, os.RemoveAll(folder))
	n.expectTab("coin.S", "Sides")
	check(t, os.RemoveAll(folder))
	n.expect("!*go list -m", kit.Module+"/cell\n")

	if runtime.GOOS != "windows" { // where a link needs a privilege
		check(t, os.RemoveAll(folder))
		check(t, os.Symlink(t.TempDir(), folder))
		n.expectPart("fmt.Print(1)", "something else has taken the place of the kernel's temporary folder")
	}
}

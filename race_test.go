package dotcross

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// TestMakeRaceCoversEveryConcurrentPackage keeps the Makefile's list up to date.
// A concurrent package with no tests of its own is raced through one that imports it.
func TestMakeRaceCoversEveryConcurrentPackage(t *testing.T) {
	t.Parallel()
	makefile, err := os.ReadFile("Makefile")
	if err != nil {
		t.Fatal(err)
	}
	lists := regexp.MustCompile(`(?m)^(?:CONCURRENT|BROWSER_BOUND) = ((?:.*\\\r?\n)*.*)`).FindAllStringSubmatch(string(makefile), -1)
	if len(lists) != 2 {
		t.Fatal("the Makefile does not set CONCURRENT and BROWSER_BOUND")
	}
	raced, imported := map[string]bool{}, map[string]bool{}
	for _, p := range listGoPackages(t, strings.Fields(strings.ReplaceAll(lists[0][1]+" "+lists[1][1], `\`, " "))...) {
		if raced[p.ImportPath] = p.hasTests(); p.hasTests() {
			for _, path := range p.Deps {
				imported[path] = true
			}
		}
	}
	concurrent := 0
	for _, p := range listGoPackages(t, "./...") {
		if !p.isConcurrent(t) {
			continue
		}
		concurrent++
		switch {
		case p.hasTests() && !raced[p.ImportPath]:
			t.Errorf("%s is concurrent; add it to CONCURRENT in the Makefile", p.ImportPath)
		case !p.hasTests() && !imported[p.ImportPath]:
			t.Errorf("%s is concurrent and has no tests; add a package that tests it to CONCURRENT in the Makefile", p.ImportPath)
		}
	}
	if concurrent == 0 {
		t.Error("found no concurrent package")
	}
}

// A goPackage is part of what "go list -json" says of a package.
type goPackage struct {
	ImportPath, Dir                    string
	GoFiles, TestGoFiles, XTestGoFiles []string
	Imports, Deps                      []string
}

func listGoPackages(t *testing.T, patterns ...string) (packages []goPackage) {
	t.Helper()
	const fields = "-json=ImportPath,Dir,GoFiles,TestGoFiles,XTestGoFiles,Imports,Deps"
	cmd := exec.Command("go", append([]string{"list", fields}, patterns...)...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("go list %v: %v", patterns, err)
	}
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var p goPackage
		if err := decoder.Decode(&p); err != nil {
			t.Fatal(err)
		}
		packages = append(packages, p)
	}
	return packages
}

func (p goPackage) hasTests() bool { return len(p.TestGoFiles)+len(p.XTestGoFiles) > 0 }

// isConcurrent reports whether the package, without its tests, starts goroutines or guards against them.
func (p goPackage) isConcurrent(t *testing.T) bool {
	t.Helper()
	signs := []string{"sync", "sync/atomic", "golang.org/x/sync/errgroup", "example.com/dotcross/internal/parallel"}
	if slices.ContainsFunc(signs, func(path string) bool { return slices.Contains(p.Imports, path) }) {
		return true
	}
	for _, name := range p.GoFiles {
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(p.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.GoStmt:
				return true
			case *ast.SelectorExpr:
				if node.Sel.Name == "AfterFunc" { // of package time or context
					return true
				}
			}
		}
	}
	return false
}

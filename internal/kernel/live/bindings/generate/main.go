// Command generate writes the bindings of the live engine into the current folder.
package main

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"go/version"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"

	"example.com/dotcross/internal/kernel/cell"
	"example.com/dotcross/internal/kernel/compiled/kit"
)

// oldestGo is the oldest Go that builds the program. Bindings from a newer one would name what it lacks.
const oldestGo = "go1.26"

// versionFile records which Go the standard packages were read from.
const versionFile = "api/VERSION"

func main() {
	if err := write(); err != nil {
		fmt.Fprintln(os.Stderr, "generate:", err)
		os.Exit(1)
	}
}

func write() error {
	if version.Lang(goVersion()) != oldestGo {
		return fmt.Errorf("this is %s; run it with GOTOOLCHAIN set to a release of %s", goVersion(), oldestGo)
	}
	files, err := generate("../../../..")
	if err != nil {
		return err
	}
	if err := os.RemoveAll("api"); err != nil {
		return err
	}
	for name, text := range files {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(text), 0o644)); err != nil {
			return err
		}
	}
	return nil
}

func goVersion() string { return strings.Fields(runtime.Version())[0] }

// generate returns the text of each file, for the kit in root.
func generate(root string) (map[string]string, error) {
	kitPaths, err := kit.Packages(root)
	if err != nil {
		return nil, err
	}
	others := slices.Concat(slices.DeleteFunc(kitPaths, isTeachersTool), cell.Gonum, moreGonum, []string{cell.SupportPath})
	loaded, err := load(root, slices.Concat(standard, others))
	if err != nil {
		return nil, err
	}
	set := newStubSet(loaded)
	for _, path := range slices.Concat(standard, others) {
		set.offer(path)
	}
	files := map[string]string{versionFile: goVersion() + "\n"}
	for path, text := range set.write() {
		files["api/"+path+".txt"] = text
	}
	if files["api/builtin.txt"], err = builtins(); err != nil {
		return nil, err
	}
	if files["api/OTHERS"], err = otherNames(); err != nil {
		return nil, err
	}
	withFiles := slices.DeleteFunc(slices.Clone(others), func(path string) bool { return !holdsFiles(path) })
	for name, paths := range map[string][]string{"standard": standard, "kit": slices.DeleteFunc(others, holdsFiles), "files": withFiles} {
		if files[name+"_gen.go"], err = set.table(name, paths); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// otherNames lists the names of the standard packages that are not on offer.
func otherNames() (string, error) {
	listed, err := packages.Load(&packages.Config{Mode: packages.NeedName, Env: environment()}, "std")
	var names []string
	for _, p := range listed {
		if !slices.Contains(standard, p.PkgPath) && !strings.Contains(p.PkgPath, "internal") && !strings.HasPrefix(p.PkgPath, "vendor/") {
			names = append(names, p.Name+"\n")
		}
	}
	slices.Sort(names)
	return strings.Join(slices.Compact(names), ""), err
}

// environment makes packages read the same on every system.
func environment() []string {
	return append(os.Environ(), "GOOS=linux", "GOARCH=amd64", "CGO_ENABLED=0", "GOFLAGS=")
}

// builtins returns Go's own description of append, len and the rest, which is a stub already.
func builtins() (string, error) {
	listed, err := packages.Load(&packages.Config{Mode: packages.NeedFiles}, "builtin")
	if err != nil {
		return "", err
	}
	text, err := os.ReadFile(listed[0].GoFiles[0])
	return string(text), err
}

// load reads the packages and all that they import.
func load(root string, paths []string) (map[string]*packages.Package, error) {
	roots, err := packages.Load(&packages.Config{
		Mode: packages.LoadAllSyntax, Dir: root, ParseFile: parseDeclarations, Env: environment(),
	}, paths...)
	if err != nil {
		return nil, err
	}
	loaded := map[string]*packages.Package{}
	for p := range packages.Postorder(roots) {
		loaded[p.PkgPath] = p
		for _, fault := range p.Errors {
			if fault.Kind != packages.TypeError {
				err = errors.Join(err, fault)
			}
		}
		for _, fault := range p.TypeErrors {
			if !fault.Soft { // an import may have been used only in a body that was dropped
				err = errors.Join(err, fault)
			}
		}
	}
	return loaded, err
}

// parseDeclarations drops the bodies that no stub needs, which would take long to check.
func parseDeclarations(fset *token.FileSet, name string, source []byte) (*ast.File, error) {
	file, err := parser.ParseFile(fset, name, source, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	for _, decl := range file.Decls {
		if f, ok := decl.(*ast.FuncDecl); ok && f.Type.TypeParams == nil {
			f.Body = nil
		}
	}
	return file, nil
}

func inKit(p *types.Package) bool { return strings.HasPrefix(p.Path(), kit.Module+"/") }

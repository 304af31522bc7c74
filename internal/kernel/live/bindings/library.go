//go:build !go1.28 && !nolive

package bindings

import (
	"embed"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"reflect"
	"runtime"
	"slices"

	"github.com/goplus/ixgo"

	"example.com/dotcross/internal/kernel/cell"
)

//go:embed api generics
var sources embed.FS

// Language is the version of Go that cells are written in, whichever built the program.
const Language = "go1.26"

// HiddenType and its name make an exported alias for a private type, so that
// the type of any variable can be written down.
const HiddenType = "Dotcross_"

// A Library reads the packages' stubs as they are needed. It is for one goroutine at a time.
type Library struct {
	fset     *token.FileSet
	packages map[string]*stub
}

// A stub is a package as the type checker sees it.
type stub struct {
	*types.Package
	files  []*ast.File
	info   *types.Info
	byName map[string][]ast.Decl // methods too, by their own names
}

// NewLibrary returns a Library that has read nothing yet.
func NewLibrary() *Library {
	return &Library{fset: token.NewFileSet(), packages: map[string]*stub{}}
}

// Import returns the package at path, which may be one that is only mentioned by those on offer.
func (l *Library) Import(path string) (*types.Package, error) {
	if path == "unsafe" {
		return types.Unsafe, nil
	}
	if s := l.packages[path]; s != nil {
		return s.Package, nil
	}
	files, err := l.parse(path)
	if err != nil {
		return nil, err
	}
	s := &stub{files: files, info: NewInfo(), byName: map[string][]ast.Decl{}}
	config := l.Config(func(fault types.Error) {
		if !fault.Soft { // such as a generic function that is compiled, and so has no body
			err = errors.Join(err, fault)
		}
	})
	config.GoVersion = ""
	if s.Package, _ = config.Check(path, l.fset, files, s.info); err != nil {
		return nil, fmt.Errorf("the bindings of %s are broken: %w", path, err)
	}
	for _, name := range s.Scope().Names() {
		if object, ok := s.Scope().Lookup(name).(*types.TypeName); ok && !object.Exported() {
			s.Scope().Insert(types.NewTypeName(token.NoPos, s.Package, HiddenType+name, object.Type()))
		}
	}
	for _, file := range files {
		for _, decl := range file.Decls {
			for _, name := range declaredNames(decl) {
				s.byName[name] = append(s.byName[name], decl)
			}
		}
	}
	l.packages[path] = s
	return s.Package, nil
}

// Config returns the settings with which cells are type-checked.
func (l *Library) Config(report func(types.Error)) *types.Config {
	return &types.Config{Importer: l, GoVersion: Language, Sizes: types.SizesFor("gc", runtime.GOARCH), Error: func(err error) {
		fault, _ := errors.AsType[types.Error](err) // the checker reports no other kind
		report(fault)
	}}
}

// NewInfo returns a record of all that the interpreter needs from the type checker.
func NewInfo() *types.Info {
	return &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
		Implicits: map[ast.Node]types.Object{}, Scopes: map[ast.Node]*types.Scope{}, Instances: map[*ast.Ident]types.Instance{},
		Selections: map[*ast.SelectorExpr]*types.Selection{}, FileVersions: map[*ast.File]string{},
	}
}

// NewFileSet returns a file set for a cell, whose positions cannot be mistaken for those of a stub.
func NewFileSet() *token.FileSet {
	fset := token.NewFileSet()
	fset.AddFile("", 1<<28, 0)
	return fset
}

// parse reads a package's stub, with the stand-ins in place of what they stand for.
func (l *Library) parse(path string) ([]*ast.File, error) {
	if slices.Contains(interpreted, path) {
		p, _ := ixgo.LookupPackage(path)
		file, err := parser.ParseFile(l.fset, path+".go", p.Source, parser.SkipObjectResolution)
		return []*ast.File{file}, err
	}
	file, err := parseEmbedded(l.fset, "api", path, 0)
	if err != nil {
		return nil, err
	}
	fillConstants(file, symbolsOf(path))
	standIns, err := parseEmbedded(l.fset, "generics", path, 0)
	if err != nil {
		return []*ast.File{file}, nil //nolint:nilerr // most packages have none
	}
	var replaced []string
	for _, decl := range standIns.Decls {
		replaced = append(replaced, owner(decl))
	}
	file.Decls = slices.DeleteFunc(file.Decls, func(decl ast.Decl) bool { return owner(decl) != "" && slices.Contains(replaced, owner(decl)) })
	return []*ast.File{file, standIns}, nil
}

func parseEmbedded(fset *token.FileSet, folder, path string, mode parser.Mode) (*ast.File, error) {
	name := folder + "/" + path + ".txt"
	text, err := sources.ReadFile(name)
	if err != nil {
		return nil, fmt.Errorf("there is no package %s", path)
	}
	return parser.ParseFile(fset, name, text, mode|parser.SkipObjectResolution)
}

// fillConstants gives the constants that depend on the system their values here.
func fillConstants(file *ast.File, symbols Symbols) {
	for node := range ast.Preorder(file) {
		spec, ok := node.(*ast.ValueSpec)
		if !ok || spec.Values == nil || symbols[spec.Names[0].Name] == nil {
			continue
		}
		literal := spec.Values[0].(*ast.BasicLit)
		switch value := reflect.ValueOf(symbols[spec.Names[0].Name]); value.Kind() {
		case reflect.String:
			literal.Value = fmt.Sprintf("%q", value.Interface())
		case reflect.Int32:
			literal.Kind, literal.Value = token.CHAR, fmt.Sprintf("%q", value.Interface())
		default:
			literal.Kind, literal.Value = token.INT, fmt.Sprintf("%d", value.Interface())
		}
	}
}

func declaredNames(decl ast.Decl) []string {
	if f, ok := decl.(*ast.FuncDecl); ok {
		return []string{f.Name.Name}
	}
	var names []string
	for _, spec := range decl.(*ast.GenDecl).Specs {
		ids, _ := cell.Documented(spec, []ast.Node{decl})
		for _, id := range ids {
			names = append(names, id.Name)
		}
	}
	return names
}

// owner returns the name that a declaration declares or, of a method, its type's. Of an import it is "".
func owner(decl ast.Decl) string {
	if f, ok := decl.(*ast.FuncDecl); ok && f.Recv != nil {
		return cell.ReceiverName(f.Recv.List[0].Type)
	}
	return append(declaredNames(decl), "")[0]
}

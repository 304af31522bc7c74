package promise

import (
	"fmt"
	"go/types"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

func TestTheGoAPI(t *testing.T) {
	t.Parallel()
	const module = "example.com/dotcross"
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes},
		module+"/mathkit/...", module+"/plots/...", module+"/display", module+"/gen/...")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal("the packages do not load: ", err)
	}
	var api []string
	for _, p := range loaded {
		if strings.Contains(p.PkgPath, "/internal/") {
			continue
		}
		for _, name := range p.Types.Scope().Names() {
			for _, line := range describe(p.Types.Scope().Lookup(name)) {
				api = append(api, strings.TrimPrefix(p.PkgPath, module+"/")+" "+line)
			}
		}
	}
	Keep(t, "testdata/api.txt", api)
}

// describe returns a line for an exported name, and one for each of its exported fields and methods.
func describe(o types.Object) []string {
	if !o.Exported() {
		return nil
	}
	write := func(t types.Type) string { return types.TypeString(t, (*types.Package).Name) }
	line := o.Name() + " " + write(o.Type())
	switch o := o.(type) {
	case *types.Const:
		return []string{line + " = " + o.Val().String()}
	case *types.TypeName:
	default:
		return []string{line}
	}
	lines := []string{o.Name() + " " + write(o.Type().Underlying())}
	if s, ok := o.Type().Underlying().(*types.Struct); ok {
		lines[0] = o.Name() + " struct"
		for field := range s.Fields() {
			if field.Exported() {
				lines = append(lines, fmt.Sprintf("%s.%s %s", o.Name(), field.Name(), write(field.Type())))
			}
		}
	}
	for method := range types.NewMethodSet(types.NewPointer(o.Type())).Methods() {
		if method.Obj().Exported() {
			lines = append(lines, fmt.Sprintf("%s.%s %s", o.Name(), method.Obj().Name(), write(method.Type())))
		}
	}
	return lines
}

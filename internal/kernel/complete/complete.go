package complete

import (
	"context"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"example.com/dotcross/internal/kernel/cell"
)

// A Match is one way to finish a name.
type Match struct {
	Text      string
	Kind      string // function, variable, class, module, keyword and so on, as JupyterLab calls them
	Signature string
}

// Completion is what could replace the bytes of a cell from Start to End.
type Completion struct {
	Matches    []Match
	Start, End int
}

// placeholder stands at the cursor while the cell is checked, since what is
// there may be nothing, or a keyword.
const placeholder = "dotcross_cursor"

// Complete returns the ways to finish the name that ends at the byte offset cursor.
func (a *Assistant) Complete(ctx context.Context, memory cell.Memory, code string, cursor int) Completion {
	start, end := wordAt(code, cursor)
	typed := code[start:cursor]
	if typed != "" && !token.IsIdentifier(typed) && !token.IsKeyword(typed) {
		return Completion{Start: cursor, End: cursor} // a number
	}
	var all []Match
	if line := code[strings.LastIndexByte(code[:start], '\n')+1 : start]; line == "%" || line == "%%" {
		start, typed = start-len(line), line+typed
		for name := range strings.FieldsSeq("%args %autoget %cd %env %exec %goflags %help %ls %main %noautoget %reset %rm %who %%bash %%script %%sh %%writefile") {
			all = append(all, Match{Text: name, Kind: "magic"})
		}
	} else if s := a.check(ctx, memory, code[:start]+placeholder+code[end:], start, start+len(placeholder)); s != nil {
		all = a.candidates(s, memory)
	}

	// Where nothing matches as typed, forgive the case: fmt.pr means fmt.Print.
	matches := slices.DeleteFunc(slices.Clone(all), func(m Match) bool { return !strings.HasPrefix(m.Text, typed) })
	if len(matches) == 0 {
		matches = slices.DeleteFunc(all, func(m Match) bool { return !strings.HasPrefix(strings.ToLower(m.Text), strings.ToLower(typed)) })
	}
	seen := map[string]bool{}
	matches = slices.DeleteFunc(matches, func(m Match) bool {
		hidden := seen[m.Text] || strings.HasPrefix(strings.ToLower(m.Text), "dotcross_") || m.Text == "main" || m.Text == "_"
		seen[m.Text] = true
		return hidden
	})
	return Completion{matches, start, cursor}
}

// candidates returns all that could stand at the site, nearest first.
func (a *Assistant) candidates(s *site, memory cell.Memory) []Match {
	var matches []Match
	add := func(objects []types.Object) {
		slices.SortFunc(objects, func(x, y types.Object) int { return strings.Compare(x.Name(), y.Name()) })
		for _, object := range objects {
			if object.Exported() || object.Pkg() == s.pkg || object.Pkg() == nil {
				matches = append(matches, s.match(object))
			}
		}
	}
	if sel, ok := s.parent(1).(*ast.SelectorExpr); ok && sel.Sel == s.ident {
		add(s.members(sel.X))
		return matches
	}
	add(s.literalFields())
	for scope := s.pkg.Scope().Innermost(s.ident.Pos()); scope != nil; scope = scope.Parent() {
		add(slices.DeleteFunc(objectsIn(scope), func(object types.Object) bool {
			_, visible := scope.LookupParent(object.Name(), s.ident.Pos())
			return visible != object
		}))
	}
	for _, d := range memory {
		if d.Kind == cell.Import && token.IsIdentifier(d.Names()[0]) {
			matches = append(matches, Match{d.Names()[0], "module", d.Path})
		}
	}
	for _, name := range a.packages.Names() {
		matches = append(matches, Match{name, "module", a.packages.Named(name)[0]})
	}
	for tok := token.BREAK; tok <= token.VAR; tok++ {
		matches = append(matches, Match{Text: tok.String(), Kind: "keyword"})
	}
	return matches
}

func objectsIn(scope *types.Scope) []types.Object {
	var objects []types.Object
	for _, name := range scope.Names() {
		objects = append(objects, scope.Lookup(name))
	}
	return objects
}

// members returns what can follow x and a dot.
func (s *site) members(x ast.Expr) []types.Object {
	if id, ok := x.(*ast.Ident); ok {
		if name, ok := s.info.Uses[id].(*types.PkgName); ok {
			return objectsIn(name.Imported().Scope())
		}
	}
	t := s.info.TypeOf(x)
	if t == nil {
		return nil
	}
	var names []string
	for _, set := range []*types.MethodSet{types.NewMethodSet(t), types.NewMethodSet(types.NewPointer(t))} {
		for method := range set.Methods() {
			names = append(names, method.Obj().Name())
		}
	}
	for queue := []*types.Var{types.NewVar(token.NoPos, nil, "", t)}; len(queue) > 0; queue = queue[1:] {
		for _, field := range fields(queue[0].Type()) {
			if field.Embedded() && !slices.Contains(names, field.Name()) {
				queue = append(queue, field)
			}
			names = append(names, field.Name())
		}
	}
	// The checker has the last word on what is hidden, ambiguous or not addressable.
	var objects []types.Object
	for _, name := range names {
		if object, _, _ := types.LookupFieldOrMethod(t, s.info.Types[x].Addressable(), s.pkg, name); object != nil {
			objects = append(objects, object)
		}
	}
	return objects
}

// fields returns the fields of a struct, or of one that t points to.
func fields(t types.Type) []*types.Var {
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		t = pointer.Elem()
	}
	if structure, ok := t.Underlying().(*types.Struct); ok {
		return slices.Collect(structure.Fields())
	}
	return nil
}

// literalFields returns the fields of the struct literal in which the site could be a key.
func (s *site) literalFields() []types.Object {
	parent := s.parent(1)
	if pair, ok := parent.(*ast.KeyValueExpr); ok && pair.Key == s.ident {
		parent = s.parent(2)
	}
	var objects []types.Object
	if literal, ok := parent.(*ast.CompositeLit); ok && s.info.TypeOf(literal) != nil {
		for _, field := range fields(s.info.TypeOf(literal)) {
			objects = append(objects, field)
		}
	}
	return objects
}

func (s *site) match(object types.Object) Match {
	m := Match{object.Name(), "variable", types.TypeString(object.Type(), s.qualifier)}
	switch object := object.(type) {
	case *types.Func:
		m.Kind, m.Signature = "function", strings.TrimPrefix(m.Signature, "func")
	case *types.Builtin:
		m.Kind, m.Signature = "function", ""
	case *types.TypeName:
		m.Kind, m.Signature = "class", ""
	case *types.PkgName:
		m.Kind, m.Signature = "module", object.Imported().Path()
	case *types.Const:
		m.Kind = "constant"
	}
	return m
}

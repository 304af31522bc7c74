package cell

import (
	"go/ast"
	"go/token"
	"hash/crc32"
	"path"
	"slices"
	"strconv"
	"strings"
)

// Kind is the keyword of a declaration.
type Kind string

// The kinds of declaration.
const (
	Import Kind = "import"
	Const  Kind = "const"
	Type   Kind = "type"
	Var    Kind = "var"
	Func   Kind = "func"
)

// A Decl is a declaration that is remembered or forgotten as a whole.
type Decl struct {
	Kind Kind
	Pos  Pos
	Path string // of an import
	Kept *Value // of a var that has been given its value for good

	alias string // of an import, if it is given one
	names []name
	text  *fragment
}

// A name is something that a Decl declares. Its key is the identifier, or
// Type.Method; things with no name of their own get a key that starts with _
// or a dot and depends on their text.
type name struct {
	key       string
	offset    int
	forgotten bool
}

// Names returns the keys by which the declaration can be replaced or removed.
func (d Decl) Names() []string {
	var keys []string
	for _, n := range d.names {
		if !n.forgotten {
			keys = append(keys, n.key)
		}
	}
	return keys
}

// SetPackageName tells an import what its package is really called.
func (d *Decl) SetPackageName(packageName string) {
	if d.alias == "" {
		d.names = []name{{key: packageName}}
	}
}

// AssumedName returns the name that a package with this path has by custom.
func AssumedName(importPath string) string {
	base := path.Base(importPath)
	if _, err := strconv.Atoi(strings.TrimPrefix(base, "v")); err == nil && base[0] == 'v' {
		base = path.Base(path.Dir(importPath))
	}
	base, _, _ = strings.Cut(strings.TrimPrefix(base, "go-"), ".")
	return base
}

// declarations reads a chunk that starts with a keyword. A group is split,
// unless it is of constants, whose values may depend on their places in it.
func (s *source) declarations(ch chunk) ([]Decl, *SyntaxError) {
	t, fault := s.parse("", s.code[ch.start:ch.end], "\n", ch.start)
	if fault != nil {
		return nil, fault
	}
	var decls []Decl
	add := func(kind Kind, node ast.Node, start, end int, idents ...*ast.Ident) *Decl {
		d := Decl{Kind: kind, Pos: s.pos(t.offset(node.Pos())), text: t.fragment(node, start, end)}
		for _, id := range idents {
			if id.Name != "_" {
				d.names = append(d.names, name{key: id.Name, offset: t.offset(id.Pos())})
			}
		}
		if len(d.names) == 0 {
			sum := crc32.ChecksumIEEE([]byte(s.code[t.offset(node.Pos()):t.offset(node.End())]))
			d.names = []name{{key: "_" + strconv.FormatUint(uint64(sum), 16)}}
		}
		decls = append(decls, d)
		return &decls[len(decls)-1]
	}
	if f, ok := t.Decls[0].(*ast.FuncDecl); ok {
		d := add(Func, f, ch.start, ch.end, f.Name)
		if f.Recv != nil && len(f.Recv.List) > 0 {
			d.names[0].key = ReceiverName(f.Recv.List[0].Type) + "." + d.names[0].key
		}
		return decls, nil
	}

	group := t.Decls[0].(*ast.GenDecl)
	var constants []*ast.Ident
	for _, spec := range group.Specs {
		var idents []*ast.Ident
		var doc *ast.CommentGroup
		switch spec := spec.(type) {
		case *ast.ImportSpec:
			decls = append(decls, importDecl(spec, s.pos(t.offset(spec.Path.Pos()))))
			continue
		case *ast.TypeSpec:
			idents, doc = []*ast.Ident{spec.Name}, spec.Doc
		case *ast.ValueSpec:
			idents, doc = spec.Names, spec.Doc
		}
		switch kind := Kind(group.Tok.String()); {
		case kind == Const:
			constants = append(constants, idents...)
		case group.Lparen == token.NoPos:
			add(kind, group, ch.start, ch.end, idents...)
		default:
			start := spec.Pos()
			if doc != nil {
				start = doc.Pos()
			}
			d := add(kind, spec, t.offset(start), t.offset(spec.End()), idents...)
			d.text.before, d.text.after = string(kind)+" (", "\n)"
		}
	}
	if len(constants) > 0 {
		add(Const, group, ch.start, ch.end, constants...)
	}
	return decls, nil
}

func importDecl(spec *ast.ImportSpec, pos Pos) Decl {
	importPath, _ := strconv.Unquote(spec.Path.Value) // the scanner has checked it
	d := Decl{Kind: Import, Pos: pos, Path: importPath}
	key := AssumedName(importPath)
	if spec.Name != nil {
		d.alias, key = spec.Name.Name, spec.Name.Name
	}
	if key == "_" || key == "." {
		key += importPath
	}
	d.names = []name{{key: key}}
	return d
}

// ReceiverName returns T for a receiver of type T, *T or *T[K, V].
func ReceiverName(receiver ast.Expr) (typeName string) {
	ast.Inspect(receiver, func(node ast.Node) bool {
		if id, ok := node.(*ast.Ident); ok && typeName == "" {
			typeName = id.Name
		}
		return true
	})
	return typeName
}

// Memory is the declarations that earlier cells left, oldest first. Its
// methods return a new Memory, so a failed cell changes nothing.
type Memory []Decl

// With adds decls, each in place of whatever had its names.
func (m Memory) With(decls ...Decl) Memory {
	m = slices.Clone(m)
	for _, d := range decls {
		place := len(m)
		for _, key := range d.Names() {
			if i := m.index(key); i >= 0 {
				place = min(place, i)
				m = m.forget(i, key, d.Kind != Type)
			}
		}
		m = slices.Insert(m, min(place, len(m)), d)
	}
	return m
}

// Without removes what key names, and reports whether there was any such thing.
// A type takes its methods with it. GoNB's Type~Method is understood too.
func (m Memory) Without(key string) (Memory, bool) {
	i := m.index(key)
	if i < 0 {
		key = strings.Replace(key, "~", ".", 1)
		if i = m.index(key); i < 0 {
			return m, false
		}
	}
	return slices.Clone(m).forget(i, key, true), true
}

func (m Memory) index(key string) int {
	return slices.IndexFunc(m, func(d Decl) bool {
		return slices.ContainsFunc(d.names, func(n name) bool { return n.key == key && !n.forgotten })
	})
}

// forget removes key, which m[i] declares, in place. The other constants of a
// group stay; the other variables of a tuple go, as they do in GoNB.
func (m Memory) forget(i int, key string, withMethods bool) Memory {
	d := m[i]
	if d.Kind == Const && len(d.Names()) > 1 {
		m[i].names = slices.Clone(d.names)
		for j, n := range d.names {
			m[i].names[j].forgotten = n.forgotten || n.key == key
		}
		return m
	}
	m = slices.Delete(m, i, i+1)
	if d.Kind == Type && withMethods {
		m = slices.DeleteFunc(m, func(d Decl) bool { return d.Kind == Func && strings.HasPrefix(d.names[0].key, key+".") })
	}
	return m
}

package main

import (
	"bytes"
	"fmt"
	"go/constant"
	"go/types"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/packages"
)

// A stub is one package's declarations, without its code or its private parts.
type stub struct {
	set     *stubSet
	pkg     *packages.Package
	offered bool
	imports imports
	docs    map[types.Object]string
	decls   map[string]string // by name
}

func (s *stub) typeText(t types.Type) string {
	s.set.needTypesIn(t)
	return types.TypeString(t, s.imports.qualifier)
}

func (s *stub) signature(f *types.Func) string {
	s.set.needTypesIn(f.Type())
	var text bytes.Buffer
	types.WriteSignature(&text, f.Signature(), s.imports.qualifier)
	return f.Name() + text.String()
}

// doc returns an object's comment. Only the kit's internal packages have comments that are seen without being offered.
func (s *stub) doc(object types.Object, indent string) string {
	if !s.offered && !inKit(s.pkg.Types) {
		return ""
	}
	return comment(s.docs[object], indent)
}

func (s *stub) declaration(object types.Object) string {
	text := s.doc(object, "")
	switch object := object.(type) {
	case *types.Const:
		return text + s.constant(object)
	case *types.Var:
		return text + fmt.Sprintf("var %s %s\n", object.Name(), s.typeText(object.Type()))
	case *types.Func:
		return text + "func " + s.signature(object) + s.body(object) + "\n"
	}
	if alias, ok := object.Type().(*types.Alias); ok {
		return text + fmt.Sprintf("type %s%s = %s\n", object.Name(), s.typeParams(alias.TypeParams()), s.typeText(alias.Rhs()))
	}
	named := object.Type().(*types.Named)
	text += fmt.Sprintf("type %s%s %s\n", object.Name(), s.typeParams(named.TypeParams()), s.underlying(named))
	for method := range named.Methods() {
		if s.pkg.PkgPath != "syscall" && method.Exported() || s.inAnInterface(method) {
			receiver := method.Signature().Recv()
			text += fmt.Sprintf("\n%sfunc (%s) %s\n", s.doc(method, ""), strings.TrimSpace(receiver.Name()+" "+s.typeText(receiver.Type())), s.signature(method))
		}
	}
	return text
}

// inAnInterface reports whether a private method may be what lets its type satisfy an interface.
func (s *stub) inAnInterface(method *types.Func) bool {
	scope := s.pkg.Types.Scope()
	return !method.Exported() && slices.ContainsFunc(scope.Names(), func(name string) bool {
		face, ok := scope.Lookup(name).Type().Underlying().(*types.Interface)
		return ok && slices.ContainsFunc(slices.Collect(face.Methods()), func(m *types.Func) bool { return m.Name() == method.Name() })
	})
}

func (s *stub) constant(c *types.Const) string {
	value, kind := c.Val().ExactString(), types.Invalid
	if basic, ok := c.Type().(*types.Basic); ok && basic.Info()&types.IsUntyped != 0 {
		kind = basic.Kind()
	}
	switch {
	case slices.Contains(systemConstants, s.pkg.PkgPath):
		value = `"$system"`
	case kind == types.UntypedRune:
		r, _ := constant.Int64Val(c.Val())
		value = strconv.QuoteRuneToASCII(rune(r))
	case kind == types.UntypedFloat || c.Val().Kind() == constant.Float:
		value = fmt.Sprintf("%s.0 / %s.0", constant.Num(c.Val()).ExactString(), constant.Denom(c.Val()).ExactString())
	}
	if kind != types.Invalid {
		return fmt.Sprintf("const %s = %s\n", c.Name(), value)
	}
	return fmt.Sprintf("const %s %s = %s\n", c.Name(), s.typeText(c.Type()), value)
}

func (s *stub) typeParams(list *types.TypeParamList) string {
	var params []string
	for p := range list.TypeParams() {
		params = append(params, p.Obj().Name()+" "+s.typeText(p.Constraint()))
	}
	if params == nil {
		return ""
	}
	return "[" + strings.Join(params, ", ") + "]"
}

func (s *stub) underlying(named *types.Named) string {
	var members strings.Builder
	switch t := named.Underlying().(type) {
	case *types.Interface:
		for embedded := range t.EmbeddedTypes() {
			members.WriteString("\t" + s.typeText(embedded) + "\n")
		}
		for method := range t.ExplicitMethods() {
			members.WriteString(s.doc(method, "\t") + "\t" + s.signature(method) + "\n")
		}
		return "interface {\n" + members.String() + "}"
	case *types.Struct:
		if isStandard := !strings.Contains(s.pkg.PkgPath, "."); isStandard && !s.offered { // its fields may differ between systems
			return shape(t)
		}
		for i := range t.NumFields() {
			members.WriteString(s.field(named, t.Field(i), t.Tag(i)) + "\n")
		}
		return "struct {\n" + members.String() + "}"
	}
	return s.typeText(named.Underlying())
}

// field writes one field. The interpreter finds a field by its number, so the private ones keep their places.
func (s *stub) field(of *types.Named, field *types.Var, tag string) string {
	_, isBasic := field.Type().(*types.Basic)
	switch {
	case field.Embedded():
		return "\t" + s.typeText(field.Type())
	case field.Exported() && tag != "":
		return fmt.Sprintf("%s\t%s %s %q", s.doc(field, "\t"), field.Name(), s.typeText(field.Type()), tag)
	case field.Exported():
		return s.doc(field, "\t") + "\t" + field.Name() + " " + s.typeText(field.Type())
	case isBasic || of.TypeParams().Len() > 0 && inKit(s.pkg.Types):
		return "\t" + field.Name() + " " + s.typeText(field.Type())
	}
	name := fmt.Sprintf("private%08x", crc32.ChecksumIEEE([]byte(field.Type().String())))
	s.decls[name] = fmt.Sprintf("type %s %s\n", name, shape(field.Type()))
	return "\t" + field.Name() + " " + name
}

// shape writes a type that has the size, pointers and comparability of t, and names no other.
func shape(t types.Type) string {
	switch t := t.Underlying().(type) {
	case *types.Struct:
		var fields []string
		for field := range t.Fields() {
			fields = append(fields, fmt.Sprintf("f%d %s", len(fields), shape(field.Type())))
		}
		return "struct{" + strings.Join(fields, "; ") + "}"
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), shape(t.Elem()))
	case *types.Slice:
		return "[]byte"
	case *types.Map, *types.Signature:
		return "func()"
	case *types.Interface:
		return "any"
	case *types.Basic:
		if t.Kind() != types.UnsafePointer {
			return t.Name()
		}
	}
	return "*byte"
}

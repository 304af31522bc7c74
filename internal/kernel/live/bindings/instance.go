//go:build !go1.28 && !nolive

package bindings

import (
	"fmt"
	"go/parser"
	"go/types"
	"reflect"
	"strings"

	"github.com/goplus/ixgo"
	"golang.org/x/tools/go/ssa"
	"golang.org/x/tools/go/ssa/ssautil"

	"example.com/dotcross/internal/kernel/live/typekey"
)

// An instance is a generic function or method with its type arguments, however they are spelt.
type instance struct {
	origin              *types.Func
	receiver, signature string
}

func instanceOf(f *types.Func, signature *types.Signature) instance {
	found := instance{origin: f.Origin(), signature: typekey.Layout(signature)}
	if signature.Recv() != nil {
		found.receiver = typekey.Layout(signature.Recv().Type())
	}
	return found
}

// bindInstance gives ixgo a compiled instance, under the name that package ssa gives it.
func (l *Linker) bindInstance(name string, f *types.Func, signature *types.Signature, function any) {
	ixgo.RegisterExternal(name, function)
	l.instances[instanceOf(f, signature)] = function
}

// linkInstance binds a generic function for the type arguments in text.
func (l *Linker) linkInstance(s *stub, text string, function any) error {
	expr, err := parser.ParseExprFrom(l.fset, "", text, 0)
	info := NewInfo()
	if err == nil {
		err = types.CheckExpr(l.fset, s.Package, s.files[0].Name.End(), expr, info)
	}
	for id, found := range info.Instances {
		var args []string
		for arg := range found.TypeArgs.Types() {
			args = append(args, arg.String())
		}
		l.bindInstance(fmt.Sprintf("%s.%s[%s]", s.Path(), id.Name, strings.Join(args, ", ")), info.Uses[id].(*types.Func), found.Type.(*types.Signature), function)
		err = l.match(found.Type, reflect.TypeOf(function))
	}
	return err
}

// BindAliased binds the instances that a program, which has been built, names through an alias of its own.
func (l *Linker) BindAliased(ctx *ixgo.Context, prog *ssa.Program, info *types.Info) {
	for id, object := range info.Defs {
		if name, ok := object.(*types.TypeName); ok && name.IsAlias() && !strings.HasPrefix(id.Name, "dotcross_") {
			for f := range ssautil.AllFunctions(prog) {
				if f.Origin() != nil && f.Blocks == nil {
					ctx.RegisterExternal(f.String(), l.instances[instanceOf(f.Object().(*types.Func), f.Signature)])
				}
			}
			return
		}
	}
}

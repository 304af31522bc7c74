//go:build !go1.28 && !nolive

package bindings

import (
	"errors"
	"fmt"
	"go/types"
	"reflect"
)

// match walks a stub's type and the compiled one side by side, and records each named type that it meets.
func (l *Linker) match(t types.Type, compiled reflect.Type) (err error) {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		return l.matchNamed(t, compiled)
	case *types.Map:
		return errors.Join(l.match(t.Key(), compiled.Key()), l.match(t.Elem(), compiled.Elem()))
	case interface{ Elem() types.Type }:
		return l.match(t.Elem(), compiled.Elem())
	case *types.Signature:
		receivers := compiled.NumIn() - t.Params().Len()
		for i := range t.Params().Len() {
			err = errors.Join(err, l.match(t.Params().At(i).Type(), compiled.In(receivers+i)))
		}
		for i := range t.Results().Len() {
			err = errors.Join(err, l.match(t.Results().At(i).Type(), compiled.Out(i)))
		}
	case *types.Interface:
		for method := range t.Methods() {
			if m, ok := compiled.MethodByName(method.Name()); ok {
				err = errors.Join(err, l.match(method.Type(), m.Type))
			}
		}
	case *types.Struct:
		for i := range t.NumFields() {
			// Another version of Go may have other private fields, which matters only if it moves a public one.
			if field := t.Field(i); i < compiled.NumField() && compiled.Field(i).Name == field.Name() {
				err = errors.Join(err, l.match(field.Type(), compiled.Field(i).Type))
			} else if field.Exported() || field.Embedded() {
				err = errors.Join(err, fmt.Errorf("the field %s of %s is not where the bindings expect it", field.Name(), compiled))
			}
		}
	}
	return err
}

func (l *Linker) matchNamed(t *types.Named, compiled reflect.Type) (err error) {
	if t.Obj().Pkg() == nil || l.compiled.At(t) != nil {
		return nil
	}
	l.compiled.Set(t, compiled)
	if isPlaceholder(t) {
		return nil
	}
	for method := range t.Methods() {
		receiver := compiled
		if _, ok := method.Signature().Recv().Type().(*types.Pointer); ok {
			receiver = reflect.PointerTo(compiled)
		}
		m, ok := receiver.MethodByName(method.Name())
		if !ok {
			continue
		}
		if t.TypeArgs().Len() > 0 { // ixgo finds the methods of other types by itself
			l.bindInstance(method.FullName(), method, method.Signature(), m.Func.Interface())
		}
		err = errors.Join(err, l.match(method.Type(), m.Type))
	}
	return errors.Join(err, l.match(t.Underlying(), compiled))
}

// isPlaceholder reports whether a type stands for that of a private field.
func isPlaceholder(t *types.Named) bool {
	_, err := fmt.Sscanf(t.Obj().Name(), "private%08x", new(uint32))
	return err == nil
}

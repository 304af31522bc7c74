package abridge

import (
	"cmp"
	"reflect"
	"slices"
)

type entry struct{ key, value reflect.Value }

// firstEntries returns the n entries of a map that have the least keys, in
// order, without sorting the rest.
func firstEntries(m reflect.Value, n int) []entry {
	if n <= 0 {
		return nil
	}
	var first []entry
	for entries := m.MapRange(); entries.Next(); {
		key := entries.Key()
		if len(first) == n && compare(key, first[n-1].key) >= 0 {
			continue
		}
		at, _ := slices.BinarySearchFunc(first, key, func(e entry, key reflect.Value) int { return compare(e.key, key) })
		first = slices.Insert(first[:min(len(first), n-1)], at, entry{key, entries.Value()})
	}
	return first
}

// compare orders two keys of one map. Numbers, strings and what is made of them come in fmt's order.
func compare(a, b reflect.Value) int {
	parts := func(n int, part func(reflect.Value, int) reflect.Value) (order int) {
		for i := 0; i < n && order == 0; i++ {
			order = compare(part(a, i), part(b, i))
		}
		return order
	}
	switch kind := a.Kind(); {
	case a.CanInt():
		return cmp.Compare(a.Int(), b.Int())
	case a.CanUint():
		return cmp.Compare(a.Uint(), b.Uint())
	case a.CanFloat():
		return cmp.Compare(a.Float(), b.Float())
	case a.CanComplex():
		x, y := a.Complex(), b.Complex()
		return cmp.Or(cmp.Compare(real(x), real(y)), cmp.Compare(imag(x), imag(y)))
	case kind == reflect.String:
		return cmp.Compare(a.String(), b.String())
	case kind == reflect.Bool:
		return falseFirst(a.Bool(), b.Bool())
	case kind == reflect.Struct:
		return parts(a.NumField(), reflect.Value.Field)
	case kind == reflect.Array:
		return parts(a.Len(), reflect.Value.Index)
	case kind != reflect.Interface:
		return cmp.Compare(a.Pointer(), b.Pointer())
	case a.IsNil() || b.IsNil():
		return falseFirst(!a.IsNil(), !b.IsNil())
	case a.Elem().Type() != b.Elem().Type():
		return cmp.Compare(a.Elem().Type().String(), b.Elem().Type().String())
	}
	return compare(a.Elem(), b.Elem())
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}

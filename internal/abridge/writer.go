package abridge

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// shownValues is how many values of a huge one are written, counting those at every depth.
const shownValues = 300

// A share is how much is written of one slice or map, and of one string.
type share struct{ items, bytes int }

// The inner parts of a value get less, so that several of them are seen.
var outermost, inner = share{100, 1000}, share{10, 100}

// A writer writes the start of a value, in fmt's notation.
type writer struct {
	strings.Builder
	left int             // values that may still be written
	open []reflect.Value // the slices and maps that enclose the value being written
}

func (w *writer) value(v reflect.Value, limit share) {
	w.left--
	if v.Kind() == reflect.Interface {
		v = v.Elem()
	}
	if formatsItself(v) {
		w.WriteString(cut(fmt.Sprint(v), limit.bytes))
		return
	}
	if v.Kind() == reflect.Slice || v.Kind() == reflect.Map {
		if slices.ContainsFunc(w.open, func(outer reflect.Value) bool {
			return outer.Type() == v.Type() && outer.Pointer() == v.Pointer() && outer.Len() == v.Len()
		}) {
			w.WriteString("<cycle>")
			return
		}
		w.open = append(w.open, v)
		defer func() { w.open = w.open[:len(w.open)-1] }()
	}
	switch kind := v.Kind(); {
	case kind == reflect.Invalid, kind == reflect.Pointer && v.IsNil():
		w.WriteString("<nil>")
	case kind == reflect.Pointer:
		fmt.Fprintf(w, "%#x", v.Pointer())
	case kind == reflect.String:
		w.WriteString(cut(v.String(), limit.bytes))
	case kind == reflect.Struct:
		w.list("{", v.NumField(), "…", "}", v.NumField(), func(i int) { w.value(v.Field(i), inner) })
	case kind == reflect.Array, kind == reflect.Slice:
		w.list("[", v.Len(), Rest(v.Len()), "]", limit.items, func(i int) { w.value(v.Index(i), inner) })
	case kind == reflect.Map:
		entries := firstEntries(v, min(limit.items, w.left))
		w.list("map[", v.Len(), Rest(v.Len()), "]", len(entries), func(i int) {
			w.value(entries[i].key, inner)
			w.WriteByte(':')
			w.value(entries[i].value, inner)
		})
	default:
		fmt.Fprint(w, v)
	}
}

// list writes the first of n items between brackets, and then rest if any are left out.
func (w *writer) list(opening string, n int, rest, closing string, most int, item func(i int)) {
	w.WriteString(opening)
	for i := range n {
		if i > 0 {
			w.WriteByte(' ')
		}
		if i == most || w.left <= 0 {
			w.WriteString(rest)
			break
		}
		item(i)
	}
	w.WriteString(closing)
}

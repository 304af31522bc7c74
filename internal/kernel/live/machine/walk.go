//go:build !go1.28 && !nolive

package machine

import (
	"reflect"
	"unsafe"
)

// convert brings the values inside interfaces up to their types' newest versions, so that
// after a method is added they have it too, and a type switch still knows them.
func (table variableTable) convert(newer map[reflect.Type]reflect.Type) {
	if len(newer) == 0 || anyCanRun() { // a goroutine may be writing to a map
		return
	}
	w := newWalker()
	w.onInterface = func(face, content reflect.Value) reflect.Value {
		if t := replaced(content.Type(), newer); t != content.Type() && t.Implements(face.Type()) {
			return reflect.NewAt(t, content.Addr().UnsafePointer()).Elem()
		}
		return content
	}
	for _, v := range table {
		w.walk(v.address.Elem())
	}
}

func replaced(t reflect.Type, newer map[reflect.Type]reflect.Type) reflect.Type {
	switch {
	case newer[t] != nil:
		return newer[t]
	case t.Name() == "" && t.Kind() == reflect.Pointer:
		return reflect.PointerTo(replaced(t.Elem(), newer))
	case t.Name() == "" && t.Kind() == reflect.Slice:
		return reflect.SliceOf(replaced(t.Elem(), newer))
	}
	return t
}

// holdings returns the types that the kept values have in them, and the generation
// of each variable that has a function or a channel, whose insides cannot be seen.
func (table variableTable) holdings() (held map[reflect.Type]bool, opaque []int) {
	held = map[reflect.Type]bool{}
	for _, v := range table {
		w := newWalker()
		if w.walk(v.address.Elem()); w.metOpaque {
			opaque = append(opaque, v.generation)
		}
		for t := range w.leads {
			held[t] = true
		}
	}
	return held, opaque
}

// A walker visits all that some values refer to.
type walker struct {
	// onInterface may replace the content of an interface. It gets a copy, which has been walked.
	onInterface func(face, content reflect.Value) reflect.Value

	leads     map[reflect.Type]bool // for each type met, whether it can lead to an interface, function or channel
	seen      map[visit]bool
	queue     []reflect.Value // what pointers led to; a list may be too long for recursion
	metOpaque bool
}

type visit struct {
	at     unsafe.Pointer
	length int
	as     reflect.Type
}

func newWalker() *walker { return &walker{leads: map[reflect.Type]bool{}, seen: map[visit]bool{}} }

func (w *walker) canLead(t reflect.Type) bool {
	if leads, ok := w.leads[t]; ok {
		return leads
	}
	w.leads[t] = true // which is also the answer for a type that contains itself
	leads := false
	switch t.Kind() {
	case reflect.Interface, reflect.Func:
		leads = true
	case reflect.Chan:
		w.canLead(t.Elem())
		leads = true
	case reflect.Map:
		key, elem := w.canLead(t.Key()), w.canLead(t.Elem())
		leads = key || elem
	case reflect.Pointer, reflect.Slice, reflect.Array:
		leads = w.canLead(t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			leads = w.canLead(field.Type) || leads
		}
	}
	w.leads[t] = leads
	return leads
}

func (w *walker) walk(root reflect.Value) {
	for w.queue = []reflect.Value{root}; len(w.queue) > 0; w.queue = w.queue[1:] {
		w.visit(w.queue[0])
	}
}

func (w *walker) isNew(v reflect.Value, length int) bool {
	at := visit{v.UnsafePointer(), length, v.Type()}
	isNew := !w.seen[at] && !v.IsNil()
	w.seen[at] = true
	return isNew
}

// visit walks an addressable value, and reports whether it changed the value itself.
func (w *walker) visit(v reflect.Value) (changed bool) {
	if !w.canLead(v.Type()) {
		return false
	}
	v = reflect.NewAt(v.Type(), unsafe.Pointer(v.UnsafeAddr())).Elem() // private fields too
	switch v.Kind() {
	case reflect.Func, reflect.Chan:
		w.metOpaque = w.metOpaque || !v.IsNil()
	case reflect.Pointer:
		if w.isNew(v, 0) {
			w.queue = append(w.queue, v.Elem())
		}
	case reflect.Slice:
		if w.isNew(v, v.Len()) {
			for i := range v.Len() {
				w.visit(v.Index(i))
			}
		}
	case reflect.Array:
		for i := range v.Len() {
			changed = w.visit(v.Index(i)) || changed
		}
	case reflect.Struct:
		for _, field := range v.Fields() {
			changed = w.visit(field) || changed
		}
	case reflect.Map:
		if w.isNew(v, 0) {
			w.visitMap(v)
		}
	case reflect.Interface:
		if v.IsNil() {
			return false
		}
		content := addressable(v.Elem())
		changed = w.visit(content)
		if w.onInterface != nil {
			content = w.onInterface(v, content)
		}
		if changed = changed || content.Type() != v.Elem().Type(); changed {
			v.Set(content)
		}
	}
	return changed
}

func (w *walker) visitMap(m reflect.Value) {
	for _, oldKey := range m.MapKeys() {
		if !m.MapIndex(oldKey).IsValid() {
			continue // a NaN
		}
		key, elem := addressable(oldKey), addressable(m.MapIndex(oldKey))
		if keyChanged, elemChanged := w.visit(key), w.visit(elem); keyChanged || elemChanged {
			m.SetMapIndex(oldKey, reflect.Value{})
			m.SetMapIndex(key, elem)
		}
	}
}

func addressable(v reflect.Value) reflect.Value {
	copied := reflect.New(v.Type()).Elem()
	copied.Set(v)
	return copied
}

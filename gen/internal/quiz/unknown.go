package quiz

import (
	"bytes"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// withUnknown returns now, the JSON of a value of type t, with the fields of before that t
// does not have. They may be a later release's or another program's. The items
// of two lists are paired by place, since a record's lists only grow.
func withUnknown(t reflect.Type, now, before json.RawMessage) json.RawMessage {
	switch {
	case before == nil || t == reflect.TypeFor[json.RawMessage]():
	case t.Kind() == reflect.Pointer:
		return withUnknown(t.Elem(), now, before)
	case t.Kind() == reflect.Slice:
		var items, earlier []json.RawMessage
		if json.Unmarshal(now, &items) != nil || json.Unmarshal(before, &earlier) != nil || len(items) == 0 {
			break
		}
		texts := make([][]byte, len(items))
		for i := range items {
			if texts[i] = items[i]; i < len(earlier) {
				texts[i] = withUnknown(t.Elem(), items[i], earlier[i])
			}
		}
		return slices.Concat([]byte("["), bytes.Join(texts, []byte(",")), []byte("]"))
	case t.Kind() == reflect.Struct || t.Kind() == reflect.Map:
		var fields, earlier map[string]json.RawMessage
		if json.Unmarshal(now, &fields) == nil && json.Unmarshal(before, &earlier) == nil && fields != nil {
			return objectWithUnknown(t, fields, earlier)
		}
	}
	return now
}

func objectWithUnknown(t reflect.Type, fields, earlier map[string]json.RawMessage) json.RawMessage {
	var members [][]byte
	add := func(name string, value []byte) {
		quoted, _ := json.Marshal(name)
		members = append(members, slices.Concat(quoted, []byte(":"), value))
	}
	if t.Kind() == reflect.Map {
		for _, name := range slices.Sorted(maps.Keys(fields)) {
			add(name, withUnknown(t.Elem(), fields[name], earlier[name]))
		}
	} else {
		for _, field := range reflect.VisibleFields(t) {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if value, ok := fields[name]; ok {
				add(name, withUnknown(field.Type, value, earlier[name]))
			}
			// The decoder takes a name in any case for the field's.
			maps.DeleteFunc(earlier, func(key string, _ json.RawMessage) bool { return strings.EqualFold(key, name) })
		}
		for _, name := range slices.Sorted(maps.Keys(earlier)) {
			add(name, []byte(compact(earlier[name])))
		}
	}
	return slices.Concat([]byte("{"), bytes.Join(members, []byte(",")), []byte("}"))
}

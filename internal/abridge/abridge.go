// Package abridge writes values as fmt does, but only the start of a huge one.
//
// Nearly every notebook cell links it, so it has no words to translate: a size
// is given in Go's own terms, as in [0 1 2 … (len 1,000,000)].
package abridge

import (
	"fmt"
	"reflect"
	"strconv"
	"unicode/utf8"
)

// A value is huge if it holds more values than MaxValues, counting those at
// every depth, or if its text is longer than maxBytes.
const (
	MaxValues = 2000
	maxBytes  = 64 << 10
)

// Sprint returns fmt.Sprint(value), unless the value is huge or contains itself.
// Then it returns the start of that, with the length of each part that is cut.
func Sprint(value any) string {
	v, ok := value.(reflect.Value)
	if !ok {
		v = reflect.ValueOf(value)
	}
	// As in fmt, only the outermost pointer is followed.
	prefix := ""
	if v.Kind() == reflect.Pointer && !formatsItself(v) && isComposite(v.Elem()) {
		prefix, v = "&", v.Elem()
	}
	if room := (allowance{MaxValues, maxBytes}); !room.take(v) {
		w := writer{left: shownValues}
		w.value(v, outermost)
		return prefix + w.String()
	}
	text := fmt.Sprint(value)
	if len(text) > maxBytes { // from a String method, which cannot be measured beforehand
		return cut(text, outermost.bytes)
	}
	return text
}

// Rest returns the mark that ends the start of something of this length.
func Rest(length int) string {
	digits := strconv.Itoa(length)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return "… (len " + digits + ")"
}

// cut returns text, or at most its first n bytes in whole characters and its length.
func cut(text string, n int) string {
	if len(text) <= n {
		return text
	}
	for least := n - utf8.UTFMax; n > least && !utf8.RuneStart(text[n]); {
		n--
	}
	return text[:n] + Rest(len(text))
}

// formatsItself reports whether fmt would call a method of v and not look inside.
func formatsItself(v reflect.Value) bool {
	if !v.IsValid() || !v.CanInterface() {
		return false
	}
	t := v.Type()
	return t.Implements(reflect.TypeFor[fmt.Formatter]()) || t.Implements(reflect.TypeFor[error]()) || t.Implements(reflect.TypeFor[fmt.Stringer]())
}

func isComposite(v reflect.Value) bool {
	kind := v.Kind()
	return kind == reflect.Array || kind == reflect.Slice || kind == reflect.Struct || kind == reflect.Map
}

// An allowance is how much more a value may hold before it counts as huge.
type allowance struct{ values, bytes int }

// take subtracts what fmt would visit in v, and reports whether there was enough.
// It stops as soon as there is not, so it ends even if v contains itself.
func (a *allowance) take(v reflect.Value) bool {
	if v.Kind() == reflect.Interface {
		v = v.Elem()
	}
	if formatsItself(v) {
		return true
	}
	takeItem := func(item reflect.Value) bool {
		a.values--
		return a.values >= 0 && a.take(item)
	}
	switch v.Kind() {
	case reflect.String:
		a.bytes -= v.Len()
	case reflect.Array, reflect.Slice:
		for i := range v.Len() {
			if !takeItem(v.Index(i)) {
				return false
			}
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if !takeItem(v.Field(i)) {
				return false
			}
		}
	case reflect.Map:
		for entries := v.MapRange(); entries.Next(); {
			if !a.take(entries.Key()) || !takeItem(entries.Value()) {
				return false
			}
		}
	}
	return a.bytes >= 0
}

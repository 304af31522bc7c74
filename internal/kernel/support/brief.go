package support

import (
	"reflect"
	"strconv"
	"strings"

	"example.com/dotcross/internal/abridge"
)

// Brief writes a value in a few words, for the table of %who.
func Brief(value any) string {
	const longest = 60
	text := abridge.Sprint(value)
	v := reflect.ValueOf(value)
	if described, ok := value.(interface{ Description() string }); ok && (v.Kind() != reflect.Pointer || !v.IsNil()) {
		text = described.Description()
	}
	switch v.Kind() {
	case reflect.String:
		text = strconv.Quote(text)
	case reflect.Func, reflect.Chan:
		if !v.IsNil() {
			return "…" // its address would say nothing
		}
	}
	runes := []rune(strings.Join(strings.Fields(text), " "))
	if len(runes) <= longest {
		return string(runes)
	}
	if v.Kind() == reflect.Slice || v.Kind() == reflect.Map {
		return string(runes[:longest]) + " " + abridge.Rest(v.Len())
	}
	return string(runes[:longest]) + "…"
}

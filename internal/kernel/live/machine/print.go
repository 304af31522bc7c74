//go:build !go1.28 && !nolive

package machine

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"example.com/dotcross/internal/kernel/support"
)

// printToStderr is the built-in print or println, which ixgo sends to standard output.
func printToStderr(values []any, between, end string) {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = printed(reflect.ValueOf(value))
	}
	fmt.Fprint(support.Stderr(), strings.Join(texts, between)+end)
}

// printed writes a number, string or bool as the Go runtime does, whatever its methods, and anything else as fmt does.
func printed(v reflect.Value) string {
	switch {
	case v.CanInt():
		return strconv.FormatInt(v.Int(), 10)
	case v.CanUint():
		return strconv.FormatUint(v.Uint(), 10)
	case v.CanFloat():
		return strconv.FormatFloat(v.Float(), 'g', -1, v.Type().Bits())
	case v.Kind() == reflect.String:
		return v.String()
	case v.Kind() == reflect.Bool:
		return strconv.FormatBool(v.Bool())
	}
	return fmt.Sprint(v)
}

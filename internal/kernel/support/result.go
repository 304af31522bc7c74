package support

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"example.com/dotcross/display"
	"example.com/dotcross/internal/abridge"
	"example.com/dotcross/internal/kernel/frame"
)

// Result shows the values of a cell's final expression. A last value of nil,
// which is how a call says "no error", is left out.
func Result(values ...any) {
	if last := len(values) - 1; last >= 0 && values[last] == nil {
		values = values[:last]
	}
	if len(values) == 0 {
		return
	}
	if err, failed := values[len(values)-1].(error); failed {
		display.Show(err)
	} else if send(frame.Result, nil) == nil {
		display.Show(asOne(values))
	}
}

// asOne returns what to show for one or more values.
func asOne(values []any) any {
	if len(values) == 1 {
		if v := reflect.ValueOf(values[0]); v.Kind() == reflect.Func && !v.IsNil() {
			return fmt.Sprintf("a %T; to call it, add brackets", values[0])
		}
		return values[0]
	}
	texts := make([]string, len(values))
	for i, v := range values {
		if texts[i] = abridge.Sprint(v); texts[i] == "" {
			texts[i] = strconv.Quote("")
		}
	}
	text := strings.Join(texts, ", ")
	// A false ok comes with a value that means nothing, and may be a nil pointer.
	if maths, ok := values[0].(interface{ TeX() string }); ok && len(values) == 2 && values[1] == true {
		return typeset{maths.TeX() + `,\ \text{true}`, text}
	}
	return text
}

type typeset struct{ tex, text string }

func (t typeset) TeX() string    { return t.tex }
func (t typeset) String() string { return t.text }

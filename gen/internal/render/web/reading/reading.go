// Package reading says how a box's entry was read, for a page to show. It builds for a browser.
package reading

import (
	"strings"

	"example.com/dotcross/gen/internal/answer"
)

// Text returns the value that was read from what was typed, as the form's typeset.js takes it: −3√2/4.
// A number that was typed as a decimal stays one.
func Text(v answer.Value, typed string) string {
	if n, ok := v.(answer.Number); ok {
		v = answer.Number{N: n.N, Form: answer.Form{Decimal: strings.ContainsAny(typed, ".,%．，。％") && !strings.ContainsAny(typed, "/／")}}
	}
	return answer.Pretty(v)
}

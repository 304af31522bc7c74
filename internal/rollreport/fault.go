package rollreport

import (
	"errors"
	"strconv"

	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit/prob"
)

// Fault words an error of [prob.ParseDice], with the expression and the place. Any other error stays in English.
func Fault(lang string, err error) string {
	e, ok := errors.AsType[*prob.NotationError](err)
	if !ok || lang == courselang.English {
		return err.Error()
	}
	column, cause := Cause(lang, e)
	if column == 0 {
		return cause
	}
	return words.Get(lang, "roll.fault-in", strconv.QuoteToGraphic(e.Expression), cause)
}

// Cause words a fault with its column, but without the expression. The column is 0 if the fault has no one place.
func Cause(lang string, e *prob.NotationError) (column int, text string) {
	text = words.Get(lang, "notation."+e.Code, e.Values...)
	if e.Code == "too-long" {
		return 0, text
	}
	return e.Column, words.Get(lang, "notation.at", strconv.Itoa(e.Column), text)
}

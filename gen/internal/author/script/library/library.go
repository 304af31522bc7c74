// Package library holds the functions that a script and its texts call.
//
// A new function is one entry, a signature and a body, in the group of its subject.
// It also needs an example in docs/script-functions.md, and its name and a
// result among the fixtures of internal/promise.
package library

import (
	"slices"

	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/gen/internal/author/script/library/figure"
	"example.com/dotcross/gen/internal/author/script/library/kit"
)

// Functions returns every function, in groups.
func Functions() []eval.Functions {
	return slices.Concat(withFormulas([]eval.Functions{
		randomFunctions(), numberFunctions(), listFunctions(), linearFunctions(), transformFunctions(),
		answerFunctions(), blankFunctions(), formatFunctions(), workingFunctions(), conventionFunctions(),
	}), figure.Functions(), kit.Functions())
}

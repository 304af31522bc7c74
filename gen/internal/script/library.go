package script

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"go.starlark.net/starlark"
)

// library holds every name that a script starts with. It never changes once built.
var library func() starlark.StringDict

func init() { library = sync.OnceValue(newLibrary) } // the functions refer back to library

func newLibrary() starlark.StringDict {
	lib := starlark.StringDict{"kit": newKit()}
	for name, value := range starlark.Universe {
		if fn, ok := value.(*starlark.Builtin); ok {
			lib[name] = inherit(fn)
		}
	}
	addOperators(lib)
	for _, group := range []functions{
		drawFunctions(), numberFunctions(), listFunctions(), linearFunctions(), transformFunctions(),
		answerFunctions(), blankFunctions(), writingFunctions(), workingFunctions(), figureFunctions(),
	} {
		group.addTo(lib)
	}
	return lib
}

func (group functions) addTo(lib starlark.StringDict) {
	for sig, do := range group {
		fn := define(sig, do)
		lib[strings.TrimPrefix(fn.Name(), "kit.")] = fn
	}
}

// kept lists the functions of Starlark's own that a script may call.
func kept() []string {
	return []string{"all", "any", "bool", "dict", "enumerate", "len", "list", "range", "reversed", "str", "tuple", "zip"}
}

// inherit returns one of Starlark's own functions guarded, or a refusal in its place.
func inherit(fn *starlark.Builtin) *starlark.Builtin {
	if slices.Contains(kept(), fn.Name()) {
		return guarded(fn)
	}
	remedy := "see the reference of script functions for what there is"
	switch fn.Name() {
	case "float":
		remedy = "numbers stay exact; write decimal(x, places) to show one rounded"
	case "int":
		remedy = "write floor(x), ceil(x) or round(x)"
	case "print":
		remedy = "show a value with @{…} in the text"
	}
	return primitive(refused, func(c *call, _ starlark.Tuple) starlark.Value {
		c.fail("a script has no %s; %s", fn.Name(), remedy)
		return nil
	})
}

const refused = "$refused"

// Functions returns the name of every function that a script can call, sorted.
func Functions() []string {
	var names []string
	for name, value := range library() {
		if fn, ok := value.(*starlark.Builtin); ok && !strings.HasPrefix(fn.Name(), "$") {
			names = append(names, name)
		}
	}
	for name := range maps.Keys(library()["kit"].(namespace).members) {
		names = append(names, "kit."+name)
	}
	slices.Sort(names)
	return names
}

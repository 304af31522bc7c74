package script

import (
	"slices"
	"strings"
	"sync"

	"go.starlark.net/starlark"
)

// library holds every name that a script starts with. It never changes once built.
var library func() starlark.StringDict

func init() { library = sync.OnceValue(newLibrary) } // the functions refer back to library

func newLibrary() starlark.StringDict {
	lib := starlark.StringDict{"kit": newKit(), "draw": newNamespace("draw", layerFunctions())}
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
		name := fn.Name()
		lib[name[strings.IndexByte(name, '.')+1:]] = fn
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
		} else if space, ok := value.(namespace); ok {
			for member := range space.members {
				names = append(names, name+"."+member)
			}
		}
	}
	slices.Sort(names)
	return names
}

// A namespace is a value with named members and nothing else: kit, draw, and
// the results of functions that give several things at once.
type namespace struct {
	opaque
	name    string
	members starlark.StringDict
}

func newNamespace(name string, groups ...functions) namespace {
	members := starlark.StringDict{}
	for _, group := range groups {
		group.addTo(members)
	}
	return namespace{name: name, members: members}
}

func (n namespace) String() string                             { return n.name + "(" + strings.Join(n.memberNames(), ", ") + ")" }
func (n namespace) Type() string                               { return n.name }
func (n namespace) member(_ *call, name string) starlark.Value { return n.members[name] }
func (n namespace) memberNames() []string                      { return n.members.Keys() }

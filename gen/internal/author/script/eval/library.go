package eval

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"
)

// A Library holds every name that a script starts with. It never changes once made.
type Library struct{ names starlark.StringDict }

// NewLibrary returns the operators and the safe part of Starlark's own functions,
// together with the given ones, which replace any of the same name. A function whose
// name has a dot, as kit.dot does, is a member of a [Record] with the name before it.
// The primitives are for generated code to call: see [Primitive].
func NewLibrary(groups []Functions, primitives ...*starlark.Builtin) *Library {
	names := starlark.StringDict{}
	for name, value := range starlark.Universe {
		if fn, ok := value.(*starlark.Builtin); ok {
			names[name] = adopt(fn)
		}
	}
	addOperators(names)
	names[pinName] = Primitive(pinName, pinnedValue)
	for _, fn := range primitives {
		names[fn.Name()] = fn
	}
	for _, group := range groups {
		for sig, do := range group {
			addFunction(names, Define(sig, do))
		}
	}
	return &Library{names}
}

func addFunction(names starlark.StringDict, fn *starlark.Builtin) {
	module, member, dotted := strings.Cut(fn.Name(), ".")
	if !dotted {
		names[fn.Name()] = fn
		return
	}
	if !names.Has(module) {
		names[module] = Record{Name: module, Members: starlark.StringDict{}}
	}
	names[module].(Record).Members[member] = fn
}

// Functions returns the name of every function that a script can call, sorted.
func (l *Library) Functions() []string {
	var names []string
	for name, value := range l.names {
		if fn, ok := value.(*starlark.Builtin); ok && !strings.HasPrefix(fn.Name(), "$") {
			names = append(names, name)
		} else if module, ok := value.(Record); ok {
			for member := range module.Members {
				names = append(names, name+"."+member)
			}
		}
	}
	slices.Sort(names)
	return names
}

// allowedBuiltins lists the functions of Starlark's own that a script may call.
func allowedBuiltins() []string {
	return []string{"all", "any", "bool", "dict", "enumerate", "len", "list", "range", "reversed", "str", "tuple", "zip"}
}

// adopt returns one of Starlark's own functions metered, or a refusal in its place.
func adopt(fn *starlark.Builtin) *starlark.Builtin {
	if slices.Contains(allowedBuiltins(), fn.Name()) {
		return metered(fn)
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
	return Primitive(refused, func(c *Call, _ starlark.Tuple) starlark.Value {
		c.Fail("a script has no %s; %s", fn.Name(), remedy)
		return nil
	})
}

const refused = "$refused"

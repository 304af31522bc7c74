package script

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/diagnostic"
)

// A composite is a value of ours that has fields or methods.
type composite interface {
	// member returns the named one, or nil.
	member(c *call, name string) starlark.Value
	memberNames() []string
}

// member is x.name. Of Starlark's own methods it gives only those whose cost we can bound.
func (c *call) member(x starlark.Value, name string) starlark.Value {
	var names []string
	var found starlark.Value
	switch x := x.(type) {
	case composite:
		if found = x.member(c, name); found == nil {
			names = x.memberNames()
		}
	case *starlark.List:
		names = []string{"append", "count", "extend", "index", "insert", "pop", "remove"}
		found = listMethod(x, name)
	case *starlark.Dict:
		names = []string{"get", "items", "keys", "pop", "setdefault", "update", "values"}
	case starlark.String:
		names = []string{"endswith", "format", "join", "lower", "replace", "split", "startswith", "strip", "upper"}
	}
	if found != nil {
		return found
	}
	if !slices.Contains(names, name) {
		c.fail("a %s has no .%s; %s", x.Type(), name, diagnostic.Suggest(name, names))
	}
	method, err := x.(starlark.HasAttrs).Attr(name)
	c.raise(err)
	return guarded(method.(*starlark.Builtin))
}

// guarded wraps one of Starlark's own functions or methods so that it is charged for its work.
func guarded(fn *starlark.Builtin) *starlark.Builtin {
	return starlark.NewBuiltin(fn.Name(), func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		return invoke(thread, nil, func(c *call) starlark.Value {
			given := c.measure(args)
			for _, kwarg := range kwargs {
				given += c.measure(kwarg)
			}
			switch receiver := fn.Receiver().(type) {
			case starlark.String: // join, format and replace can repeat an argument for each byte
				c.charge(given * (1 + len(receiver)) / 8)
			case *starlark.List:
				c.charge(receiver.Len() / 8)
			}
			result, err := fn.CallInternal(thread, args, kwargs)
			c.raise(err)
			c.measure(result)
			return result
		})
	})
}

// listMethod returns the list methods that must compare as == does, or nil.
func listMethod(list *starlark.List, name string) starlark.Value {
	self := func(c *call) argument {
		c.measure(list)
		return argument{list, c, "the list"}
	}
	find := func(c *call) starlark.Value {
		i := c.indexIn(self(c), c.arg("item").Value)
		c.defined(i >= 0, abridge(c.arg("item").String())+" is not in the list")
		return starlark.MakeInt(i)
	}
	switch name {
	case "index":
		return define("index(item)", find)
	case "remove":
		return define("remove(item)", func(c *call) starlark.Value {
			pop, _ := list.Attr("pop")
			_, err := starlark.Call(c.thread, pop, starlark.Tuple{find(c)}, nil)
			c.raise(err)
			return starlark.None
		})
	case "count":
		return define("count(item)", func(c *call) starlark.Value {
			others := slices.DeleteFunc(self(c).list(), func(a argument) bool { return !c.equal(a.Value, c.arg("item").Value) })
			return starlark.MakeInt(len(others))
		})
	case "extend":
		return define("extend(items)", func(c *call) starlark.Value {
			c.extend(list, c.arg("items"))
			return starlark.None
		})
	}
	return nil
}

func (c *call) extend(list *starlark.List, more argument) {
	c.measure(more.Value)
	for _, item := range more.list() {
		c.raise(list.Append(item.Value))
	}
}

const axisNames = "xyzw"

func (v vector) member(_ *call, name string) starlark.Value {
	if i := strings.Index(axisNames, name); len(name) == 1 && i >= 0 && i < v.Len() {
		return v.Index(i)
	}
	return nil
}

func (v vector) memberNames() []string {
	return strings.Split(axisNames[:min(v.Len(), len(axisNames))], "")
}

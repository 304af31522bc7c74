package eval

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/diagnostic"
)

// HasMembers is implemented by a value that has fields or methods.
type HasMembers interface {
	// Member returns the named one, or nil.
	Member(c *Call, name string) starlark.Value
	MemberNames() []string
}

// member is x.name. Of Starlark's own methods it gives only those whose cost we can bound.
func (c *Call) member(x starlark.Value, name string) starlark.Value {
	var names []string
	var found starlark.Value
	switch x := x.(type) {
	case HasMembers:
		if found = x.Member(c, name); found == nil {
			names = x.MemberNames()
		} else if t, ok := x.(Transform); ok {
			found = t.alsoOnFormulas(found.(*starlark.Builtin))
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
		c.Fail("a %s has no .%s; %s", x.Type(), name, diagnostic.Suggest(name, names))
	}
	method, err := x.(starlark.HasAttrs).Attr(name)
	c.Raise(err)
	return metered(method.(*starlark.Builtin))
}

// metered wraps one of Starlark's own functions or methods so that it is charged for its work.
func metered(fn *starlark.Builtin) *starlark.Builtin {
	return starlark.NewBuiltin(fn.Name(), func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		return invoke(thread, nil, func(c *Call) starlark.Value {
			given := c.Measure(args)
			for _, kwarg := range kwargs {
				given += c.Measure(kwarg)
			}
			switch receiver := fn.Receiver().(type) {
			case starlark.String: // join, format and replace can repeat an argument for each byte
				c.Charge(given * (1 + len(receiver)) / 8)
			case *starlark.List:
				c.Charge(receiver.Len() / 8)
			}
			result, err := fn.CallInternal(thread, args, kwargs)
			c.Raise(err)
			c.Measure(result)
			return result
		})
	})
}

// listMethod returns the list methods that must compare as == does, or nil.
func listMethod(list *starlark.List, name string) starlark.Value {
	self := func(c *Call) Argument {
		c.Measure(list)
		return Argument{list, c, "the list"}
	}
	find := func(c *Call) starlark.Value {
		i := c.indexIn(self(c), c.Arg("item").Value)
		c.Defined(i >= 0, Abridge(c.Arg("item").String())+" is not in the list")
		return starlark.MakeInt(i)
	}
	switch name {
	case "index":
		return Define("index(item)", find)
	case "remove":
		return Define("remove(item)", func(c *Call) starlark.Value {
			pop, _ := list.Attr("pop")
			_, err := starlark.Call(c.Thread, pop, starlark.Tuple{find(c)}, nil)
			c.Raise(err)
			return starlark.None
		})
	case "count":
		return Define("count(item)", func(c *Call) starlark.Value {
			others := slices.DeleteFunc(self(c).List(), func(a Argument) bool { return !c.equal(a.Value, c.Arg("item").Value) })
			return starlark.MakeInt(len(others))
		})
	case "extend":
		return Define("extend(items)", func(c *Call) starlark.Value {
			c.extend(list, c.Arg("items"))
			return starlark.None
		})
	}
	return nil
}

func (c *Call) extend(list *starlark.List, more Argument) {
	c.Measure(more.Value)
	for _, item := range more.List() {
		c.Raise(list.Append(item.Value))
	}
}

// AxisNames names the components of a vector.
const AxisNames = "xyzw"

func (v Vector) Member(_ *Call, name string) starlark.Value {
	if i := strings.Index(AxisNames, name); len(name) == 1 && i >= 0 && i < v.Len() {
		return v.Index(i)
	}
	return nil
}

func (v Vector) MemberNames() []string {
	return strings.Split(AxisNames[:min(v.Len(), len(AxisNames))], "")
}

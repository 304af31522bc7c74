package script

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/diagnostic"
)

// A fault is a message for the script's author. A function raises one with
// call.fail, which unwinds to invoke, so that its body reads straight through.
type fault string

func (f fault) Error() string { return string(f) }

// raised carries an error from inside a function out to invoke.
type raised struct{ err error }

// A call is one call of one of our functions.
type call struct {
	thread *starlark.Thread
	run    *Run
	sig    *signature
	args   []starlark.Value // by parameter; nil where left out
	rest   starlark.Tuple   // what a *parameter took
	named  []starlark.Tuple // what a **parameter took: name and value
}

// A body is the Go side of a function.
type body func(c *call) starlark.Value

// functions gives the body for each signature, which is written as in
// "name(needed, optional?, *rest, **named)". A function with *none refuses
// further arguments in its own words.
type functions map[string]body

type signature struct {
	text, name  string
	params      []string
	needed      int
	positional  int // how many params come before *rest
	rest, named bool
}

func parseSignature(text string) *signature {
	name, params, _ := strings.Cut(strings.TrimSuffix(text, ")"), "(")
	s := &signature{text: text, name: name}
	for _, param := range strings.FieldsFunc(params, func(r rune) bool { return r == ',' || r == ' ' }) {
		switch {
		case strings.HasPrefix(param, "**"):
			s.named = true
		case strings.HasPrefix(param, "*"):
			s.rest = true
		default:
			s.params = append(s.params, strings.TrimSuffix(param, "?"))
			if !strings.HasSuffix(param, "?") {
				s.needed++
			}
			if !s.rest {
				s.positional++
			}
		}
	}
	return s
}

// define makes a Starlark function, which is charged for all that it takes and gives.
func define(sigText string, do body) *starlark.Builtin {
	sig := parseSignature(sigText)
	return starlark.NewBuiltin(sig.name, func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		return invoke(thread, sig, func(c *call) starlark.Value {
			c.bind(args, kwargs)
			result := do(c)
			c.measure(result)
			return result
		})
	})
}

// primitive makes one of the functions that the rewriter calls, which take
// their arguments by position and charge for themselves.
func primitive(name string, do func(c *call, args starlark.Tuple) starlark.Value) *starlark.Builtin {
	return starlark.NewBuiltin(name, func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
		return invoke(thread, nil, func(c *call) starlark.Value { return do(c, args) })
	})
}

func invoke(thread *starlark.Thread, sig *signature, do body) (result starlark.Value, err error) {
	defer func() {
		if p := recover(); p != nil {
			r, ok := p.(raised)
			if !ok {
				panic(p)
			}
			err = r.err
		}
	}()
	return do(&call{thread: thread, run: thread.Local(runKey).(*Run), sig: sig}), nil
}

func (c *call) bind(args starlark.Tuple, kwargs []starlark.Tuple) {
	s := c.sig
	c.args = make([]starlark.Value, len(s.params))
	for _, arg := range args {
		c.measure(arg)
	}
	n := copy(c.args[:s.positional], args)
	if c.rest = args[n:]; len(c.rest) > 0 && !s.rest {
		c.misuse("got %d arguments, which is too many", len(args))
	}
	for _, kwarg := range kwargs {
		c.measure(kwarg[1])
		name := string(kwarg[0].(starlark.String))
		switch i := slices.Index(s.params, name); {
		case i >= 0 && c.args[i] != nil:
			c.misuse("got %s twice", name)
		case i >= 0:
			c.args[i] = kwarg[1]
		case s.named:
			c.named = append(c.named, kwarg)
		default:
			c.fail("%s has no argument %q; %s", s.name, name, diagnostic.Suggest(name, s.params))
		}
	}
	if i := slices.Index(c.args[:s.needed], nil); i >= 0 {
		c.misuse("needs %s", s.params[i])
	}
}

// fail ends the call with a message that gives the cause, then the remedy.
func (c *call) fail(format string, args ...any) {
	panic(raised{fault(fmt.Sprintf(format, args...))})
}

// misuse fails with the function's signature as the remedy.
func (c *call) misuse(format string, args ...any) {
	cause := fmt.Sprintf(format, args...)
	if c.sig == nil {
		c.fail("%s; check the values on this line", cause)
	}
	c.fail("%s %s; write %s", c.sig.name, cause, strings.NewReplacer("?", "=…", ", *none", "").Replace(c.sig.text))
}

// raise ends the call with err, unless that is nil.
func (c *call) raise(err error) {
	if err != nil {
		panic(raised{err})
	}
}

// must ends the call if a library refused the script's values.
func (c *call) must(err error) {
	if err == nil {
		return
	}
	msg := strings.TrimPrefix(err.Error(), "exact: ")
	if !strings.Contains(msg, ";") {
		msg += "; change the values, or rule such draws out with require"
	}
	c.fail("%s", msg)
}

// defined ends the call if the answer to what it was asked does not exist.
func (c *call) defined(ok bool, cause string) {
	if !ok {
		c.fail("%s; rule such draws out with require", cause)
	}
}

// line is the script line that made the call.
func (c *call) line() int { return int(c.thread.CallFrame(1).Pos.Line) }

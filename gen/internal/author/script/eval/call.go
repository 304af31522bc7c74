package eval

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/diagnostic"
)

// A fault is a message for the script's author. A function raises one with
// Call.Fail, which unwinds to invoke, so that its body reads straight through.
type fault string

func (f fault) Error() string { return string(f) }

// A callError carries an error from inside a function out to invoke.
type callError struct{ err error }

// A Call is one call of one of our functions.
type Call struct {
	Thread *starlark.Thread
	Run    *Run
	sig    *signature
	Args   []starlark.Value // by parameter; nil where left out
	Rest   starlark.Tuple   // what a *parameter took
	Named  []starlark.Tuple // what a **parameter took: name and value
}

// A Body is the Go side of a function.
type Body func(c *Call) starlark.Value

// Functions gives the body for each signature, which is written as in
// "name(needed, optional?, *rest, **named)". A function with *none refuses
// further arguments in its own words.
type Functions map[string]Body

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

// Define makes a Starlark function, which is charged for all that it takes and gives.
func Define(sigText string, do Body) *starlark.Builtin {
	sig := parseSignature(sigText)
	return starlark.NewBuiltin(sig.name, func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		return invoke(thread, sig, func(c *Call) starlark.Value {
			c.bind(args, kwargs)
			result := do(c)
			c.Measure(result)
			return result
		})
	})
}

// Primitive makes a function that only generated code calls. It takes its arguments by
// position, and charges for itself. Its name starts with $, which cannot be typed.
func Primitive(name string, do func(c *Call, args starlark.Tuple) starlark.Value) *starlark.Builtin {
	return starlark.NewBuiltin(name, func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
		return invoke(thread, nil, func(c *Call) starlark.Value { return do(c, args) })
	})
}

func invoke(thread *starlark.Thread, sig *signature, do Body) (result starlark.Value, err error) {
	err = catch(func() { result = do(&Call{Thread: thread, Run: thread.Local(runKey).(*Run), sig: sig}) })
	return result, err
}

// catch returns the error that do ends its call with, if it does.
func catch(do func()) (err error) {
	defer func() {
		if p := recover(); p != nil {
			r, ok := p.(callError)
			if !ok {
				panic(p)
			}
			err = r.err
		}
	}()
	do()
	return nil
}

func (c *Call) bind(args starlark.Tuple, kwargs []starlark.Tuple) {
	s := c.sig
	c.Args = make([]starlark.Value, len(s.params))
	for _, arg := range args {
		c.Measure(arg)
	}
	n := copy(c.Args[:s.positional], args)
	if c.Rest = args[n:]; len(c.Rest) > 0 && !s.rest {
		c.Misuse("got %d arguments, which is too many", len(args))
	}
	for _, kwarg := range kwargs {
		c.Measure(kwarg[1])
		name := string(kwarg[0].(starlark.String))
		switch i := slices.Index(s.params, name); {
		case i >= 0 && c.Args[i] != nil:
			c.Misuse("got %s twice", name)
		case i >= 0:
			c.Args[i] = kwarg[1]
		case s.named:
			c.Named = append(c.Named, kwarg)
		default:
			c.Fail("%s has no argument %q; %s", s.name, name, diagnostic.Suggest(name, s.params))
		}
	}
	if i := slices.Index(c.Args[:s.needed], nil); i >= 0 {
		c.Misuse("needs %s", s.params[i])
	}
}

// Fail ends the call with a message that gives the cause, then the remedy.
func (c *Call) Fail(format string, args ...any) {
	panic(callError{fault(fmt.Sprintf(format, args...))})
}

// Misuse fails with the function's signature as the remedy.
func (c *Call) Misuse(format string, args ...any) {
	cause := fmt.Sprintf(format, args...)
	if c.sig == nil {
		c.Fail("%s; check the values on this line", cause)
	}
	c.Fail("%s %s; write %s", c.sig.name, cause, strings.NewReplacer("?", "=…", ", *none", "").Replace(c.sig.text))
}

// Raise ends the call with err, unless that is nil.
func (c *Call) Raise(err error) {
	if err != nil {
		panic(callError{err})
	}
}

// Must ends the call if mathkit refused the script's values.
func (c *Call) Must(err error) {
	if err == nil {
		return
	}
	msg := strings.TrimPrefix(err.Error(), "exact: ")
	if !strings.Contains(msg, ";") {
		msg += "; change the values, or rule such draws out with require"
	}
	c.Fail("%s", msg)
}

// Defined ends the call if the answer to what it was asked does not exist.
func (c *Call) Defined(ok bool, cause string) {
	if !ok {
		c.Fail("%s; rule such draws out with require", cause)
	}
}

// Line is the script line that made the call.
func (c *Call) Line() int { return int(c.Thread.CallFrame(1).Pos.Line) }

// Name returns the name of the function that was called. A primitive has none.
func (c *Call) Name() string { return c.sig.name }

// Package eval compiles and runs a problem's Starlark with exact numbers.
//
// It holds what every script has, whatever functions it is given: the values,
// the operators, the limits, and a run with its answers. A run knows neither
// language nor convention, so those cannot change the numbers.
//
// The functions come from outside, as a [Library]. Each is a signature and a
// [Body], which is given a [Call]:
//
//	"double(x)": func(c *eval.Call) starlark.Value {
//		x := c.Arg("x").Number()
//		return eval.NewNumber(x.N.Add(x.N), x.Form)
//	}
//
// The methods of [Argument] read a value or fail the call, and [Call.Fail] does
// not return, so a body has no error paths. A library's own kind of value
// embeds [Immutable], and may implement [HasMembers] and [Sized].
package eval

package eval

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/mathkit"
)

// AsRowVectors is the convention to pass to mathkit when our own arithmetic
// wants a transform's matrix for row vectors, whatever the sheet uses.
const AsRowVectors = mathkit.DirectX

// These are mathkit's table, and the name that a script has for each of its rows.
var (
	conventions     = mathkit.Conventions()
	conventionNames = namesOf(conventions)
)

func namesOf(conventions []mathkit.Convention) []string {
	names := make([]string, len(conventions))
	for i, c := range conventions {
		name, _ := c.MarshalText()
		names[i] = string(name)
	}
	return names
}

// ConventionName returns what a script calls c, such as "directx", or "" if c is unknown.
func ConventionName(c mathkit.Convention) string {
	if i := slices.Index(conventions, c); i >= 0 {
		return conventionNames[i]
	}
	return ""
}

// Convention returns the convention that the argument names.
func (a Argument) Convention() mathkit.Convention { return conventions[a.OneOf(conventionNames...)] }

// A PerConvention value is one thing in some conventions and another in others.
type PerConvention struct {
	Immutable
	cases []Case
	line  int // that made it
	size  int
}

// A Case is a value, and the conventions that it is for.
type Case struct {
	name    string // for a message
	applies func(mathkit.Convention) bool
	value   starlark.Value
}

// ForName returns the case of the one convention that has the name.
func ForName(name string, v starlark.Value) Case {
	return Case{name, func(c mathkit.Convention) bool { return ConventionName(c) == name }, v}
}

// ForLayout returns the case of every convention that writes vectors in the layout.
func ForLayout(layout mathkit.VectorLayout, v starlark.Value) Case {
	name := "row vectors"
	if layout == mathkit.ColumnVectors {
		name = "column vectors"
	}
	return Case{name, func(c mathkit.Convention) bool {
		traits, _ := c.Traits()
		return traits.Vectors == layout
	}, v}
}

// NewPerConvention returns the value that is, in each convention, that of the first case for it.
func (c *Call) NewPerConvention(cases ...Case) PerConvention {
	v := PerConvention{cases: cases, line: c.Line()}
	for _, k := range cases {
		v.size += c.Measure(k.value)
	}
	return v
}

// In returns the value in a convention. If it has none, the call ends with an *UnsupportedConvention.
func (v PerConvention) In(c *Call, convention mathkit.Convention) starlark.Value {
	for _, k := range v.cases {
		if k.applies(convention) {
			return k.value
		}
	}
	names := make([]string, len(v.cases))
	for i, k := range v.cases {
		names[i] = k.name
	}
	c.Raise(&UnsupportedConvention{&diagnostic.Error{File: c.Run.program.file, Line: v.line, Msg: fmt.Sprintf(
		"by_convention has no value for %s; use %s with this file", ConventionName(convention), strings.Join(names, " or "))}})
	return nil
}

func (v PerConvention) String() string {
	values := make([]string, len(v.cases))
	for i, k := range v.cases {
		values[i] = k.value.String()
	}
	return "by_convention(" + strings.Join(values, ", ") + ")"
}
func (PerConvention) Type() string { return "by_convention" }
func (v PerConvention) Size() int  { return v.size }

// An UnsupportedConvention is the error for a convention that a script gives no
// value for. The script is still sound in those that it names.
type UnsupportedConvention struct{ At *diagnostic.Error }

func (e *UnsupportedConvention) Error() string { return e.At.Error() }
func (e *UnsupportedConvention) Unwrap() error { return e.At }

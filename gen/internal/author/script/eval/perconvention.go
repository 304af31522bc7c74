package eval

import (
	"cmp"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/mathkit"
)

// A PerConvention value is one thing in some conventions and another in others.
type PerConvention struct {
	Immutable
	// Maker is the function that made it, for messages; by_convention if empty.
	Maker string
	// Remedy says how to give it a value in a convention where it has none.
	Remedy string
	// OfCode says that it is a piece of a program, which differs by the engine and not by its maths.
	OfCode bool

	run   *Run
	cases []Case
	line  int // that made it
	size  int
}

// A Case is a value, and the conventions that it is for.
type Case struct {
	Applies func(mathkit.Convention) bool
	Value   starlark.Value
}

// ForName returns the case of the one convention that has the name.
func ForName(name string, v starlark.Value) Case {
	return Case{func(c mathkit.Convention) bool { return ConventionName(c) == name }, v}
}

// ForTraits returns the case of every convention whose traits pass the test.
func ForTraits(test func(mathkit.Traits) bool, v starlark.Value) Case {
	return Case{func(c mathkit.Convention) bool {
		traits, _ := c.Traits()
		return test(traits)
	}, v}
}

// ForLayout returns the case of every convention that writes vectors in the layout.
func ForLayout(layout mathkit.VectorLayout, v starlark.Value) Case {
	return ForTraits(func(t mathkit.Traits) bool { return t.Vectors == layout }, v)
}

// ForCode returns the case of every convention whose engine is programmed in the language.
func ForCode(language CodeLanguage, v starlark.Value) Case {
	return Case{func(c mathkit.Convention) bool { return CodeLanguageOf(c) == language }, v}
}

// NewPerConvention returns the value that is, in each convention, that of the first case for it.
func (c *Call) NewPerConvention(cases ...Case) PerConvention {
	v := PerConvention{run: c.Run, cases: cases, line: c.Line()}
	for _, k := range cases {
		v.size += c.Measure(k.Value)
	}
	for i, a := range conventions {
		for _, b := range conventions[:i] {
			if v.caseFor(a) != v.caseFor(b) {
				c.Run.apart |= pairOf(a, b)
			}
		}
	}
	return v
}

// caseFor returns the index of a convention's case, or −1.
func (v PerConvention) caseFor(convention mathkit.Convention) int {
	return slices.IndexFunc(v.cases, func(k Case) bool { return k.Applies(convention) })
}

// In returns the value in a convention. If it has none, the call ends with an *UnsupportedConvention.
func (v PerConvention) In(c *Call, convention mathkit.Convention) starlark.Value {
	value, err := v.in(convention)
	c.Raise(err)
	return value
}

// InText returns the value in the text that is being filled.
func (v PerConvention) InText() (starlark.Value, error) {
	if v.OfCode {
		return v.in(v.run.textEngine)
	}
	return v.in(v.run.textConvention)
}

// InConvention returns what any value is in a convention.
func InConvention(c *Call, v starlark.Value, convention mathkit.Convention) starlark.Value {
	if varying, ok := v.(PerConvention); ok {
		return InConvention(c, varying.In(c, convention), convention)
	}
	return v
}

func (v PerConvention) in(convention mathkit.Convention) (starlark.Value, error) {
	if i := v.caseFor(convention); i >= 0 {
		return v.cases[i].Value, nil
	}
	var names []string
	for _, other := range conventions {
		if v.caseFor(other) >= 0 {
			names = append(names, ConventionName(other))
		}
	}
	remedy := "use " + strings.Join(names, " or ") + " with this file"
	if v.Remedy != "" {
		remedy = v.Remedy + ", or " + remedy
	}
	return nil, &UnsupportedConvention{diagnostic.Errorf(v.run.program.file, v.line, "%s has no value for %s; %s", v.Type(), ConventionName(convention), remedy)}
}

// Truth is that of the value in the convention of the text being filled. The script has no convention,
// so there it fails unless every case agrees.
func (v PerConvention) Truth() starlark.Bool {
	if v.run.finished {
		value, err := v.InText()
		if err != nil {
			panic(callError{err})
		}
		return value.Truth()
	}
	first := v.cases[0].Value.Truth()
	if slices.ContainsFunc(v.cases, func(k Case) bool { return k.Value.Truth() != first }) {
		panic(callError{diagnostic.Errorf(v.run.program.file, v.line,
			"the script cannot test a %s, since it must draw the same numbers in every convention; test it in the text, with @{if …}", v.Type())})
	}
	return first
}

func (v PerConvention) String() string {
	values := make([]string, len(v.cases))
	for i, k := range v.cases {
		values[i] = k.Value.String()
	}
	return v.Type() + "(" + strings.Join(values, ", ") + ")"
}
func (v PerConvention) Type() string { return cmp.Or(v.Maker, "by_convention") }
func (v PerConvention) Size() int    { return v.size }

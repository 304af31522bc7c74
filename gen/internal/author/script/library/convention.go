package library

import (
	"slices"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/gen/internal/author/script/template"
	"example.com/dotcross/mathkit"
)

// conventionFunctions give a value for each choice that a convention can make.
func conventionFunctions() eval.Functions {
	rows := func(t mathkit.Traits) bool { return t.Vectors == mathkit.RowVectors }
	left := func(t mathkit.Traits) bool { return t.Handedness == mathkit.LeftHanded }
	return eval.Functions{
		"by_layout(rows, columns)":                byTrait(rows),
		"by_handedness(left, right)":              byTrait(left),
		"by_forward(plus_z, minus_z)":             byTrait(func(t mathkit.Traits) bool { return t.Forward == mathkit.PlusZ }),
		"by_view(plus_z, minus_z)":                byTrait(func(t mathkit.Traits) bool { return t.View == mathkit.PlusZ }),
		"by_depth(zero_to_one, minus_one_to_one)": byTrait(func(t mathkit.Traits) bool { return t.Depth == mathkit.ZeroToOne }),

		"by_code(cpp?, csharp?, gdscript?, directx?, opengl?)": func(c *eval.Call) starlark.Value { return byCode(c) },
		"listing(cpp?, csharp?, gdscript?, directx?, opengl?, numbered?)": func(c *eval.Call) starlark.Value {
			return template.Listing{Code: byCode(c), Numbered: c.Arg("numbered").Given() && bool(c.Arg("numbered").Truth())}
		},
		"by_convention(directx, opengl, unity?, godot?)": func(c *eval.Call) starlark.Value {
			v := c.NewPerConvention(givenCases(c, eval.ForName, "directx", "opengl", "unity", "godot")...)
			v.Remedy = "write the trait that it means, such as by_layout(rows, columns) or by_handedness(left, right)"
			return v
		},
		"uses(trait)": func(c *eval.Call) starlark.Value {
			template.ContextOf(c) // the script cannot ask
			names := []string{"row-vectors", "column-vectors", "left-handed", "right-handed", string(eval.CPP), string(eval.CSharp), string(eval.GDScript)}
			i := c.Arg("trait").OneOf(names...)
			yes := []eval.Case{
				eval.ForTraits(rows, starlark.True), eval.ForTraits(not(rows), starlark.True),
				eval.ForTraits(left, starlark.True), eval.ForTraits(not(left), starlark.True),
				eval.ForCode(eval.CPP, starlark.True), eval.ForCode(eval.CSharp, starlark.True), eval.ForCode(eval.GDScript, starlark.True),
			}[i]
			v := c.NewPerConvention(yes, otherwise(starlark.False))
			v.OfCode = i >= slices.Index(names, string(eval.CPP))
			return template.Resolve(c, v)
		},
	}
}

func not(test func(mathkit.Traits) bool) func(mathkit.Traits) bool {
	return func(t mathkit.Traits) bool { return !test(t) }
}

func otherwise(v starlark.Value) eval.Case {
	return eval.Case{Applies: func(mathkit.Convention) bool { return true }, Value: v}
}

// byTrait makes a function that gives its first argument where the test holds, and its second elsewhere.
func byTrait(test func(mathkit.Traits) bool) eval.Body {
	return func(c *eval.Call) starlark.Value {
		v := c.NewPerConvention(eval.ForTraits(test, c.Args[0]), otherwise(c.Args[1]))
		v.Maker = c.Name()
		return v
	}
}

func byCode(c *eval.Call) eval.PerConvention {
	// C++ with one engine's library comes before C++ for both.
	cases := slices.Concat(givenCases(c, eval.ForName, "directx", "opengl"), givenCases(c, eval.ForCode, eval.CPP, eval.CSharp, eval.GDScript))
	if len(cases) == 0 {
		c.Misuse("needs the code in at least one language")
	}
	v := c.NewPerConvention(cases...)
	v.OfCode, v.Maker, v.Remedy = true, c.Name(), "give it cpp= for directx and opengl, csharp= for unity and gdscript= for godot"
	return v
}

// givenCases returns a case for each of the named arguments that was given.
func givenCases[Name ~string](c *eval.Call, caseOf func(Name, starlark.Value) eval.Case, names ...Name) []eval.Case {
	var cases []eval.Case
	for _, name := range names {
		// None is a value like any other here: it leaves a mistake out.
		if c.WasPassed(string(name)) {
			cases = append(cases, caseOf(name, c.Arg(string(name)).Value))
		}
	}
	return cases
}

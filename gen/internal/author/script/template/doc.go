// Package template fills the @{…} holes of a problem's Markdown from a run of its script.
//
// A [Template] becomes a Starlark function, which is compiled with the script
// and calls [Emitter] for each piece in turn. A [Filler] calls that function
// in a language and a convention. It writes each value as its place requires,
// with the signs and brackets that a teacher would put in, and leaves a
// placeholder for each blank and figure.
package template

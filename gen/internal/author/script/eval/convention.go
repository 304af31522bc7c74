package eval

import (
	"slices"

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

// A CodeLanguage is what programs are written in, by the name that Markdown has for it.
type CodeLanguage string

// The languages of the conventions' engines.
const (
	CPP      CodeLanguage = "cpp"
	CSharp   CodeLanguage = "csharp"
	GDScript CodeLanguage = "gdscript"
)

var codeLanguages = map[mathkit.Convention]CodeLanguage{mathkit.DirectX: CPP, mathkit.OpenGL: CPP, mathkit.Unity: CSharp, mathkit.Godot: GDScript}

// CodeLanguageOf returns the language in which a problem shows code under c.
func CodeLanguageOf(c mathkit.Convention) CodeLanguage { return codeLanguages[c] }

// conventionPairs is a set of pairs, with a bit for each. It has room for eight conventions.
type conventionPairs uint64

func pairOf(a, b mathkit.Convention) conventionPairs { return 1 << (8*min(a, b) + max(a, b)) }

// Alike reports whether the script, and the texts filled so far, have done nothing that tells a from b.
// Work that was done in one of them then need not be done in the other.
func (r *Run) Alike(a, b mathkit.Convention) bool {
	ofA, _ := a.Traits()
	ofB, _ := b.Traits()
	// Any transform shows the layout.
	return a == b || ofA.Vectors == ofB.Vectors && r.apart&pairOf(a, b) == 0
}

// TellAllApart notes that a text has seen the convention's name.
func (r *Run) TellAllApart() { r.apart = ^conventionPairs(0) }

// ShowIn sets the convention of the text that is about to be filled, and the one whose engine's code it shows.
func (r *Run) ShowIn(c, engine mathkit.Convention) { r.textConvention, r.textEngine = c, engine }

// An UnsupportedConvention is the error for a convention that a script gives no
// value for. The script is still sound in those that it names.
type UnsupportedConvention struct{ At *diagnostic.Error }

func (e *UnsupportedConvention) Error() string { return e.At.Error() }
func (e *UnsupportedConvention) Unwrap() error { return e.At }

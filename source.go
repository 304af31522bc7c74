// Package dotcross carries the kit's own source, so that the dotcross program
// can build notebook cells against it wherever it is installed.
//
// The kit itself is in the packages below: mathkit, plots, display and gen.
package dotcross

import (
	"embed"
	"io/fs"
)

// The bracketed patterns stand for display, plots, gen, go.mod, go.sum,
// internal, mathkit, notebooks and templates.
//
//go:embed [dp][il][so][pt][ls]* g[eo][n.]* [imnt][naoe][tm]*
var source embed.FS

// Source returns the kit's source, laid out as in its repository.
func Source() fs.FS { return source }

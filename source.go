// Package dotcross carries the kit's own source, so that the dotcross program
// can build notebook cells against it wherever it is installed.
//
// The kit itself is in the packages below: mathkit, plots, display and gen.
package dotcross

import (
	"embed"
	"io/fs"
)

// A pattern cannot leave out the tests in a folder, so they come along here
// and are dropped when the source is unpacked.
//
//go:embed go.mod go.sum display gen internal mathkit notebooks plots templates
var source embed.FS

// Source returns the kit's source, laid out as in its repository.
func Source() fs.FS { return source }

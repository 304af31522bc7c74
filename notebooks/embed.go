// Package notebooks holds the lessons of the course, in English, as NN-name.ipynb.
package notebooks

import "embed"

// Files holds the lessons.
//
//go:embed *.ipynb
var Files embed.FS

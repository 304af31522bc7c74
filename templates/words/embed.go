// Package words holds the program's own words: a folder for each language, and
// in it a file for each area. Every notebook cell that draws a figure links this
// package, so it holds nothing else.
package words

import "embed"

// FS holds the files LANGUAGE/AREA.json.
//
//go:embed */*.json
var FS embed.FS

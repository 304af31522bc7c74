// Package term holds the layout, style and script of a term's page.
package term

import "embed"

// FS holds them.
//
//go:embed term.html term.css term.js
var FS embed.FS

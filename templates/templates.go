// Package templates holds the data that is built into dotcross: the problem
// bank, the ready sheets, page layouts and the words of each language.
package templates

import "embed"

// FS holds the folders problems, sheets, starter, page and words.
//
//go:embed problems sheets starter page words
var FS embed.FS

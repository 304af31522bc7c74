// Package templates holds the data that is built into dotcross: the problem
// bank, the ready sheets and page layouts. The words of each language are in a
// package of their own, so that a program can link them without the rest.
package templates

import "embed"

// FS holds the folders problems, sheets, starter and page.
//
//go:embed problems sheets starter page
var FS embed.FS

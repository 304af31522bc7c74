// Package web holds the style and scripts of the form that students answer in, and of a homework page.
package web

import "embed"

// FS holds the form's files, and in the folder homework those that only a homework page has.
//
//go:embed *.css *.js homework
var FS embed.FS

// Package desk holds the layout, style and scripts of the marking desk.
package desk

import "embed"

var (
	// Layout is a file for html/template.
	//
	//go:embed page.html
	Layout string

	// Assets holds the files that are served as they are.
	//
	//go:embed *.css *.js
	Assets embed.FS
)

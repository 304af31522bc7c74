// Package experiments holds the layout, style and scripts of the site's experiments page.
package experiments

import "embed"

var (
	// Layout is a file for html/template.
	//
	//go:embed page.html
	Layout string

	// Assets holds the files that are published as they are.
	//
	//go:embed *.css *.js
	Assets embed.FS
)

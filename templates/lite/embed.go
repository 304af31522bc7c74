// Package lite holds the page that starts JupyterLite on the student's site, and our extension to it.
package lite

import "embed"

var (
	// Layouts holds files for html/template.
	//
	//go:embed *.html
	Layouts embed.FS

	// Extension holds the files that are published as they are.
	//
	//go:embed *.css *.js
	Extension embed.FS
)

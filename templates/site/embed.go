// Package site holds the layout, style and scripts that the pages of the student's site share.
package site

import "embed"

var (
	// Layouts holds files for html/template.
	//
	//go:embed *.html
	Layouts embed.FS

	// Assets holds the files that are published as they are.
	//
	//go:embed *.css *.js
	Assets embed.FS
)

// Package notebook holds the layout and style of a notebook's HTML page.
package notebook

import _ "embed" // for the variables below

var (
	// Layout defines the templates "page" and "index", for html/template.
	//
	//go:embed layout.html
	Layout string

	// CSS is the style of both.
	//
	//go:embed style.css
	CSS string
)

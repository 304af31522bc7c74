// Package kernel holds the scripts that run the live kernel in a browser's worker.
package kernel

import "embed"

// Scripts holds the files that are published beside the WebAssembly.
//
//go:embed *.js
var Scripts embed.FS

// Package lessons holds the translations of the course's prose, as LANG/NN-name.md.
package lessons

import "embed"

// Files holds the translations.
//
//go:embed */*.md */earlier/*.md
var Files embed.FS

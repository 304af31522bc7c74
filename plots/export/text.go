//go:build !js

package export

import "example.com/dotcross/internal/typeset"

// A typesetter turns text into outlines, with the fonts of this machine.
type typesetter = typeset.Handler

func newTypesetter() *typesetter { return typeset.New() }

func betweenFrames() {}

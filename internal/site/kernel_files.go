package site

import (
	"example.com/dotcross/internal/site/wasm"
	"example.com/dotcross/internal/site/worker"
)

// addKernel writes the folder kernel/.
func addKernel(built wasm.Built, add func(string, []byte) error) error { return worker.Add(built, add) }

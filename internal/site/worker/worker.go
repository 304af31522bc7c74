// Package worker writes the site's folder kernel/: the live kernel as WebAssembly, and the scripts that run it in a worker.
package worker

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"

	"example.com/dotcross/internal/site/wasm"
	"example.com/dotcross/internal/site/worker/fonts"
	"example.com/dotcross/templates/kernel"
	"example.com/dotcross/templates/site"
)

// Folder is where the files go, from the site's root.
const Folder = "kernel/"

// A build tells client.js the names that change with the content, so that no cache serves an old module.
type build struct {
	Version string `json:"version"`
	Module  string `json:"module"`
	Support string `json:"support"`
	Size    int    `json:"size"`
}

// Add gives each of the folder's files to add, under its path from the site's root.
func Add(built wasm.Built, add func(name string, data []byte) error) error {
	version := fmt.Sprintf("%.6x", sha256.Sum256(built.Gzipped))
	module, err := withoutFonts(built.Gzipped)
	if err != nil {
		return fmt.Errorf("preparing the kernel for browsers: %w", err)
	}
	b := build{version, "kernel-" + version + ".wasm.bin", "wasm_exec-" + version + ".js", len(module)}
	index, err := json.Marshal(b)
	if err != nil {
		return err
	}
	scripts, err := fs.Glob(kernel.Scripts, "*.js")
	if err != nil {
		return err
	}
	for _, name := range scripts {
		from := kernel.Scripts
		if name == "unpack.js" { // which only points at the site's
			from = site.Assets
		}
		script, err := from.ReadFile(name)
		if err != nil {
			return err
		}
		if err := add(Folder+name, script); err != nil {
			return err
		}
	}
	for _, part := range fonts.Parts() {
		if err := add(Folder+"fonts-"+version+"/"+part.Name+".bin", pack(part.Bytes)); err != nil {
			return err
		}
	}
	if err := add(Folder+b.Module, module); err != nil {
		return err
	}
	if err := add(Folder+b.Support, built.Support); err != nil {
		return err
	}
	return add(Folder+"build.json", index)
}

package licences

import (
	"embed"
	"path"
)

// pdfiumModule embeds PDFium as WebAssembly, but carries the terms of neither it nor the libraries built into it.
const pdfiumModule = "github.com/klippa-app/go-pdfium"

const pdfiumName = "PDFium, as built in " + pdfiumModule

//go:embed pdfium
var pdfiumTerms embed.FS

func pdfium(version string) Component {
	c := Component{Name: pdfiumName, version: version}
	entries, _ := pdfiumTerms.ReadDir("pdfium") // embedded files are always there
	for _, e := range entries {
		text, _ := pdfiumTerms.ReadFile(path.Join("pdfium", e.Name()))
		c.files = append(c.files, licenceFile{e.Name(), asUTF8(text)})
	}
	return c
}

// Package fonts names the parts of the program's fonts that few notebooks need. They would be a sixth of
// the kernel's download, and gonum/plot cannot be linked without them. So the site blanks them in the
// WebAssembly and publishes them beside it, and the kernel fills each in when it is first needed.
package fonts

import (
	"encoding/binary"
	"slices"

	"codeberg.org/go-fonts/liberation/liberationmonobold"
	"codeberg.org/go-fonts/liberation/liberationmonobolditalic"
	"codeberg.org/go-fonts/liberation/liberationmonoitalic"
	"codeberg.org/go-fonts/liberation/liberationmonoregular"
	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansbolditalic"
	"codeberg.org/go-fonts/liberation/liberationsansitalic"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-fonts/liberation/liberationserifbold"
	"codeberg.org/go-fonts/liberation/liberationserifbolditalic"
	"codeberg.org/go-fonts/liberation/liberationserifitalic"
	"codeberg.org/go-fonts/liberation/liberationserifregular"
	"codeberg.org/go-fonts/stix/stix2mathregular"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/goregular"
)

// A Part is a range of a font file that the program carries.
type Part struct {
	Name  string
	File  []byte
	Start int
	Bytes []byte // of File, from Start
}

// Parts returns those that are published.
func Parts() []Part { return append(Outlines(), Math()) }

// Math returns the font that a quiz's saved pages hold.
func Math() Part { return Part{"STIXTwoMath", stix2mathregular.TTF, 0, stix2mathregular.TTF} }

// Outlines returns the shapes of the letters of gonum/plot's fonts, under its names for them. SVG needs only their widths.
func Outlines() (parts []Part) {
	for _, f := range []struct {
		name string
		file []byte
	}{
		{"Serif-Regular", liberationserifregular.TTF}, {"Serif-Bold", liberationserifbold.TTF},
		{"Serif-Italic", liberationserifitalic.TTF}, {"Serif-BoldItalic", liberationserifbolditalic.TTF},
		{"Sans-Regular", liberationsansregular.TTF}, {"Sans-Bold", liberationsansbold.TTF},
		{"Sans-Italic", liberationsansitalic.TTF}, {"Sans-BoldItalic", liberationsansbolditalic.TTF},
		{"Mono-Regular", liberationmonoregular.TTF}, {"Mono-Bold", liberationmonobold.TTF},
		{"Mono-Italic", liberationmonoitalic.TTF}, {"Mono-BoldItalic", liberationmonobolditalic.TTF},
	} {
		parts = append(parts, outlinesOf("Liberation"+f.name, f.file))
	}
	return parts
}

// Unused returns the shapes of the letters of a maths typesetter that gonum/plot links, and always gives other fonts.
func Unused() (parts []Part) {
	for _, file := range [][]byte{goregular.TTF, gobold.TTF, goitalic.TTF, gobolditalic.TTF} {
		parts = append(parts, outlinesOf("Go font", file))
	}
	return parts
}

// outlinesOf looks the table glyf up in the directory of a TrueType file.
func outlinesOf(name string, file []byte) Part {
	const header, record = 12, 16
	for entry := range slices.Chunk(file[header:header+record*int(binary.BigEndian.Uint16(file[4:]))], record) {
		if start, size := binary.BigEndian.Uint32(entry[8:]), binary.BigEndian.Uint32(entry[12:]); string(entry[:4]) == "glyf" {
			return Part{name, file, int(start), file[start : start+size]}
		}
	}
	panic(name + " has no outlines")
}

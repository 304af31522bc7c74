package licences

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// identify returns the SPDX names of the licences in text, by a phrase of each.
func identify(text string) []string {
	text = strings.ToLower(strings.Join(strings.Fields(text), " "))
	bsd := "BSD-2-Clause"
	if strings.Contains(text, "to endorse or promote") {
		bsd = "BSD-3-Clause"
	}
	var names []string
	for _, known := range [][2]string{
		{"Apache-2.0", "apache license version 2.0"},
		{bsd, "redistribution and use in source and binary forms"},
		{"BSL-1.0", "boost software license"},
		{"CC-BY-4.0", "creative commons attribution 4.0"},
		{"FTL", "the freetype project license"},
		{"IJG", "the independent jpeg group's jpeg software"},
		{"Libpng", "png reference library license"},
		{"MIT", "to deal in the software without restriction"},
		{"OFL-1.1", "sil open font license, version 1.1"},
		{"Unicode-3.0", "unicode license v3"},
		{"Unlicense", "free and unencumbered software released into the public domain"},
		{"Zlib", "'zlib' general purpose compression library"},
	} {
		if strings.Contains(text, known[1]) {
			names = append(names, known[0])
		}
	}
	return names
}

// Licences returns the SPDX names of the licences in c's files.
func (c Component) Licences() []string {
	var names []string
	for _, f := range c.files {
		names = append(names, identify(f.text)...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Credit returns what c's licence files leave unsaid.
func (c Component) Credit() string {
	const stubs = "Its authors' declarations and doc comments are in internal/kernel/live/bindings/api"
	return map[string]string{
		"codeberg.org/go-fonts/liberation":    "The Liberation fonts, © 2010 Google Corporation and © 2012 Red Hat, Inc.",
		"codeberg.org/go-fonts/stix":          "The font STIX Two Math, © 2001-2021 The STIX Fonts Project Authors",
		"github.com/ajstarks/svgo":            "SVGo by Anthony Starks, unchanged",
		"github.com/golang/freetype":          "Based in part on the work of the FreeType Team (freetype.org)",
		"golang.org/x/image":                  "With the Go fonts, © 2016 Bigelow & Holmes Inc.",
		"gonum.org/v1/gonum":                  "With the notices of the code that it adapts, such as Cephes. " + stubs,
		"gonum.org/v1/plot":                   stubs,
		"The Go runtime and standard library": stubs,
		pdfiumName: "With Abseil, Anti-Grain Geometry, Brotli, fast_float, FreeType, HarfBuzz (under the terms given for go-text/typesetting), ICU, libjpeg-turbo, libpng, Little CMS, LLVM's libraries, musl, OpenJPEG and zlib. " +
			"Based in part on the work of the FreeType Team and of the Independent JPEG Group",
	}[c.Name]
}

// FullTexts reproduces the terms of every component of something, such as "The dotcross program".
func FullTexts(what string, components []Component) []byte {
	var b bytes.Buffer
	b.WriteString(what + " contains the following components, under the terms that follow each.\n")
	rule := strings.Repeat("=", 78)
	for _, c := range components {
		fmt.Fprintf(&b, "\n%s\n%s\n%s\n", rule, strings.TrimSpace(c.Name+" "+c.version+"\n"+c.Credit()), rule)
		for _, f := range c.files {
			fmt.Fprintf(&b, "\n--- %s ---\n\n%s\n", f.name, strings.TrimRight(f.text, "\r\n"))
		}
	}
	return b.Bytes()
}

// asUTF8 decodes a licence, of which the oldest are in Latin-1.
func asUTF8(data []byte) string {
	if !utf8.Valid(data) {
		data, _ = charmap.ISO8859_1.NewDecoder().Bytes(data) // every byte is a character
	}
	return string(data)
}

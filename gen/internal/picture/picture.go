// Package picture holds the teacher's own pictures as plain data, and puts them into pages.
//
// In a question's Markdown, an image's file name has been replaced by an [Address]. That passes
// through any renderer of Markdown, and each output then swaps it for what its format needs.
package picture

import (
	"encoding/base64"
	"maps"
	"regexp"
	"strconv"
)

// A Format is a kind of picture. It is also the extension of its files.
type Format string

// The formats.
const (
	PNG  Format = "png"
	JPEG Format = "jpg"
	SVG  Format = "svg"
)

var mediaTypes = map[Format]string{PNG: "image/png", JPEG: "image/jpeg", SVG: "image/svg+xml"}

// A Picture is ready to be shown: upright, no larger than print needs, and with nothing that runs.
type Picture struct {
	Format Format `json:"format"`
	Data   []byte `json:"data"`

	ID   string `json:"-"` // 16 hexadecimal digits, from the content of the file that it was read from
	Size Size   `json:"-"` // at which it is printed, unless the text says otherwise
}

// FileName returns a name for the picture that says nothing about what it shows.
func (p *Picture) FileName() string { return "picture-" + p.ID + "." + string(p.Format) }

// DataURL returns the picture as an address that needs no file.
func (p *Picture) DataURL() string {
	return "data:" + mediaTypes[p.Format] + ";base64," + base64.StdEncoding.EncodeToString(p.Data)
}

// A Size is in millimetres.
type Size struct{ Width, Height float64 }

// Within returns s, made smaller in proportion if it does not fit the frame.
func (s Size) Within(frame Size) Size {
	scale := min(1, frame.Width/s.Width, frame.Height/s.Height)
	return Size{s.Width * scale, s.Height * scale}
}

// A Set has pictures by their ids.
type Set map[string]*Picture

// With returns the pictures of both sets, and changes neither.
func (s Set) With(more Set) Set {
	if len(more) == 0 {
		return s
	}
	all := maps.Clone(more)
	for id, p := range s {
		if all[id] == nil {
			all[id] = p
		}
	}
	return all
}

const addressForm = `picture:([0-9a-f]{16})/([0-9]+\.[0-9])`

// destination matches the end of a Markdown image that has an address.
var destination = regexp.MustCompile(`\]\(` + addressForm + `\)`)

// Address returns what stands in Markdown for the picture at a width in millimetres.
func (p *Picture) Address(width float64) string {
	return "picture:" + p.ID + "/" + strconv.FormatFloat(max(width, 0.1), 'f', 1, 64)
}

// Link returns Markdown in which each picture's address is replaced by what to gives for it.
func (s Set) Link(markdown string, to func(*Picture) string) string {
	if len(s) == 0 {
		return markdown
	}
	return destination.ReplaceAllStringFunc(markdown, func(found string) string {
		if p := s[destination.FindStringSubmatch(found)[1]]; p != nil {
			return "](" + to(p) + ")"
		}
		return found
	})
}

// Inline returns Markdown with its pictures inside it.
func (s Set) Inline(markdown string) string { return s.Link(markdown, (*Picture).DataURL) }

// Package textfile turns the bytes of a problem, sheet, notebook or translation file into text.
package textfile

import (
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns data as UTF-8 with no byte order mark, converting it if the mark says UTF-16.
// Bytes that are not valid UTF-8 stay as they are, so that the caller can say where they are.
func Decode(data []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // neither Nop nor a UTF-16 decoder fails
	return text
}

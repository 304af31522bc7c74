// Package source reads the text files that teachers write.
package source

import (
	"errors"
	"io/fs"
	"strings"
	"unicode/utf8"

	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/internal/bounded"
	"example.com/dotcross/internal/textfile"
)

// MaxBytes is the size limit of a problem or sheet file.
const MaxBytes = 256 << 10

// A Text is a part of a file, with the line on which it starts.
type Text struct {
	Content string
	Line    int
}

// Read returns the text of the file at path, as Decode gives it.
func Read(path string) (string, error) {
	data, err := bounded.ReadFile(path, MaxBytes)
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return "", diagnostic.Errorf(path, 0, "cannot be read: %v; check the name and the folder", e.Err)
	} else if err != nil {
		return "", err
	}
	return Decode(path, data)
}

// Decode returns a file's text with no byte order mark and with \n for every
// line end. It reads UTF-8, and UTF-16 that has a byte order mark.
func Decode(file string, data []byte) (string, error) {
	if len(data) > MaxBytes {
		return "", diagnostic.Errorf(file, 0, "the file is larger than %d KB; split it, or check that it is the right file", MaxBytes>>10)
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(textfile.Decode(data)))
	for i, line := range strings.Split(text, "\n") {
		if !utf8.ValidString(line) || strings.Contains(line, "\x00") {
			return "", diagnostic.Errorf(file, i+1, "this line is not UTF-8 (it may be Shift_JIS or another older encoding); save the file again and choose UTF-8")
		}
	}
	return text, nil
}

// Package source reads the text files that teachers write, and words their faults.
package source

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"example.com/dotcross/internal/bounded"
)

// MaxBytes is the size limit of a problem or sheet file.
const MaxBytes = 256 << 10

// An Error is a fault at a line of a teacher's file. Its message gives the
// cause and then the remedy.
type Error struct {
	File string
	Line int // from 1, or 0 for the file as a whole
	Msg  string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.File + ": " + e.Msg
	}
	return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Msg)
}

// Errorf returns an Error with a formatted message.
func Errorf(file string, line int, format string, args ...any) *Error {
	return &Error{file, line, fmt.Sprintf(format, args...)}
}

// A Text is a part of a file, with the line on which it starts.
type Text struct {
	Content string
	Line    int
}

// Read returns the text of the file at path, as Decode gives it.
func Read(path string) (string, error) {
	data, err := bounded.ReadFile(path, MaxBytes)
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return "", Errorf(path, 0, "cannot be read: %v; check the name and the folder", e.Err)
	} else if err != nil {
		return "", err
	}
	return Decode(path, data)
}

// Decode returns a file's text with no byte order mark and with \n for every
// line end. It reads UTF-8, and UTF-16 that has a byte order mark.
func Decode(file string, data []byte) (string, error) {
	if len(data) > MaxBytes {
		return "", Errorf(file, 0, "the file is larger than %d KB; split it, or check that it is the right file", MaxBytes>>10)
	}
	text := string(data)
	if little := bytes.HasPrefix(data, []byte{0xff, 0xfe}); little || bytes.HasPrefix(data, []byte{0xfe, 0xff}) {
		units := make([]uint16, len(data)/2)
		for i := range units {
			high, low := data[2*i], data[2*i+1]
			if little {
				high, low = low, high
			}
			units[i] = uint16(high)<<8 | uint16(low)
		}
		text = string(utf16.Decode(units))
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimPrefix(text, "\ufeff"))
	for i, line := range strings.Split(text, "\n") {
		if !utf8.ValidString(line) || strings.Contains(line, "\x00") {
			return "", Errorf(file, i+1, "this line is not UTF-8 (it may be Shift_JIS or another older encoding); save the file again and choose UTF-8")
		}
	}
	return text, nil
}

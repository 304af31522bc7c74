package frame

import (
	"bytes"
	"errors"
	"strconv"
	"unicode/utf8"
)

// Faults in a stream.
var (
	ErrTooLarge = errors.New("a display is larger than 64 MB; draw fewer points or frames")
	ErrBroken   = errors.New("a display was cut short by other output")
)

// A Scanner splits what is written to it into text and frames. It never hands
// on part of a character, however the stream was cut into writes.
type Scanner struct {
	Token string
	Text  func(string)
	Frame func(Frame)

	held []byte
}

// Write takes the next part of the stream.
func (s *Scanner) Write(p []byte) (int, error) {
	s.held = append(s.held, p...)
	mark := []byte("\x00" + s.Token)
	for {
		at := bytes.Index(s.held, mark)
		if at < 0 {
			s.pass(len(s.held) - unfinished(s.held, mark))
			return len(p), nil
		}
		s.pass(at)
		body, rest, err := cutField(s.held[len(mark):])
		if errors.Is(err, errShort) {
			return len(p), nil
		}
		var f Frame
		if err == nil {
			f, err = decode(body)
		}
		if err != nil {
			s.held = nil
			return 0, err
		}
		s.held = rest
		s.Frame(f)
	}
}

// Flush ends the stream. It hands on any text still held, and drops a frame
// that was never finished.
func (s *Scanner) Flush() {
	if !bytes.HasPrefix(s.held, []byte("\x00"+s.Token)) {
		s.pass(len(s.held))
	}
	s.held = nil
}

// pass hands on the first n bytes held as text.
func (s *Scanner) pass(n int) {
	if n > 0 {
		s.Text(string(bytes.ToValidUTF8(s.held[:n], []byte("\uFFFD"))))
		s.held = s.held[n:]
	}
}

// unfinished counts the bytes at the end of b that begin a mark or a character.
func unfinished(b, mark []byte) int {
	for n := min(len(b), len(mark)); n > 0; n-- {
		if bytes.HasSuffix(b, mark[:n]) {
			return n
		}
	}
	for n := 1; n < utf8.UTFMax && n <= len(b); n++ {
		if tail := b[len(b)-n:]; utf8.RuneStart(tail[0]) && !utf8.FullRune(tail) {
			return n
		}
	}
	return 0
}

var errShort = errors.New("the rest has yet to arrive")

// cutField takes one netstring from the front of b.
func cutField(b []byte) (field, rest []byte, err error) {
	const maxDigits = 12
	digits, rest, found := bytes.Cut(b, []byte(":"))
	if !found && len(b) <= maxDigits {
		return nil, nil, errShort
	}
	size, err := strconv.ParseUint(string(digits), 10, 63)
	switch {
	case !found || err != nil || len(digits) > maxDigits:
		return nil, nil, ErrBroken
	case size > MaxSize:
		return nil, nil, ErrTooLarge
	case len(rest) <= int(size):
		return nil, nil, errShort
	case rest[size] != ',':
		return nil, nil, ErrBroken
	}
	return rest[:size], rest[size+1:], nil
}

func decode(body []byte) (Frame, error) {
	var fields []string
	for len(body) > 0 {
		field, rest, err := cutField(body)
		if err != nil {
			return Frame{}, ErrBroken
		}
		fields, body = append(fields, string(field)), rest
	}
	if len(fields) < 2 || len(fields)%2 != 0 {
		return Frame{}, ErrBroken
	}
	f := Frame{Kind: Kind(fields[0]), ID: fields[1], Data: map[string]string{}}
	for i := 2; i < len(fields); i += 2 {
		f.Data[fields[i]] = fields[i+1]
	}
	return f, nil
}

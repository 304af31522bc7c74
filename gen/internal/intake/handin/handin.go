// Package handin reads the lines that homework pages hand in, wherever they have
// been pasted or saved, and keeps those of a quiz from one marking to the next.
//
// The format and its limits are in docs/marking.md.
package handin

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"strings"
	"time"
	"unicode"

	"example.com/dotcross/internal/bounded"
)

const (
	prefix       = "dotcross1."
	maxLineBytes = 200_000
	maxJSONBytes = 512 << 10
	maxBoxes     = 20_000
)

// A HandIn is what one student's page held when they handed it in.
type HandIn struct {
	Page    string              `json:"-"`       // the page's name, which stands for a quiz and a paper
	At      time.Time           `json:"at"`      // by the clock of the student's device
	Answers map[string][]string `json:"answers"` // what is in each blank's boxes, by the blank's id
}

// Empty reports whether nothing is in any box.
func (h HandIn) Empty() bool {
	for _, boxes := range h.Answers {
		if strings.TrimSpace(strings.Join(boxes, "")) != "" {
			return false
		}
	}
	return true
}

// Line returns the hand-in as a page writes it.
func (h HandIn) Line() string {
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.DefaultCompression) // the level is valid, and a buffer takes all
	_ = json.NewEncoder(w).Encode(h)
	_ = w.Close()
	signed := prefix + h.Page + "." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
	return signed + "." + checksum(signed)
}

func checksum(text string) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(text))) }

var (
	errCutShort = errors.New("part of it is missing")
	errChecksum = errors.New("its checksum does not match, so part of it was lost or changed")
	errNewer    = errors.New("it is in a format that this dotcross does not know")
	errTooLarge = fmt.Errorf("it is over %d characters, or holds over %d KB or %d boxes", maxLineBytes, maxJSONBytes>>10, maxBoxes)
)

// Parse reads a line that has nothing round it.
func Parse(line string) (HandIn, error) {
	h, _, err := parse(line)
	return h, err
}

// parse also returns how many bytes it unpacked.
func parse(line string) (h HandIn, unpacked int, err error) {
	parts := strings.SplitN(line, ".", 5)
	switch {
	case len(line) > maxLineBytes:
		return h, 0, errTooLarge
	case len(parts) != 4 || !strings.HasPrefix(line, "dotcross"):
		return h, 0, errCutShort
	case checksum(line[:strings.LastIndexByte(line, '.')]) != parts[3]:
		return h, 0, errChecksum
	case !strings.HasPrefix(line, prefix):
		return h, 0, errNewer
	}
	packed := base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(parts[2]))
	data, err := io.ReadAll(io.LimitReader(flate.NewReader(packed), maxJSONBytes+1))
	if len(data) > maxJSONBytes || !bounded.JSON(data, maxBoxes) {
		return h, len(data), errTooLarge
	}
	if err != nil || json.Unmarshal(data, &h) != nil || h.Answers == nil {
		return HandIn{}, len(data), errors.New("its checksum matches, but it holds no answers as a page writes them")
	}
	h.Page = parts[1]
	return h, len(data), nil
}

// Visible returns a student's text with a symbol in place of each character that
// a terminal would obey, a workbook cannot hold, or that turns other text round. Line breaks stay.
func Visible(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n':
			return r
		case r == '\t':
			return ' '
		case r < ' ':
			return '␀' + r
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Noncharacter_Code_Point, unicode.Zl, unicode.Zp):
			return unicode.ReplacementChar
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}

// OneLine is Visible for a message, in which a line break could pass for the start of another.
func OneLine(text string) string { return strings.ReplaceAll(Visible(text), "\n", "␊") }

package frame

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

const token = "TOKEN"

// scan feeds stream to a Scanner in pieces of one size. In the text that it
// returns, a bar stands for each frame.
func scan(t *testing.T, stream []byte, size int) (text string, frames []Frame, err error) {
	s := Scanner{Token: token,
		Frame: func(f Frame) { text, frames = text+"|", append(frames, f) },
		Text: func(piece string) {
			if text += piece; !utf8.ValidString(piece) {
				t.Errorf("%q is not whole characters", piece)
			}
		},
	}
	for piece := range slices.Chunk(stream, size) {
		if _, err := s.Write(piece); err != nil {
			return text, frames, err
		}
	}
	s.Flush()
	return text, frames, nil
}

func TestFramesAndTextSurviveAnyCut(t *testing.T) {
	t.Parallel()
	f := Frame{Display, "id", map[string]string{PNG: "\xff\x00" + token + "1:,", Plain: "図"}}
	stream := slices.Concat([]byte("𠮷\x00TOK"), f.Encode(token), f.Encode(token), []byte("ที่\x00"))
	for size := 1; size <= len(stream); size++ {
		text, frames, err := scan(t, stream, size)
		if text != "𠮷\x00TOK||ที่\x00" || !reflect.DeepEqual(frames, []Frame{f, f}) || err != nil {
			t.Fatalf("in pieces of %d: %q, %q, %v", size, text, frames, err)
		}
	}
}

func TestEncodingIsAsDocumented(t *testing.T) {
	t.Parallel()
	got := Frame{Kind: Display, Data: map[string]string{"a": ""}}.Encode(token)
	if want := "\x00TOKEN20:7:display,0:,1:a,0:,,"; string(got) != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestBadFrames(t *testing.T) {
	t.Parallel()
	for stream, want := range map[string]error{
		"999999999:":            ErrTooLarge,
		"-1:":                   ErrBroken,
		"3:0:,,":                ErrBroken,
		"1:ab":                  ErrBroken,
		strings.Repeat("x", 20): ErrBroken,
		"50:cut off by a kill":  nil,
	} {
		if text, _, err := scan(t, []byte("a\x00"+token+stream), 3); text != "a" || !errors.Is(err, want) {
			t.Errorf("%q: got %q, %v; want %v", stream, text, err, want)
		}
	}
}

func FuzzScanner(f *testing.F) {
	f.Add(append(Frame{Kind: Clear}.Encode(token), "あ\xe3"...), uint8(1))
	f.Fuzz(func(t *testing.T, stream []byte, size uint8) {
		_, cut, _ := scan(t, stream, int(size)+1)
		if _, whole, _ := scan(t, stream, len(stream)+1); !reflect.DeepEqual(cut, whole) {
			t.Errorf("frames %q in pieces, but %q in one", cut, whole)
		}
	})
}

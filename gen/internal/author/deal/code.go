package deal

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/quiz"
)

// Code returns a code such as K7M-3Q that depends on the seed and the name
// alone. It has no characters that look alike, and a spreadsheet keeps it as text.
func Code(seed, name string) string {
	const letters, digits = "CFGHKLMPQRTWXYZ", "2345679"
	stream := problem.NewStream(seed, name)
	var code strings.Builder
	for _, from := range []string{letters, digits, letters, "-", letters + digits, letters} {
		code.WriteByte(from[stream.Below(len(from))])
	}
	return code.String()
}

// A codeSet holds the codes that are taken.
type codeSet map[string]bool

func (q *Quiz) codes() codeSet {
	codes := codeSet{}
	for _, p := range slices.Concat(q.Papers, q.Spares) {
		codes[p.Code] = true
	}
	return codes
}

// coder returns a function that gives a paper of q a code that is not yet taken.
// The code depends on all that the paper holds but its language and layout, so
// that one quiz's sheet of answers is never taken for another's.
func (q *Quiz) coder(taken codeSet) func(role string, p quiz.Paper) string {
	heading, _ := json.Marshal([]quiz.Translated{q.Sheet.Title, q.Sheet.Subtitle, q.Sheet.Preamble})
	whole := sha256.New()
	fmt.Fprintf(whole, "%v %s", q.Convention, heading)
	for _, s := range q.Problems {
		fmt.Fprintf(whole, "%q%q", s.ID, s.Text)
		writePictures(whole, s.Pictures)
		if s.With != nil || s.Points != nil {
			setting, _ := json.Marshal(quiz.Setting{With: s.With, Points: s.Points})
			_, _ = whole.Write(setting)
		}
	}
	writePictures(whole, q.Sheet.Pictures)
	for _, in := range q.Sheet.Inserts {
		if len(in.Text) > 0 { // a page break is a matter of layout
			fmt.Fprintf(whole, "%d%q%q", in.Before, in.Text, in.Pictures)
		}
	}
	shared := whole.Sum(nil)
	return func(role string, p quiz.Paper) string {
		own := sha256.New()
		fmt.Fprintf(own, "%x %s %d %q", shared, role, p.Number, p.Student)
		for _, e := range p.Problems {
			fmt.Fprintf(own, "%q%v", e.ID, e.Choices)
			for _, a := range e.Answers {
				_, _ = own.Write(a.Value)
			}
		}
		for try := 0; ; try++ {
			if code := Code(q.Seed, fmt.Sprintf("%x/%d", own.Sum(nil), try)); !taken[code] {
				taken[code] = true
				return code
			}
		}
	}
}

// writePictures writes the names and ids of pictures in order, and nothing if there are none.
func writePictures(w io.Writer, ids map[string]string) {
	if len(ids) > 0 {
		_, _ = fmt.Fprintf(w, "%q", ids)
	}
}

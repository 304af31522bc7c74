package deal

import (
	"fmt"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/author/problem"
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

// add takes the code for a name or, if that is taken, the next that is free.
func (c codeSet) add(seed, name string) string {
	code := Code(seed, name)
	for try := 1; c[code]; try++ {
		code = Code(seed, fmt.Sprint(name, "/", try))
	}
	c[code] = true
	return code
}

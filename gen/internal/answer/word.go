package answer

import (
	"encoding/json"
	"fmt"

	"example.com/dotcross/mathkit/exact"
)

// KindWord is the kind of a Word.
const KindWord Kind = "word"

// A Word is the key of a word or phrase that each language spells out.
type Word string

// Kind returns KindWord.
func (Word) Kind() Kind { return KindWord }

func (w Word) plain() string                                            { return string(w) }
func (w Word) tex() string                                              { return `\text{` + string(w) + `}` }
func (w Word) json() string                                             { return `"` + string(w) + `"` } // a key needs no escapes
func (Word) parts() []Value                                             { return nil }
func (w Word) mapped(func(Number) Number) Value                         { return w }
func (w Word) matches(other Value, _ func(x, y exact.Number) bool) bool { return w == other }
func (w Word) entries(Value) []Entry                                    { return []Entry{{Value: w}} }

func decodeWord(data []byte, _ []Word) (Value, error) {
	var w Word
	if err := json.Unmarshal(data, &w); err != nil || w == "" {
		return nil, fmt.Errorf("%.40s is not a word", data)
	}
	return w, nil
}

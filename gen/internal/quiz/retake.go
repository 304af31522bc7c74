package quiz

import (
	"bytes"
	"encoding/json"
	"maps"
	"path/filepath"
	"slices"

	"example.com/dotcross/internal/textfile"
)

// An Origin ties a retake to the first quiz, whose record notes the variants
// of all its retakes, and of theirs.
type Origin struct {
	Folder string `json:"folder"` // of the first quiz, from the retake's, with slashes
	Number int    `json:"retake"` // the place in the first quiz's Retakes, from 1
}

// A Retake notes the variants that a retake was given.
type Retake struct {
	Folder   string          `json:"folder"`   // of the retake, from the first quiz's, with slashes
	Variants map[string]Span `json:"variants"` // by problem
}

// A Span is a run of places in a problem's deck.
type Span struct {
	First int `json:"first"`
	Last  int `json:"last"`
}

// Missed says what one student is to do again.
type Missed struct {
	Paper    Paper    // the one that was marked; the new one gets its Number, Student and Version
	Problems []string // ids, in the order to ask them
}

// Asks reports whether q's papers ask just what was missed, of the same students.
func (q *Record) Asks(missed []Missed) bool {
	return slices.EqualFunc(q.Papers, missed, func(p Paper, m Missed) bool {
		return p.Number == m.Paper.Number && p.Student == m.Paper.Student && slices.Equal(p.ProblemIDs(), m.Problems)
	})
}

// Has reports whether the paper has the problem with the same numbers.
func (p Paper) Has(e Entry) bool {
	return slices.ContainsFunc(p.Problems, func(own Entry) bool { return own.ID == e.ID && slices.Equal(own.Choices, e.Choices) })
}

// Equal reports whether the two notes are the same.
func (r Retake) Equal(other Retake) bool {
	return r.Folder == other.Folder && maps.Equal(r.Variants, other.Variants)
}

// Notes reports whether q is the first quiz of the retake, and has its variants noted.
func (q *Record) Notes(retake *Record) bool {
	if retake.Origin == nil || retake.Seed != q.Seed || retake.Origin.Number > len(q.Retakes) {
		return false
	}
	note := q.Retakes[retake.Origin.Number-1]
	for _, p := range retake.Papers {
		for _, e := range p.Problems {
			if span, ok := note.Variants[e.ID]; !ok || e.Variant < span.First || e.Variant > span.Last {
				return false
			}
		}
	}
	return true
}

// Path returns the folder of the first quiz, given that of the retake.
func (o Origin) Path(dir string) string { return resolve(dir, o.Folder) }

// Path returns the folder of the retake, given that of the first quiz.
func (r Retake) Path(dir string) string { return resolve(dir, r.Folder) }

func resolve(dir, folder string) string {
	if folder = filepath.FromSlash(folder); filepath.IsAbs(folder) {
		return folder
	}
	return filepath.Join(dir, folder)
}

// FirstFolder returns the folder of the first quiz if dir holds a retake, and otherwise "".
func FirstFolder(dir string) string {
	var outline struct {
		Origin *Origin `json:"retakeOf"`
	}
	data, err := Read(dir)
	if err != nil || !bytes.Contains(data, []byte(`"retakeOf"`)) || json.Unmarshal(textfile.Decode(data), &outline) != nil || outline.Origin == nil {
		return ""
	}
	return outline.Origin.Path(dir)
}

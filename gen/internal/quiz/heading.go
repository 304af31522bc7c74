package quiz

import (
	"bytes"
	"encoding/json"

	"example.com/dotcross/internal/courselang"
)

// A Heading is all of a sheet but its problems.
type Heading struct {
	Name     string     `json:"name"`
	Title    Translated `json:"title"`              // plain text
	Subtitle Translated `json:"subtitle,omitempty"` // plain text
	Preamble Translated `json:"preamble,omitempty"` // Markdown with holes
	School   Translated `json:"school,omitempty"`   // plain text
	Date     string     `json:"date,omitempty"`     // plain text, as it is printed
	Logo     string     `json:"logo,omitempty"`     // the id of one of the record's pictures
	// Pictures has the id of each of the preamble's pictures, by the name that it gives it.
	Pictures map[string]string `json:"pictures,omitempty"`
	Inserts  []Insert          `json:"inserts,omitempty"` // in order
}

// PrintsAs reports whether two headings put the same on a paper, whatever their sheets are named.
func (h Heading) PrintsAs(other Heading) bool {
	other.Name = h.Name
	a, errA := json.Marshal(h) // in which an empty map is the same as none
	b, errB := json.Marshal(other)
	return errA == nil && errB == nil && bytes.Equal(a, b)
}

// Translated is a text by language.
type Translated map[string]string

// AnyLanguage is the key of a text that names no language.
const AnyLanguage = "any"

// In returns the text in a language, or else in the first that it has.
func (t Translated) In(language string) string { return t[t.Key(language)] }

// Key returns the key of the text that In gives.
func (t Translated) Key(language string) string {
	for _, key := range append([]string{language}, courselang.All()...) {
		if _, ok := t[key]; ok {
			return key
		}
	}
	return AnyLanguage
}

package term

import "example.com/dotcross/internal/words"

// A Note is something that a teacher should know. Its words are "note-KIND" in templates/words/*/term.json.
type Note struct {
	Kind   string
	Values []string
}

// NewNote returns a note of a kind, with the values for its words.
func NewNote(kind string, values ...string) Note { return Note{kind, values} }

// Text returns the note in a language.
func (n Note) Text(language string) string {
	return words.Get(language, "term.note-"+n.Kind, n.Values...)
}

package sheet

import (
	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/script"
	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit"
)

// A Heading is the part of a sheet above its problems, as a record stores it.
type Heading struct {
	Name     string     `json:"name"`
	Title    Translated `json:"title"`              // plain text
	Subtitle Translated `json:"subtitle,omitempty"` // plain text
	Preamble Translated `json:"preamble,omitempty"` // Markdown with holes

	file          string
	preambleLines map[string]int
}

// Translated is a text by language.
type Translated map[string]string

// anyLanguage is the key of a text that names no language.
const anyLanguage = "any"

// In returns the text in a language, or else in the first that it has.
func (t Translated) In(language string) string { return t[t.keyFor(language)] }

func (t Translated) keyFor(language string) string {
	for _, key := range append([]string{language}, courselang.All()...) {
		if _, ok := t[key]; ok {
			return key
		}
	}
	return anyLanguage
}

func readHeading(file string, fields map[string]source.Node) (h Heading, err error) {
	h = Heading{Name: problem.ID(file), file: file}
	if h.Title, _, err = readTranslated(fields["title"]); err != nil {
		return h, err
	}
	if n, ok := fields["subtitle"]; ok {
		if h.Subtitle, _, err = readTranslated(n); err != nil {
			return h, err
		}
	}
	if n, ok := fields["preamble"]; ok {
		h.Preamble, h.preambleLines, err = readTranslated(n)
	}
	return h, err
}

// readTranslated reads one text, or a text for each of some languages.
func readTranslated(n source.Node) (texts Translated, lines map[string]int, err error) {
	nodes := map[string]source.Node{anyLanguage: n}
	if n.IsMap() {
		if nodes, err = n.Map(courselang.All()...); err != nil {
			return nil, nil, err
		}
	}
	texts, lines = Translated{}, map[string]int{}
	for _, language := range append(courselang.All(), anyLanguage) {
		if node, ok := nodes[language]; ok {
			text, err := node.Text()
			if err != nil {
				return nil, nil, err
			}
			texts[language], lines[language] = text.Content, text.Line
		}
	}
	return texts, lines, nil
}

// FillPreamble returns the preamble with its holes filled, or nil if there is none.
func (h Heading) FillPreamble(language string, c mathkit.Convention) (*script.Passage, error) {
	if len(h.Preamble) == 0 {
		return nil, nil
	}
	key, file := h.Preamble.keyFor(language), h.file
	if file == "" {
		file = "the preamble of " + h.Name
	}
	text := source.Text{Content: h.Preamble[key], Line: max(1, h.preambleLines[key])}
	program, err := script.Compile(file, source.Text{Line: 1}, []source.Text{text})
	if err != nil {
		return nil, err
	}
	run, err := program.Run(nil)
	if err != nil {
		return nil, err
	}
	return run.Fill(0, script.Context{Convention: c, Language: language, Title: h.Title.In(language), Word: func(key answer.Word) (string, error) {
		if text, ok := words.Lookup(language, "vocabulary."+string(key)); ok {
			return text, nil
		}
		return string(key), nil
	}})
}

// CheckPreamble renders the preamble in every language and convention, and returns the first fault.
func (h Heading) CheckPreamble() error {
	for _, language := range courselang.All() {
		for _, c := range []mathkit.Convention{mathkit.DirectX, mathkit.OpenGL} {
			p, err := h.FillPreamble(language, c)
			if p != nil {
				_, err = p.HTML()
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

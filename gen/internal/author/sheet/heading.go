package sheet

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/album"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/script"
	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/gen/internal/picture"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/render/prose"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit"
)

// A PreamblePlace says where a preamble stands in its file. That of a record has no file.
type PreamblePlace struct {
	file  string
	lines map[string]int // by language
	Album *album.Album   // of its pictures
}

func readHeading(file string, fields map[string]source.Node) (h quiz.Heading, place PreamblePlace, err error) {
	h, place = quiz.Heading{Name: problem.ID(file)}, PreamblePlace{file: file, Album: album.Beside(file)}
	if h.Title, _, err = readTranslated(fields["title"]); err != nil {
		return h, place, err
	}
	if n, ok := fields["subtitle"]; ok {
		if h.Subtitle, _, err = readTranslated(n); err != nil {
			return h, place, err
		}
	}
	if n, ok := fields["preamble"]; ok {
		h.Preamble, place.lines, err = readTranslated(n)
	}
	return h, place, err
}

// readTranslated reads one text, or a text for each of some languages.
func readTranslated(n source.Node) (texts quiz.Translated, lines map[string]int, err error) {
	nodes := map[string]source.Node{quiz.AnyLanguage: n}
	if n.IsMap() {
		if nodes, err = n.Map(courselang.All()...); err != nil {
			return nil, nil, err
		}
	}
	texts, lines = quiz.Translated{}, map[string]int{}
	for _, language := range append(courselang.All(), quiz.AnyLanguage) {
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

// Fill returns the heading's preamble with its holes filled and its pictures placed, or nil if there is none.
func (place PreamblePlace) Fill(h quiz.Heading, language string, c mathkit.Convention) (*script.Text, error) {
	if len(h.Preamble) == 0 {
		return nil, nil
	}
	text, turned, err := place.fill(h, language, c)
	if err != nil {
		return nil, err
	}
	text.UsesConvention = turned || problem.ShowsMatrix(text.Markdown) || slices.ContainsFunc(mathkit.Conventions(), func(other mathkit.Convention) bool {
		if other == c {
			return false
		}
		there, _, err := place.fill(h, language, other)
		return err != nil || there.Markdown != text.Markdown
	})
	if _, err := place.Album.Place(text.Passage, album.Setting{}); err != nil {
		return nil, err
	}
	return text, nil
}

// name returns what messages call the preamble's file.
func (place PreamblePlace) name(h quiz.Heading) string {
	return cmp.Or(place.file, "the preamble of "+h.Name)
}

// PictureWarnings returns what a teacher should know about the pictures of the preambles that have been filled.
func (place PreamblePlace) PictureWarnings(h quiz.Heading) []string {
	return place.Album.Warnings(place.name(h))
}

// fill fills the preamble's holes, and reports whether they turned something in space.
func (place PreamblePlace) fill(h quiz.Heading, language string, c mathkit.Convention) (filled *script.Text, turned bool, err error) {
	key, file := h.Preamble.Key(language), place.name(h)
	text := source.Text{Content: h.Preamble[key], Line: max(1, place.lines[key])}
	program, err := script.Compile(file, source.Text{Line: 1}, []source.Text{text})
	if err != nil {
		return nil, false, err
	}
	run, err := program.Run(nil)
	if err != nil {
		return nil, false, err
	}
	filled, err = run.Fill(0, script.Context{Convention: c, Language: language, Title: h.Title.In(language), Word: func(key answer.Word) (string, error) {
		if text, ok := words.Lookup(language, "vocabulary."+string(key)); ok {
			return text, nil
		}
		return string(key), nil
	}})
	return filled, run.TurnedInSpace, err
}

// FindPictures returns the pictures of the preamble in every language and convention, and their ids by name.
func (s *Sheet) FindPictures() (ids map[string]string, pictures picture.Set, err error) {
	for _, text := range s.Preamble {
		if strings.Contains(text, "![") {
			err = s.CheckPreamble()
			ids, pictures = s.Place.Album.Contents()
			break
		}
	}
	return ids, pictures, err
}

// CheckPreamble renders the preamble in every language and convention, and returns the first fault.
func (s *Sheet) CheckPreamble() error {
	for _, language := range courselang.All() {
		for _, c := range mathkit.Conventions() {
			p, err := s.Place.Fill(s.Heading, language, c)
			if p != nil {
				_, err = prose.HTML(p.Passage)
			}
			// A preamble is sound if it prints in the conventions that it names.
			if err != nil && !errors.As(err, new(*script.UnsupportedConvention)) {
				return err
			}
		}
	}
	return nil
}

package sheet

import (
	"cmp"
	"strings"

	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/courselang"
)

// The ruled lines of a written question.
const (
	lineHeight   = 8 // millimetres
	defaultLines = 3
)

func (s *Sheet) readAsk(n source.Node, fields map[string]source.Node) error {
	asked, askedErr := s.readInEveryLanguage(fields["ask"])
	points, pointsErr := optionalInt(fields, "points", 0, quiz.MaxPoints)
	room, roomErr := optionalInt(fields, "room", 0, quiz.MaxRoom)
	ask := problem.Ask{
		ID: "ask", File: s.file, Asked: asked, Model: map[string]source.Text{},
		Points: valueOr(points, 1), Lines: max(1, (valueOr(room, defaultLines*lineHeight)+lineHeight/2)/lineHeight),
	}
	_, ask.Line = n.Position()
	for language, text := range inEachLanguage("sheet.no-model") {
		ask.Model[language] = source.Text{Content: text, Line: ask.Line}
	}
	var modelErr error
	if model, ok := fields["model"]; ok {
		ask.Model, modelErr = s.readInEveryLanguage(model)
	}
	if err := cmp.Or(askedErr, modelErr, pointsErr, roomErr); err != nil {
		return err
	}
	p, err := ask.Problem()
	if err != nil {
		return err
	}
	s.items = append(s.items, item{file: p, problem: p, own: true, count: 1, setting: quiz.Setting{Ask: true}, at: n})
	return nil
}

// readInEveryLanguage reads a text, and gives it to each language that has none of its own.
func (s *Sheet) readInEveryLanguage(n source.Node) (map[string]source.Text, error) {
	texts, err := readByLanguage(n)
	if err != nil {
		return nil, err
	}
	all := map[string]source.Text{}
	for _, language := range courselang.All() {
		if all[language] = texts[translated(texts).Key(language)]; strings.TrimSpace(all[language].Content) == "" {
			return nil, n.Errorf("this text is empty; write it, or remove it")
		}
		if err := s.checkAsTyped(all[language]); err != nil {
			return nil, err
		}
	}
	return all, nil
}

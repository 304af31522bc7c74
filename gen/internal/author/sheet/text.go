package sheet

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/album"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/script"
	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/render/prose"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit"
)

// A Text is the preamble, or one of the texts among the problems.
type Text struct {
	markdown quiz.Translated
	origins  map[string]origin // by the same keys
	title    quiz.Translated   // of the sheet
}

// An origin is where a text was written, and so where its pictures are.
type origin struct {
	file  string // as messages name it
	line  int
	album *album.Album
}

// Fill returns the text with its holes filled and its pictures placed, or nil if there is none.
func (t Text) Fill(language string, c mathkit.Convention) (*script.Text, error) {
	if len(t.markdown) == 0 {
		return nil, nil
	}
	key := t.markdown.Key(language)
	from := t.origins[key]
	program, err := script.Compile(from.file, source.Text{Line: 1}, []source.Text{{Content: t.markdown[key], Line: max(1, from.line)}})
	if err != nil {
		return nil, err
	}
	text, turned, err := t.fill(program, script.Context{Convention: c, Language: language})
	if err != nil {
		return nil, err
	}
	text.UsesConvention = turned || problem.ShowsMatrix(text.Markdown) || slices.ContainsFunc(mathkit.Conventions(), func(other mathkit.Convention) bool {
		if other == c {
			return false
		}
		there, _, err := t.fill(program, script.Context{Convention: other, Language: language, CodeOf: &c})
		return err != nil || there.Markdown != text.Markdown
	})
	if _, err := from.album.Place(text.Passage, album.Setting{}); err != nil {
		return nil, err
	}
	return text, nil
}

// Passage is Fill with the figures drawn.
func (t Text) Passage(language string, c mathkit.Convention) (*question.Passage, error) {
	text, err := t.Fill(language, c)
	if text == nil {
		return nil, err
	}
	return text.Draw()
}

// fill fills the text's holes, and reports whether they turned something in space.
func (t Text) fill(program *script.Program, setting script.Context) (filled *script.Text, turned bool, err error) {
	run, err := program.Run(nil)
	if err != nil {
		return nil, false, err
	}
	setting.Title = t.title.In(setting.Language)
	setting.Word = func(key answer.Word) (string, error) {
		if text, ok := words.Lookup(setting.Language, "vocabulary."+string(key)); ok {
			return text, nil
		}
		return string(key), nil
	}
	filled, err = run.Fill(0, setting)
	return filled, run.TurnedInSpace, err
}

// check renders the text in every language and convention, and returns the first fault.
func (t Text) check() error {
	for _, language := range courselang.All() {
		for _, c := range mathkit.Conventions() {
			p, err := t.Fill(language, c)
			if p != nil {
				_, err = prose.HTML(p.Passage)
			}
			// A text is sound if it prints in the conventions that it names.
			if err != nil && !errors.As(err, new(*script.UnsupportedConvention)) {
				return err
			}
		}
	}
	return nil
}

// findPictures fills the text's albums with all that it shows.
func (t Text) findPictures() error {
	for _, markdown := range t.markdown {
		if strings.Contains(markdown, "![") {
			return t.check()
		}
	}
	return nil
}

// PictureWarnings returns what a teacher should know about the text's pictures in a language.
func (t Text) PictureWarnings(language string, c mathkit.Convention) []string {
	if !strings.Contains(t.markdown.In(language), "![") {
		return nil
	}
	_, _ = t.Fill(language, c) // a fault stops the printing
	from := t.origins[t.markdown.Key(language)]
	return from.album.Warnings(from.file)
}

// readText reads a text, or one for each of some languages, whose pictures are in a.
func (s *Sheet) readText(n source.Node, a *album.Album) (Text, error) {
	texts, err := readByLanguage(n)
	t := Text{markdown: quiz.Translated{}, origins: map[string]origin{}, title: s.Title}
	for key, text := range texts {
		t.markdown[key], t.origins[key] = text.Content, origin{s.file, text.Line, a}
	}
	return t, err
}

// frontMatter matches the settings that an editor of notes puts at the top of a Markdown file.
var frontMatter = regexp.MustCompile(`^---\n\w+:.*\n(?:.*\n)*?---\n`)

// otherDocument matches the bare name of a file that a teacher may take for a text.
var otherDocument = regexp.MustCompile(`(?i)^\S+\.(?:txt|markdown|docx?|odt|rtf|pdf|html?|tex)$`)

// readInsert reads the value of an item's "text", in which the name of a Markdown file stands for what the file says.
func (s *Sheet) readInsert(n source.Node) (Text, error) {
	t, err := s.readText(n, album.Beside(s.file))
	if err != nil {
		return t, err
	}
	for _, key := range languageKeys() {
		name, ok := t.markdown[key]
		if err := s.checkAsTyped(source.Text{Content: name, Line: t.origins[key].line}); err != nil {
			return t, err
		}
		if ok && isMarkdownFile(name) && !strings.Contains(name, "\n") {
			path := s.locate(name)
			s.TextFiles = append(s.TextFiles, path)
			text, err := source.Read(path)
			if fault, ok := errors.AsType[*diagnostic.Error](err); ok && fault.Line > 0 {
				return t, err
			} else if err != nil {
				return t, diagnostic.Errorf(s.file, t.origins[key].line, `%v, or to print these very words, put them on the line below "text: |"`, err)
			}
			if strings.Contains(text, "```starlark") && languageHeading.MatchString(text) {
				return t, n.Errorf(`%s is a problem, whose script and solution would be printed; write "- %s", without "text:"`, name, name)
			}
			front := frontMatter.FindString(text)
			t.markdown[key], t.origins[key] = text[len(front):], origin{path, 1 + strings.Count(front, "\n"), album.Beside(path)}
		}
		if otherDocument.MatchString(name) {
			return t, diagnostic.Errorf(s.file, t.origins[key].line, `only a Markdown file can be a text; save %s as plain text with a name that ends in .md, or to print these very words, put them on the line below "text: |"`, name)
		}
		if ok && strings.TrimSpace(t.markdown[key]) == "" {
			return t, n.Errorf(`this text is empty; write it on the lines below "text: |", or in its file, or remove the item`)
		}
	}
	if len(t.markdown) == 0 {
		return t, n.Errorf(`this text is empty; write it on the lines below "text: |", or remove the item`)
	}
	return t, nil
}

// languageKeys returns the keys that a quiz.Translated can have.
func languageKeys() []string { return append(courselang.All(), quiz.AnyLanguage) }

// readByLanguage reads one text, or a text for each of some languages.
func readByLanguage(n source.Node) (texts map[string]source.Text, err error) {
	nodes := map[string]source.Node{quiz.AnyLanguage: n}
	if n.IsMap() {
		if nodes, err = n.Map(courselang.All()...); err != nil {
			return nil, err
		}
	}
	texts = map[string]source.Text{}
	for _, key := range languageKeys() {
		if node, ok := nodes[key]; ok {
			if texts[key], err = node.Text(); err != nil {
				return nil, err
			}
		}
	}
	return texts, nil
}

func translated(texts map[string]source.Text) quiz.Translated {
	t := quiz.Translated{}
	for key, text := range texts {
		t[key] = text.Content
	}
	return t
}

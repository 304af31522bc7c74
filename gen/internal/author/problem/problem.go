// Package problem reads problem files, and draws their variants.
package problem

import (
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/author/album"
	"example.com/dotcross/gen/internal/author/script"
	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/internal/courselang"
)

// A Problem is a parsed problem file. It is safe for concurrent use.
type Problem struct {
	ID     string // the file's name without its folder and extension
	File   string // as messages name it
	Source string
	Settings

	sections []*section // in the order of the file
	program  *script.Program
	pictures pictures
	declared []declaration // nil if the front matter has no pins
	pinning  pinning
}

// Settings are what a problem's front matter says.
type Settings struct {
	Topic string
	Level int
	Fixed bool // not meant to vary
	Room  int  // millimetres of working space
	// StatesConvention has the convention stated, though nothing that the script does depends on it.
	StatesConvention bool
}

// A section is the problem in one language. Its numbers are those of the program's texts.
type section struct {
	language        string
	line            int
	plainTitle      string
	title, question int
	solution        int // or absent
	mistakes, words map[string]int
}

const absent = -1

// ID returns the id of the problem in the named file.
func ID(file string) string {
	name := filepath.Base(file)
	return strings.TrimSuffix(name, path.Ext(name))
}

// Languages returns the languages that the problem is written in, in the order of the file.
func (p *Problem) Languages() []string {
	languages := make([]string, len(p.sections))
	for i, s := range p.sections {
		languages[i] = s.language
	}
	return languages
}

// Title returns the problem's title as it is typed, with no pictures, in the language that stands in for the given one.
func (p *Problem) Title(language string) string { return p.section(language).plainTitle }

// LanguageFor returns the language that the problem appears in when another is asked for:
// that one if it has it, or else English, or else its first.
func (p *Problem) LanguageFor(language string) string { return p.section(language).language }

func (p *Problem) section(language string) *section {
	for _, want := range []string{language, "en"} {
		if i := slices.IndexFunc(p.sections, func(s *section) bool { return s.language == want }); i >= 0 {
			return p.sections[i]
		}
	}
	return p.sections[0]
}

// DefaultTopic is the topic of a problem that names none, and of a written question.
const DefaultTopic = "general"

// Parse parses a problem file's text, as source.Decode gives it. Its pictures are looked for beside the file, once they are needed.
func Parse(file, text string) (*Problem, error) {
	parts, err := split(file, text)
	if err != nil {
		return nil, err
	}
	return parseParts(file, text, parts)
}

func parseParts(file, text string, parts parts) (_ *Problem, err error) {
	p := &Problem{ID: ID(file), File: file, Source: text, Settings: Settings{Topic: DefaultTopic, Level: 1, Room: 20}}
	if err := p.readSettings(parts.front); err != nil {
		return nil, err
	}
	var texts []source.Text
	add := func(t source.Text) int {
		texts = append(texts, t)
		return len(texts) - 1
	}
	for _, h := range parts.headings {
		if err := p.addHeading(h, add); err != nil {
			return nil, err
		}
	}
	if len(p.sections) == 0 {
		return nil, diagnostic.Errorf(file, strings.Count(strings.TrimRight(text, "\n"), "\n")+1, `the problem has no text; after the script, add a line such as "# en: Title" and then the question`)
	}
	if p.program, err = script.Compile(file, parts.script, texts); err != nil {
		return nil, err
	}
	return p.WithAlbum(album.Beside(file)), nil
}

func (p *Problem) readSettings(front source.Text) error {
	root, err := source.ParseYAML(p.File, front)
	if err != nil {
		return err
	}
	fields, err := root.Map("topic", "level", "fixed", "room", "convention", "pins")
	if n, ok := fields["topic"]; ok {
		var topic source.Text
		topic, err = n.Text()
		p.Topic = topic.Content
	}
	if n, ok := fields["level"]; ok && err == nil {
		p.Level, err = n.Int(1, 9)
	}
	if n, ok := fields["fixed"]; ok && err == nil {
		p.Fixed, err = n.Bool()
	}
	if n, ok := fields["room"]; ok && err == nil {
		p.Room, err = n.Int(0, 200)
	}
	if n, ok := fields["convention"]; ok && err == nil {
		p.StatesConvention, err = n.Bool()
	}
	if n, ok := fields["pins"]; ok && err == nil {
		p.declared, err = readDeclarations(n)
	}
	return err
}

var languageHeading = regexp.MustCompile(`^([A-Za-z-]{2,8})\s*[:：][\s\p{Zs}]*(.*)$`)

// partNames gives the part of a section that each "## " heading starts.
var partNames = map[string]string{
	"solution": "Solution", "解答": "Solution", "解説": "Solution", "เฉลย": "Solution", "วิธีทำ": "Solution",
	"mistakes": "Mistakes", "誤答": "Mistakes", "ข้อผิดพลาด": "Mistakes",
	"words": "Words", "語句": "Words", "คำ": "Words",
}

func (p *Problem) addHeading(h heading, add func(source.Text) int) (err error) {
	if h.level == 1 {
		return p.addSection(h, add)
	}
	if len(p.sections) == 0 {
		return diagnostic.Errorf(p.File, h.line, `this heading comes before any question; put a line such as "# en: Title" and the question above it`)
	}
	s := p.sections[len(p.sections)-1]
	switch part := partNames[strings.ToLower(strings.TrimRight(h.title, ":："))]; {
	case part == "Solution" && s.solution == absent:
		s.solution = add(h.body)
	case part == "Mistakes" && s.mistakes == nil:
		s.mistakes, err = entries(p.File, h.body, add)
	case part == "Words" && s.words == nil:
		s.words, err = entries(p.File, h.body, add)
	case part != "":
		err = diagnostic.Errorf(p.File, h.line, `the %s section already has its %s; join the two, or start another language with a line such as "# ja: …"`, s.language, part)
	default:
		// Taking a misspelt "Solution" as part of the question would print it on the paper.
		err = diagnostic.Errorf(p.File, h.line, `unknown heading %q; %s (a heading within a question starts with ###)`, h.title, diagnostic.Suggest(h.title, []string{"Solution", "Mistakes", "Words"}))
	}
	return err
}

func (p *Problem) addSection(h heading, add func(source.Text) int) error {
	m := languageHeading.FindStringSubmatch(h.title)
	if m == nil {
		return diagnostic.Errorf(p.File, h.line, `this heading names no language; write "# en: Title", with %s`, courselang.Choices())
	}
	language := strings.ToLower(m[1])
	switch {
	case !slices.Contains(courselang.All(), language):
		return diagnostic.Errorf(p.File, h.line, "unknown language %q; use %s", m[1], courselang.Choices())
	case slices.Contains(p.Languages(), language):
		return diagnostic.Errorf(p.File, h.line, "there is already a section in %s; change this one's language, or move it to a file of its own", language)
	case strings.TrimSpace(h.body.Content) == "":
		return diagnostic.Errorf(p.File, h.line, "the %s section has no question; write it below this heading", language)
	}
	p.sections = append(p.sections, &section{
		language: language, line: h.line, plainTitle: described(m[2]), solution: absent,
		title: add(source.Text{Content: m[2], Line: h.line}), question: add(h.body),
	})
	return nil
}

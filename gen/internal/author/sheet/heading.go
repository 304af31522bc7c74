package sheet

import (
	"path/filepath"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/author/album"
	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/picture"
	"example.com/dotcross/gen/internal/picture/imagefile"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/fold"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit"
)

// A setting is a key at the top of a sheet, other than "problems".
type setting struct {
	name string
	read func(*Sheet, source.Node) error
}

// settings are read in this order.
var settings = []setting{
	{"title", func(s *Sheet, n source.Node) error { return readTranslated(n, &s.Title) }},
	{"subtitle", func(s *Sheet, n source.Node) error { return readTranslated(n, &s.Subtitle) }},
	{"school", func(s *Sheet, n source.Node) error { return readTranslated(n, &s.School) }},
	{"date", (*Sheet).readDate},
	{"logo", (*Sheet).readLogo},
	{"layout", (*Sheet).readLayout},
	{"convention", (*Sheet).readConvention},
	{"preamble", (*Sheet).readPreamble},
}

// readHeading reads the settings at the top of a sheet, and returns them all by name.
func (s *Sheet) readHeading(root source.Node) (map[string]source.Node, error) {
	var names []string
	for _, setting := range settings {
		names = append(names, setting.name)
	}
	fields, err := root.Map(append(names, "problems")...)
	for _, setting := range settings {
		if n, ok := fields[setting.name]; ok && err == nil {
			err = setting.read(s, n)
		}
	}
	return fields, err
}

// inEachLanguage returns one of the built-in words as a text.
func inEachLanguage(key string) quiz.Translated {
	t := quiz.Translated{}
	for _, language := range courselang.All() {
		t[language] = words.Get(language, key)
	}
	return t
}

func readTranslated(n source.Node, into *quiz.Translated) error {
	texts, err := readByLanguage(n)
	*into = translated(texts)
	return err
}

func (s *Sheet) readPreamble(n source.Node) (err error) {
	s.Texts.Preamble, err = s.readText(n, album.Beside(s.file))
	s.Preamble = s.Texts.Preamble.markdown
	return err
}

func (s *Sheet) readDate(n source.Node) error {
	if n.IsMap() {
		return n.Errorf("the date is the same in every language; write it once, as it is to be printed, such as 2027-04-20")
	}
	date, err := n.Text()
	s.Date = strings.TrimSpace(date.Content)
	return err
}

func (s *Sheet) readLogo(n source.Node) error {
	name, err := n.Text()
	if err != nil {
		return err
	}
	if strings.Contains(name.Content, "://") {
		return n.Errorf("the logo is on the web, so the record cannot keep it; save it beside the sheet, and give its name")
	}
	dir := filepath.Dir(s.file)
	for _, path := range imagefile.Paths(name.Content) {
		s.Files = append(s.Files, filepath.Join(dir, filepath.FromSlash(path)))
	}
	var logo *picture.Picture
	var omitted []string
	data, err := imagefile.Read(dir, name.Content)
	if err == nil {
		logo, omitted, err = imagefile.Decode(data)
	}
	if err != nil {
		return n.Errorf("the logo %q %v", name.Content, err)
	}
	if len(omitted) > 0 {
		s.notices = append(s.notices, n.Errorf("the logo is shown without %s; if it looks wrong, export it as PNG", strings.Join(omitted, " and ")).Error())
	}
	s.Logo, s.logo = logo.ID, picture.Set{logo.ID: logo}
	return nil
}

func (s *Sheet) readLayout(n source.Node) error {
	var names []string
	for _, a := range quiz.Arrangements() {
		names = append(names, string(a))
	}
	i, err := readOneOf(n, "layout", names)
	s.Layout = quiz.Arrangements()[i]
	return err
}

func (s *Sheet) readConvention(n source.Node) error {
	var names []string
	for _, c := range mathkit.Conventions() {
		names = append(names, strings.ToLower(c.String()))
	}
	i, err := readOneOf(n, "convention", names)
	s.Convention = &mathkit.Conventions()[i]
	return err
}

// readOneOf returns the index of the name that a node holds.
func readOneOf(n source.Node, what string, names []string) (int, error) {
	text, err := n.Text()
	if err != nil {
		return 0, err
	}
	i := slices.IndexFunc(names, func(name string) bool { return sameKeyword(text.Content, name) })
	if i < 0 {
		return 0, n.Errorf("unknown %s %q; %s", what, text.Content, diagnostic.Suggest(text.Content, names))
	}
	return i, nil
}

// sameKeyword reports whether two words differ only in case, width, spaces and hyphens.
func sameKeyword(a, b string) bool {
	joiners := strings.NewReplacer("-", "", "_", "")
	return joiners.Replace(fold.Key(a)) == joiners.Replace(fold.Key(b))
}

package course

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/dotcross/internal/notebook"
)

// The hashes are from sha256sum: "One" gives 8b1250…, and "Two" gives 94a72c….
const (
	lesson = `{"nbformat":4,"cells":[{"cell_type":"markdown","id":"a","source":"One\n"},
		{"cell_type":"code","id":"b","source":"x := 1"},{"cell_type":"markdown","id":"c","source":"Two"}]}`
	one = "<!-- cell: a 8b1250 -->\nは**「一」**です\n\n"
	two = "<!-- cell: c 94a72c -->\n二\n"
)

func withJapanese(translation string) Course {
	return Course{
		fstest.MapFS{"01-x.ipynb": {Data: []byte(lesson)}, "notes.ipynb": {}},
		fstest.MapFS{"ja/01-x.md": {Data: []byte(translation)}, "th/01-x.md": {Data: []byte(one + two)}},
	}
}

func TestLesson(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ lang, translation, want string }{
		{"en", one + two, " One\n x := 1 Two"},
		{"ja", one + two, "ja は「**一**」です x := 1 二"},
		{"ja", "\ufeff\r\n" + strings.ReplaceAll(two+one, "\n", " \r\n"), "ja は「**一**」です x := 1 二"},
		{"ja", "<!-- cell: a 000000 -->\n古い\n" + two, "ja One\n x := 1 二"},
	} {
		nb, err := withJapanese(c.translation).Lesson("01-x.ipynb", c.lang)
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join([]string{nb.Lang(), nb.Cells[0].Source, nb.Cells[1].Source, nb.Cells[2].Source}, " "); got != c.want {
			t.Errorf("%q gives %q, want %q", c.translation, got, c.want)
		}
	}
}

func TestAnOldCopyIsStillTranslated(t *testing.T) {
	t.Parallel()
	c := withJapanese("<!-- cell: a 000000 -->\n新しい\n" + two)
	c.Translations.(fstest.MapFS)["ja/earlier/01-x.md"] = &fstest.MapFile{Data: []byte("<!-- cell: a 8b1250 -->\n古い\n")}
	nb, err := c.Lesson("01-x.ipynb", "ja")
	if err != nil {
		t.Fatal(err)
	}
	if a, c := nb.Cells[0].Source, nb.Cells[2].Source; a != "古い" || c != "二" {
		t.Errorf("the cells are %q and %q", a, c)
	}
}

func TestCheckTranslations(t *testing.T) {
	t.Parallel()
	for translation, want := range map[string]string{
		one + two:                             "<nil>",
		one:                                   "ja/01-x.md: cell c is not translated; add it under <!-- cell: c 94a72c -->",
		one + "<!-- cell: c -->\n二":           "ja/01-x.md:4: the English of cell c has changed; bring the translation up to date, then make its marker <!-- cell: c 94a72c -->",
		one + two + "<!-- cell: b 123456 -->": "ja/01-x.md:6: the lesson has no prose cell b",
		one + two + one:                       "ja/01-x.md:6: cell a was already translated at line 1",
		one + "<!-- cell c 94a72c -->\n二":     "ja/01-x.md:4: expected a marker",
		"題\n" + one + two:                     "ja/01-x.md:1: expected a marker",
		one + two + "$50%$":                   `ja/01-x.md:4: in cell c, line 2: % starts a comment`,
		one + two + "\x82\xa0":                "ja/01-x.md: a translation must be UTF-8",
	} {
		faults := withJapanese(translation).CheckTranslations()
		if got := fmt.Sprint(errors.Join(faults...)); len(faults) > 1 || !strings.HasPrefix(got, want) {
			t.Errorf("%q gives %s\nwant %s", translation, got, want)
		}
	}
	c := withJapanese(one + two)
	files := c.Translations.(fstest.MapFS)
	files["th/02-y.md"] = files["th/01-x.md"]
	delete(files, "th/01-x.md")
	if faults := c.CheckTranslations(); len(faults) != 3 || !strings.Contains(faults[2].Error(), "no lesson 02-y") {
		t.Errorf("a misnamed file gives %q", faults)
	}
}

func FuzzTranslation(f *testing.F) {
	f.Add(one + two)
	f.Fuzz(func(t *testing.T, src string) {
		passages, _ := parseTranslation("a.md", src)
		for id, p := range passages {
			if line := strings.Split(src, "\n")[p.line-1]; !strings.Contains(line, id) {
				t.Fatalf("cell %s is not at line %d", id, p.line)
			}
		}
	})
}

func TestTheReleasedFirstLessonIsStillTranslated(t *testing.T) {
	t.Parallel()
	const released = "The second cell used the first one's function. Change `speed` to 5 and run both again: " +
		"the newest declaration of a name replaces the old. Then put it back to 2, and run both once more.\n\n" +
		"The variable `x` came **below** `%%`, so it is gone when its cell ends. What about a `var` above the line? **Predict** what these two cells print."
	for _, lang := range []string{"ja", "th"} {
		nb := &notebook.Notebook{Cells: []notebook.Cell{{Type: notebook.Markdown, ID: "about-var", Source: released}}}
		if err := Shipped().Translate(nb, "01-start-here.ipynb", lang); err != nil || nb.Cells[0].Source == released {
			t.Errorf("in %s, the cell stays in English: %v", lang, err)
		}
	}
}

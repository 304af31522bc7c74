package words

import (
	"bytes"
	"encoding/json"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/internal/courselang"
	folders "example.com/dotcross/templates/words"
)

// textsIn returns all the words of a language, by keys such as "page.score".
func textsIn(language string) map[string]string {
	texts := map[string]string{}
	for file, load := range areas() {
		if path.Dir(file) == language {
			for key, text := range load() {
				texts[strings.TrimSuffix(path.Base(file), "json")+key] = text
			}
		}
	}
	return texts
}

func TestEveryKeyHasEveryLanguageWithTheSameValues(t *testing.T) {
	t.Parallel()
	placeholder := regexp.MustCompile(`\{\d\}`)
	values := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))))
	}
	english := textsIn(courselang.English)
	if len(english) == 0 {
		t.Fatal("there are no English words")
	}
	for _, language := range courselang.All() {
		texts := textsIn(language)
		for _, key := range slices.Sorted(maps.Keys(english)) {
			switch text, ok := texts[key]; {
			case !ok:
				t.Errorf("%s lacks %s", language, key)
			case text == "" && key != "page.line-joiner", !slices.Equal(values(text), values(english[key])):
				t.Errorf("%s in %s is %q, against %q in English", key, language, text, english[key])
			}
			delete(texts, key)
		}
		for key := range texts {
			t.Errorf("%s has %s, which English lacks", language, key)
		}
	}
}

// Of two entries with one key, encoding/json keeps the last and says nothing.
func TestNoKeyIsRepeated(t *testing.T) {
	t.Parallel()
	for file, load := range areas() {
		data, err := folders.FS.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		tokens, decoder := 0, json.NewDecoder(bytes.NewReader(data))
		for _, err := decoder.Token(); err == nil; _, err = decoder.Token() {
			tokens++
		}
		if entries := (tokens - 2) / 2; entries != len(load()) { // two braces, and a key and a text for each entry
			t.Errorf("%s has %d entries, but %d different keys", file, entries, len(load()))
		}
	}
}

func TestValuesStayText(t *testing.T) {
	t.Parallel()
	if got := Get("ja", "page.problem", "{1}$2"); got != "問{1}$2" {
		t.Errorf("got %q", got)
	}
}

func TestFill(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"{2}と{1}と{2}":     "bと{2}とb",
		`\frac{{1}}{{2}}`: `\frac{{2}}{b}`,
		"{0} {3} {12} {1": "{0} {3} {12} {1",
	} {
		if got := Fill(text, "{2}", "b"); got != want {
			t.Errorf("Fill(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestLookup(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		language, key, want string
		ok                  bool
	}{
		{"en", "page.line-joiner", " ", true},
		{"ja", "page.line-joiner", "", true},
		{"xx", "page.score", "", false},
		{"en", "page.nothing", "", false},
		{"en", "nothing.score", "", false},
	} {
		if got, ok := Lookup(c.language, c.key); got != c.want || ok != c.ok {
			t.Errorf("Lookup(%q, %q) = %q, %v; want %q, %v", c.language, c.key, got, ok, c.want, c.ok)
		}
	}
}

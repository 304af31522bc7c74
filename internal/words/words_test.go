package words

import (
	"regexp"
	"slices"
	"testing"

	"example.com/dotcross/internal/courselang"
)

func TestEveryKeyHasEveryLanguageWithTheSameValues(t *testing.T) {
	placeholder := regexp.MustCompile(`\{\d\}`)
	values := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))))
	}
	for name, load := range areas() {
		for key, texts := range load() {
			if len(texts) != len(courselang.All()) {
				t.Errorf("%s.%s has %d languages: %v", name, key, len(texts), texts)
			}
			for _, language := range courselang.All() {
				if text := texts[language]; text == "" || !slices.Equal(values(text), values(texts["en"])) {
					t.Errorf("%s.%s in %s is %q, against %q in English", name, key, language, text, texts["en"])
				}
			}
		}
	}
}

func TestValuesStayText(t *testing.T) {
	if got := Get("ja", "page.problem", "{1}$2"); got != "問{1}$2" {
		t.Errorf("got %q", got)
	}
}

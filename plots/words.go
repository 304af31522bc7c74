package plots

import (
	"fmt"
	"sync"

	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/plots/internal/layout"
)

// A phrase is a text in English, Japanese and Thai. A figure picks one when it is drawn.
type phrase struct{ en, ja, th string }

// verbatim returns the phrase that is s in every language.
func verbatim(s string) phrase { return phrase{s, s, s} }

// courseLanguage is the language of a figure that was given none.
var courseLanguage = sync.OnceValue(courselang.Current)

func (p phrase) in(lang string) string {
	if p.en == p.ja && p.en == p.th {
		return p.en
	}
	if lang == "" {
		lang = courseLanguage()
	}
	switch lang {
	case "ja":
		return p.ja
	case "th":
		return p.th
	}
	return p.en
}

// with fills in the verbs of p as [fmt.Sprintf] does. A phrase among the
// values is taken in the same language, and a float64 (for %s) is written to four digits.
func (p phrase) with(values ...any) phrase {
	fill := func(lang string) string {
		local := make([]any, len(values))
		for i, v := range values {
			switch v := v.(type) {
			case phrase:
				local[i] = v.in(lang)
			case float64:
				local[i] = layout.Number(v, 4)
			default:
				local[i] = v
			}
		}
		return fmt.Sprintf(p.in(lang), local...)
	}
	return phrase{fill("en"), fill("ja"), fill("th")}
}

func checkLanguage(lang string) error {
	switch lang {
	case "en", "ja", "th":
		return nil
	}
	return fmt.Errorf(`plots: there are no words in the language %q; use "en", "ja" or "th"`, lang)
}

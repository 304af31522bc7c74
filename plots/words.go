package plots

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/plots/internal/layout"
)

// A phrase is a text in every language. A figure picks one when it is drawn.
// Phrases that read the same in each language are equal, and the zero phrase is empty.
type phrase struct {
	en string
	// translations holds the texts of the other languages in their order, each after its length
	// in bytes and a colon, because a slice could not be compared. It is empty if all equal en.
	translations string
}

var (
	// otherLanguages lists the languages after English.
	otherLanguages = sync.OnceValue(func() []string { return courselang.All()[1:] })
	// courseLanguage is the language of a figure that was given none.
	courseLanguage = sync.OnceValue(courselang.Current)
)

// newPhrase returns the phrase that is textIn(lang) in each language.
func newPhrase(textIn func(lang string) string) phrase {
	p, same := phrase{en: textIn(courselang.English)}, true
	for _, lang := range otherLanguages() {
		text := textIn(lang)
		p.translations += strconv.Itoa(len(text)) + ":" + text
		same = same && text == p.en
	}
	if same {
		return verbatim(p.en)
	}
	return p
}

// word returns the phrase that has the given key in templates/words/*/plots.json.
func word(key string) phrase {
	return newPhrase(func(lang string) string { return words.Get(lang, "plots."+key) })
}

// verbatim returns the phrase that is s in every language.
func verbatim(s string) phrase { return phrase{en: s} }

func (p phrase) in(lang string) string {
	if p.translations == "" {
		return p.en
	}
	if lang == "" {
		lang = courseLanguage()
	}
	rest := p.translations
	for _, other := range otherLanguages() {
		digits, texts, _ := strings.Cut(rest, ":")
		length, _ := strconv.Atoi(digits) // newPhrase wrote it.
		if other == lang {
			return texts[:length]
		}
		rest = texts[length:]
	}
	return p.en
}

// with puts the values in place of {1}, {2} and so on, as [fmt.Sprint] writes them.
// A phrase is taken in the same language, and a float64 is written to four digits.
func (p phrase) with(values ...any) phrase {
	return newPhrase(func(lang string) string {
		texts := make([]string, len(values))
		for i, v := range values {
			switch v := v.(type) {
			case phrase:
				texts[i] = v.in(lang)
			case float64:
				texts[i] = layout.Number(v, 4)
			default:
				texts[i] = fmt.Sprint(v)
			}
		}
		return words.Fill(p.in(lang), texts...)
	})
}

func checkLanguage(lang string) error {
	if !slices.Contains(courselang.All(), lang) {
		return fmt.Errorf("plots: there are no words in the language %q; use %s", lang, courselang.QuotedChoices())
	}
	return nil
}

package grade

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/internal/fold"
)

// A sign is a teacher's mark that is written as a symbol.
type sign struct {
	halves     Points // of the points on offer
	meaning    string
	lookalikes string // in lower case and their usual width
}

const ticks = "✓✔✅☑🗸"

// The signs. The letters are Latin, Greek and Cyrillic. No digit is among them: 0 and ๐ are numbers.
var (
	circle   = &sign{2, "right", "○◯〇⭕⚪◎⚬oοо" + ticks}
	triangle = &sign{1, "half marks", "△▲▵▴🔺∆δ"}
	cross    = &sign{0, "wrong", "×✕✖✗✘❌❎☓☒╳⨯xх"}
)

// of returns what the sign earns. Points are whole, so half of them is exact.
func (s *sign) of(most Points) Points { return most * s.halves / 2 }

// bare drops spaces, width, case, and what is invisible, such as an emoji's variation selector.
func bare(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Variation_Selector, unicode.Cf) {
			return -1
		}
		return r
	}, fold.Key(text))
}

// readSign returns the sign that is all of a cell's text, or nil.
func readSign(text string) *sign {
	if text = bare(text); utf8.RuneCountInString(text) == 1 {
		for _, s := range []*sign{circle, triangle, cross} {
			if strings.Contains(s.lookalikes, text) {
				return s
			}
		}
	}
	return nil
}

func isTick(text string) bool { return readSigns(text) != nil && strings.ContainsAny(text, ticks) }

// couldBeZero reports whether text is a circle that a student too could have written: O for the origin, or 〇 for zero.
func couldBeZero(text string) bool {
	return readSign(text) == circle && strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Number) })
}

// ownSign returns the sign in an answer's own cell, or nil if the text is to be
// marked as an answer. Text that could be either is an error, unless it earns the same both ways.
func ownSign(key *question.Blank, text string) (*sign, error) {
	s := readSign(text)
	if s == nil {
		return nil, nil
	}
	// The letter x is a cross, and may be a formula too.
	if r := mark.Text(key, text); r.Read != nil && r.Read.Kind() == answer.KindFormula && !key.IsChoice() && (r.Verdict == mark.Right || s != cross) {
		return nil, bothWays(key, text, s, r.Read)
	}
	options := optionsLike(key, text)
	for _, option := range options {
		if right := isKey(key, option); right && s != circle || !right && s != cross {
			return nil, bothWays(key, text, s, option)
		}
	}
	if len(options) > 0 && mark.Text(key, text).Read != nil {
		return nil, nil
	}
	return s, nil
}

func bothWays(key *question.Blank, text string, s *sign, option answer.Value) error {
	if !key.IsChoice() {
		return fmt.Errorf("%q could be the student's answer, or your mark for %s; give the mark in its own column", text, s.meaning)
	}
	letter := key.Letter(option)
	return fmt.Errorf("%q could be the student's choice of option %s, or your mark for %s; type %s for the option, or give the mark in its own column", text, letter, s.meaning, letter)
}

// optionsLike returns the options that a student could have meant by text, which is a sign.
func optionsLike(key *question.Blank, text string) []answer.Value {
	if table, ok := key.Value.(answer.Table); ok && len(answer.Parts(table)) > 1 {
		return nil // one symbol does not fill it
	}
	return wordsLike(key, text)
}

// wordsLike returns the words that a sign could stand for, in a choice or in one cell of a table.
func wordsLike(key *question.Blank, text string) (options []answer.Value) {
	var mentions []answer.Value
	for _, word := range key.Words() {
		spellings := append([]string{string(word)}, key.Spellings[word]...)
		if slices.ContainsFunc(spellings, func(s string) bool { return printedAs(s, text) }) {
			options = append(options, word)
		} else if slices.ContainsFunc(spellings, func(s string) bool { return shortFor(s, text) }) {
			mentions = append(mentions, word)
		}
	}
	if len(options) == 0 && len(mentions) == 1 { // x does not choose between +x and −x
		return mentions
	}
	return options
}

// isKey reports whether an option is the right answer to a choice, or to a table of one cell.
func isKey(key *question.Blank, option answer.Value) bool {
	return answer.Equal(option, key.Value) || answer.Equal(answer.Table{{option}}, key.Value)
}

var withoutMarkup = strings.NewReplacer(`\bigcirc`, "○", `\circ`, "○", `\checkmark`, "✓", `\times`, "×", `\bigtriangleup`, "△", `\triangle`, "△", `\Delta`, "Δ", `\delta`, "δ",
	`\mathrm`, "", `\mathbf`, "", `\text`, "", `\vec`, "", `\hat`, "", "{", "", "}", "", "$", "", "`", "", "*", "")

// printedAs reports whether an option is printed as the sign in text. An option ×
// may be typed as any cross, but the letter x only as itself, which leaves × for "wrong".
func printedAs(spelling, text string) bool {
	printed := bare(withoutMarkup.Replace(spelling))
	if first, _ := utf8.DecodeRuneInString(printed); unicode.IsLetter(first) {
		return printed == bare(text)
	}
	return readSign(printed) == readSign(text)
}

// tokens matches a symbol, or a word in a script that has case. Japanese and Thai words only part them.
var tokens = regexp.MustCompile(`[\p{Lu}\p{Ll}\d]+|[\p{S}〇]`)

// shortFor reports whether text could be short for an option of a few words: x for "the x axis" or "x軸", ○ for "○ (true)".
func shortFor(spelling, text string) bool {
	const few = 3
	found := tokens.FindAllString(withoutMarkup.Replace(spelling), few+1)
	return len(found) <= few && slices.ContainsFunc(found, func(token string) bool { return printedAs(token, text) })
}

package page

import (
	"html"
	"iter"
	"strconv"
	"strings"
	"unicode"

	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/internal/tex"
)

// A browser shrinks a whole print for the sake of one thing that is too wide,
// and CSS cannot measure a thing. So what may be wide carries an estimate, by
// which fit.css shrinks it alone. The estimates are in millimetres, for text
// of 10 points, and err on the wide side, since fonts differ between machines.
const (
	em      = 25.4 * 10 / 72
	mathsEm = 1.08 * em * 1.08 // maths is set larger than text, and its own estimate may be short
	codeEm  = 0.92 * 0.605 * em

	// The widths of the text on A4 and on B5, which is the narrowest paper.
	widthOfA4 = 182
	widthOfB5 = 154
	// alwaysFits is less than the room that a list inside a solution has on a phone.
	alwaysFits = 60
	// longestWord is the width past which a word in a table is broken.
	longestWord = 40
	// smallestPicture is the room kept for a picture or figure, which shrinks by itself.
	smallestPicture = 15
)

// A span is the widest pieces of a phrase that no line may break within.
type span struct{ word, other float64 }

func (s span) widest() float64 { return max(s.word, s.other) }

// measure finds the widest pieces of some inline HTML.
func measure(markup string) (s span) {
	word, code := 0.0, false
	for markup != "" {
		text, rest, _ := strings.Cut(markup, "<")
		for _, r := range html.UnescapeString(text) {
			width, breaks := letterWidth(r)
			if code && !breaks && width > 0 {
				width = codeEm
			}
			if word += width; breaks {
				s.word, word = max(s.word, width), 0
			}
			s.word = max(s.word, word)
		}
		tag, after, _ := strings.Cut(rest, ">")
		switch name, _, _ := strings.Cut(tag, " "); name {
		case "math":
			_, after, _ = strings.Cut(rest, "</math>")
			// The word goes on from the formula, as a bracket or a comma stays with it.
			s.other = max(s.other, word+tex.Widest(markup[len(text):len(markup)-len(after)])*mathsEm+em/3)
			word = 0
		case "img":
			s.other = max(s.other, smallestPicture)
		case "code", "/code":
			code = name == "code"
		case "br", "wbr":
			word = 0
		}
		markup = after
	}
	return s
}

// InCell makes a long word in a phrase of HTML breakable, since a table would
// grow to hold it. It also returns the least width that the phrase then takes.
func InCell(phrase string) (string, float64) {
	s := measure(phrase)
	if s.word > longestWord {
		return `<span class="long-word">` + phrase + "</span>", max(longestWord, s.other)
	}
	return phrase, s.widest()
}

// letterWidth returns the width of a letter, and whether a line may break at it.
func letterWidth(r rune) (width float64, breaks bool) {
	switch {
	case r == ' ' || r == '\n' || r == '\t' || unicode.Is(unicode.Co, r): // a placeholder is of private use
		return 0, true
	case strings.ContainsRune(`ijl.,:;'!|`, r):
		return 0.3 * em, false
	case strings.ContainsRune(`frtI()[]/-`, r):
		return 0.42 * em, false
	case strings.ContainsRune("mwMW@%", r):
		return 0.95 * em, false
	case 'A' <= r && r <= 'Z':
		return 0.72 * em, false
	case r < 0x300:
		return 0.6 * em, false
	case unicode.In(r, unicode.Mn, unicode.Cf):
		return 0, false
	case unicode.Is(unicode.Thai, r):
		return 3.5 * em, true // it stands for its word, which only a dictionary could find
	case r >= 0x2E80:
		return 2 * em, true // with a small kana or a stop, which may not start a line
	}
	return 0.8 * em, false
}

// slotWidth returns the least width of a blank, on the paper or the key.
func slotWidth(q *question.Question, s question.Slot) float64 {
	if s.Answer == "" {
		return smallestPicture
	}
	const entry, line, margins, letter = 11, 24, 3, 7
	if s.Cell != nil {
		value, _ := ValueHTML(q, q.Value(s)) // any fault is reported when the slot is filled
		return max(entry, writtenWidth(value))
	}
	b := q.Blank(s.Answer)
	width := max(labelWidth(s), measure(Note(q.Language, b.Answer)).widest())
	switch b.Input() {
	case question.Table, question.Drawing:
	case question.Matrix:
		width = max(width, gridWidth(q, b, Key))
	case question.Written, question.Cells:
		width = max(width, 50)
	case question.Choice:
		for _, option := range b.Options {
			text, _ := Inline(q.Markdown(option))
			width = max(width, letter+measure(text).widest())
		}
	default:
		for _, field := range b.Fields {
			value, _ := ValueHTML(q, field.Value)
			width = max(width, line, formulaBox(b), writtenWidth(value))
		}
	}
	return width + margins
}

func slotWidths(q *question.Question) func(question.Slot) float64 {
	return func(s question.Slot) float64 { return slotWidth(q, s) }
}

// writtenWidth returns the width of the box that holds a value on the key, where maths is larger.
func writtenWidth(value string) float64 {
	s := measure(value)
	return max(s.word, s.other*1.2/1.08) + 2
}

func labelWidth(s question.Slot) float64 {
	if s.Label == "" {
		return 0
	}
	label, _ := tex.MathML(s.Label, false)
	return tex.Widest(label) * mathsEm
}

// gridWidth returns the width of the boxes of a matrix, with its brackets.
func gridWidth(q *question.Question, b *question.Blank, side Side) float64 {
	const brackets = 5
	least := 12.0
	if longClass(b.Fields) != "" {
		least = 17
	}
	columns := make([]float64, len(b.Rows()[0]))
	for i, field := range b.Fields {
		column := &columns[i%len(columns)]
		if *column = max(*column, least, formulaBox(b)); side == Key {
			value, _ := ValueHTML(q, field.Value)
			*column = max(*column, writtenWidth(value))
		}
	}
	return sum(columns) + brackets
}

func sum(widths []float64) (total float64) {
	for _, w := range widths {
		total += w
	}
	return total
}

// FitAttributes returns the class and style of an element of so many columns,
// by which it shrinks if its width in millimetres is more than there is room for.
func FitAttributes(class string, columns int, width float64) string {
	if width <= alwaysFits {
		return ` class="` + class + `" style="--n:` + strconv.Itoa(columns) + `"`
	}
	return ` class="` + class + ` fit" style="--n:` + strconv.Itoa(columns) + ";--width:" + strconv.Itoa(int(width+1)) + `"`
}

// codeWidths yields where each line of some code starts, and its width.
func codeWidths(code string) iter.Seq2[int, float64] {
	const padding = 6
	return func(yield func(int, float64) bool) {
		at := 0
		for line := range strings.Lines(code) {
			width := float64(padding)
			for _, r := range strings.ReplaceAll(strings.TrimRight(line, " \n"), "\t", "    ") {
				if letter, _ := letterWidth(r); r >= 0x2E80 {
					width += 0.92 * em
				} else if letter > 0 || r == ' ' {
					width += codeEm
				}
			}
			if !yield(at, width) {
				return
			}
			at += len(line)
		}
	}
}

package layout

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// LineHeight is the distance between baselines, as a multiple of the type size.
const LineHeight = 1.3

// Width estimates the width of one line of sans-serif text of the given size.
// It reads no font, so a figure is laid out alike on every machine.
func Width(line string, size float64) float64 {
	ems := 0.0
	for _, r := range line {
		ems += advance(r)
	}
	return ems * size
}

// advance errs on the wide side of Noto Sans, Segoe UI and Helvetica.
func advance(r rune) float64 {
	switch {
	case '0' <= r && r <= '9':
		return 0.58
	case strings.ContainsRune(" ijlI.,:;!'′", r):
		return 0.28
	case strings.ContainsRune("frt()[]-/″°", r), '⁰' <= r && r <= '₟', r == '²', r == '³':
		return 0.41
	case strings.ContainsRune("mwMW%@", r):
		return 0.92
	case 'A' <= r && r <= 'Z':
		return 0.7
	case r < 0x300:
		return 0.59
	case unicode.In(r, unicode.Mn, unicode.Cf): // Thai vowels and tones sit on their consonant.
		return 0
	case strings.ContainsRune("เโใไ", r):
		return 0.34
	case r < 0x2190, r == '−':
		return 0.63
	}
	return 1
}

// Size estimates the width and height of text that may have several lines.
func Size(text string, size float64) (width, height float64) {
	for line := range strings.SplitSeq(text, "\n") {
		width = max(width, Width(line, size))
		height += LineHeight * size
	}
	return width, height
}

// Wrap breaks text into lines no wider than width: at spaces where it can,
// and otherwise between characters, keeping marks with their letter.
func Wrap(text string, size, width float64) []string {
	if text == "" {
		return nil
	}
	var lines []string
	for rest := range strings.SplitSeq(text, "\n") {
		for {
			n := fitting(rest, width/size)
			lines = append(lines, strings.TrimRight(rest[:n], " "))
			if rest = strings.TrimLeft(rest[n:], " "); rest == "" {
				break
			}
		}
	}
	return lines
}

// fitting returns how many bytes of text go on a line that is ems wide.
func fitting(text string, ems float64) int {
	var word, letter int // The last break between words, and between letters.
	var previous rune
	for i, r := range text {
		step := advance(r)
		if i > 0 && step > 0 && !strings.ContainsRune("、。）」：ーะาำๆ", r) && !strings.ContainsRune("（「เแโใไ", previous) {
			letter = i
			if r == ' ' || r >= 0x3000 && r != utf8.RuneError {
				word = i
			}
		}
		if ems -= step; ems < 0 && letter > 0 {
			if word > 0 {
				return word
			}
			return letter
		}
		previous = r
	}
	return len(text)
}

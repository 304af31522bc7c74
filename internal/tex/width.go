package tex

import (
	"html"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Widest estimates the widest piece that cannot be broken among the formulas in
// some HTML, in ems of their own font, or is 0 if it has none. The formulas
// are those that MathML writes. With STIX Two Math it is within about a tenth.
func Widest(markup string) float64 { return measureAll(markup).widest }

// Width is like Widest, but sets all the formulas side by side on one line.
func Width(markup string) float64 { return measureAll(markup).width }

// An extent is the room that an element needs across the page, in ems.
type extent struct {
	width  float64 // on one line
	widest float64 // if it is broken wherever it can be
}

func measureAll(markup string) (all extent) {
	for {
		i := strings.Index(markup, "<math")
		if i < 0 {
			return all
		}
		r := ruler{markup[i:]}
		e := r.element(setting{})
		all, markup = extent{all.width + e.width, max(all.widest, e.widest)}, r.rest
	}
}

// widthOf estimates the width of a row of elements.
func widthOf(xml string, display bool) float64 {
	r := ruler{xml}
	return r.row(setting{display: display}).width
}

// A setting is the style that an element inherits.
type setting struct {
	display bool
	level   int     // of scripts
	zoom    float64 // from a size such as \large, less 1
}

func (s setting) scale() float64  { return [...]float64{1, .7, .55}[min(s.level, 2)] * (1 + s.zoom) }
func (s setting) script() setting { return setting{level: s.level + 1, zoom: s.zoom} }

// within returns the setting inside an element that begins with tag.
func (s setting) within(tag string) setting {
	if !strings.Contains(tag, `="`) {
		return s
	}
	if v := attribute(tag, "displaystyle"); v != "" || attribute(tag, "display") == "block" {
		s.display = v != "false"
	}
	if v := attribute(tag, "scriptlevel"); v != "" {
		s.level = max(0, int(number(v)))
	}
	if v := attribute(tag, "mathsize"); v != "" {
		s.zoom = (1+s.zoom)*number(v) - 1
	}
	return s
}

// A ruler measures our own markup as it reads it.
type ruler struct{ rest string }

// more reports whether a child comes next. If not, it passes the parent's end tag.
func (r *ruler) more() bool {
	if strings.HasPrefix(r.rest, "</") {
		r.tag()
		return false
	}
	return r.rest != ""
}

// tag reads a tag, and returns what is between its angle brackets.
func (r *ruler) tag() (tag string) {
	tag, r.rest, _ = strings.Cut(r.rest, ">")
	return strings.TrimPrefix(tag, "<")
}

// row measures elements up to their parent's end, as pieces that a line can break between.
func (r *ruler) row(s setting) (sum extent) {
	for r.more() {
		e := r.element(s)
		sum = extent{sum.width + e.width, max(sum.widest, e.widest)}
	}
	return sum
}

func (r *ruler) element(s setting) extent {
	tag := r.tag()
	name, _, _ := strings.Cut(tag, " ")
	s = s.within(tag)
	class := attribute(tag, "class")
	w := margins[class] * s.scale()
	switch {
	case strings.HasSuffix(tag, "/"):
		w = ems(attribute(tag, "width")) * s.scale()
	case name == "mi" || name == "mn" || name == "mtext" || name == "mo":
		w += r.text(name == "mo", tag, s) * s.scale()
	case name == "mtable":
		s.display = attribute(tag, "displaystyle") == "true"
		w = r.table(class, s)
	case name == "mfrac":
		if !s.display {
			s.level++
		}
		s.display = false
		w = r.row(s).widest + .2*s.scale()
	case name == "msub" || name == "msup" || name == "msubsup":
		w = r.element(s).width + r.row(s.script()).widest + .04*s.scale()
	case name == "munder" || name == "mover" || name == "munderover":
		if base, over := r.element(s).width, r.row(s.script()).widest; strings.Contains(tag, "accent") {
			w = base
		} else {
			w = max(base, over)
		}
	case name == "msqrt" || name == "mroot":
		w = r.row(s).width + .85*s.scale()
	case strings.HasPrefix(class, "tx-wrap"):
		return r.row(s)
	default:
		if w += r.row(s).width; attribute(tag, "width") == "0" {
			w = 0
		}
	}
	return extent{w, w}
}

// margins holds what math.css adds to the two sides of an element of each class.
var margins = map[string]float64{"tx-box": .62, "tx-dots": .2, "tx-label": 1.4, "tx-label tx-below": 1.4, "tx-infix": .5, "tx-ground": .5, "tx-prime": .08}

// text measures the content of a token, with the space round it if it is an operator.
func (r *ruler) text(operator bool, tag string, s setting) (w float64) {
	var text string
	text, r.rest, _ = strings.Cut(r.rest, "<")
	r.tag()
	text = html.UnescapeString(text)
	for _, c := range text {
		w += advance(c)
	}
	if !operator {
		return w
	}
	class := symbols[text].class
	switch space := attribute(tag, "lspace"); {
	case space != "":
		return w + 2*number(space)
	case class == large && s.display:
		return w + .7
	case class == large:
		return w + .4
	case class == binary:
		return w + .44
	case class == punctuation:
		return w + .17
	case strings.Contains("([{⟨⌊⌈⌉⌋⟩}])", text):
		if tag == "mo" { // room is kept for it to grow
			return w + .28
		}
		return w
	}
	return w + .56
}

// table adds up the widest cell of each column.
func (r *ruler) table(class string, s setting) (w float64) {
	padding, ends := .9, -.6
	switch kind, _, _ := strings.Cut(class, " "); kind {
	case "tx-array":
		ends = 0
	case "tx-aligned", "tx-lines", "tx-stack":
		padding, ends = 0, 0
	case "tx-small":
		padding, ends, s = .4, 0, s.script()
	}
	var columns []float64
	for r.more() {
		r.tag()
		for i := 0; r.more(); i++ {
			if i == len(columns) {
				columns = append(columns, 0)
			}
			columns[i] = max(columns[i], r.element(s).width)
		}
	}
	for i, column := range columns {
		if w += column + padding*s.scale(); class == "tx-aligned" && i > 0 && i%2 == 0 {
			w += 2 * s.scale()
		}
	}
	return w + ends*s.scale()
}

// advance is roughly the width of a character in STIX Two Math, or in a font that stands in for it.
func advance(c rune) float64 {
	switch {
	case '0' <= c && c <= '9':
		return .495
	case strings.ContainsRune(",.:;!|′\u00a0\u2009\u2005", c):
		return .26
	case strings.ContainsRune("()[]{}⟨⟩⌊⌋⌈⌉⋅/‖°fijlrst", c):
		return .36
	case strings.ContainsRune("mwMW%", c):
		return .85
	case 'a' <= c && c <= 'z':
		return .52
	case c < utf8.RuneSelf:
		return .7
	case unicode.Is(unicode.Mn, c):
		return 0
	case unicode.IsLower(c), unicode.Is(unicode.Thai, c):
		return .57
	case '⟵' <= c && c <= '⟿':
		return 1.5
	case isWordRune(c), '←' <= c && c <= '⇿', '！' <= c && c <= '｠', strings.ContainsRune("…⋯\u2003∑∏", c):
		return 1
	}
	return .72
}

func attribute(tag, name string) string {
	_, value, _ := strings.Cut(tag, " "+name+`="`)
	value, _, _ = strings.Cut(value, `"`)
	return value
}

// number reads a number without its unit, or is 0.
func number(s string) float64 {
	n, _ := strconv.ParseFloat(strings.TrimRightFunc(s, unicode.IsLetter), 64)
	return n
}

// emsIn holds the size of each unit of length, in text of 11 points.
var emsIn = map[string]float64{"em": 1, "ex": .47, "pt": 1. / 11, "px": .75 / 11, "mm": 2.83 / 11, "cm": 28.3 / 11, "in": 72. / 11}

func ems(length string) float64 { return number(length) * emsIn[length[max(0, len(length)-2):]] }

package tex

import "strings"

// A class says how an atom is spaced from its neighbours, as in TeX.
type class uint8

const (
	ordinary class = iota
	function       // sin, lim
	large          // ∑, ∫
	binary
	relation
	opening
	closing
	punctuation
	fenced // a whole \left…\right or matrix, which stands as close as a bracket
	bar    // |, which opens and closes by turns
	space
	aside // an equation's tag
)

// An atom is one MathML element, or nothing.
type atom struct {
	xml    string
	class  class
	limits bool // in a display, scripts go above and below
	always bool // they do so in running text too
	infix  bool // it is a whole row that has \over or the like
	inner  *innerRow
}

// An innerRow is the content of a group, which a line may break inside.
type innerRow struct {
	xml   string // of the whole group, as it was made
	atoms []atom
	style string // the attributes that the atoms inherit
}

// divisible makes an atom of xml, which looks the same as the atoms do in a row with the attributes style.
func divisible(xml string, atoms []atom, style string) atom {
	return atom{xml: xml, inner: &innerRow{xml, atoms, style}}
}

// styledRow makes one ordinary atom of a row that has attributes.
func styledRow(style string, atoms []atom) atom {
	return divisible(enclose("<mrow "+style+">", atoms, "</mrow>"), atoms, style)
}

const thinSpace = `<mspace width=".17em"/>`

// spaced applies TeX's rules to a row, where they differ from a browser's:
// a sign with nothing to its left is unary, function names stand a little
// apart, and operators in scripts are set tight.
func spaced(atoms []atom, inScript bool) []atom {
	previous, barOpen := opening, false
	for i := range atoms {
		a := &atoms[i]
		switch a.class {
		case space:
			continue
		case bar:
			if barOpen = !barOpen; barOpen {
				a.class = opening
			} else {
				a.class = closing
			}
		case binary:
			if previous != ordinary && previous != closing && previous != fenced {
				a.xml, a.class = tight(a.xml), ordinary
				if previous == function {
					a.xml = thinSpace + a.xml
				}
				previous = opening
				continue
			}
		}
		switch {
		case inScript && (a.class == binary || a.class == relation):
			a.xml = tight(a.xml)
		case a.class == function && (previous == ordinary || previous == closing || previous == fenced),
			previous == function && (a.class == ordinary || a.class == function):
			a.xml = thinSpace + a.xml
		}
		previous = a.class
	}
	return atoms
}

// tight removes the space around the first operator in xml.
func tight(xml string) string {
	return strings.Replace(xml, "<mo>", `<mo lspace="0" rspace="0">`, 1)
}

func size(atoms []atom) int {
	n := 0
	for _, a := range atoms {
		n += len(a.xml)
	}
	return n
}

// enclose writes the atoms between two tags.
func enclose(open string, atoms []atom, end string) string {
	var b strings.Builder
	b.Grow(len(open) + size(atoms) + len(end))
	b.WriteString(open)
	for _, a := range atoms {
		b.WriteString(a.xml)
	}
	b.WriteString(end)
	return b.String()
}

// group makes one ordinary atom of a row.
func group(atoms []atom) atom {
	if len(atoms) != 1 || atoms[0].xml == "" {
		return divisible(enclose("<mrow>", atoms, "</mrow>"), atoms, "")
	}
	if a := atoms[0]; a.class == binary || a.class == relation || a.class == punctuation {
		return atom{xml: tight(a.xml)}
	}
	return atom{xml: atoms[0].xml, inner: atoms[0].inner}
}

// escape makes text safe as the content of an element.
var escape = strings.NewReplacer("<", "&lt;", ">", "&gt;", "&", "&amp;").Replace

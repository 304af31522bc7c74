package tex

import (
	"fmt"
	"slices"
	"strings"
)

// MathML Core never breaks a line. So a formula that may not fit is cut into
// pieces, which the browser wraps as it does words or the items of a flex box.
const (
	// phoneWidth is the room, in ems, that a list inside a box has on a phone.
	phoneWidth = 15
	// wrapBytes is the length of source from which even a narrower formula
	// may break at its relations, so that it leaves no long gap in a paragraph.
	wrapBytes = 48
)

// The places where a line may break, from the best. Those inside brackets come after all outside.
const (
	atQuad = iota
	atRelation
	atComma
	atSum
	atProduct
	atThousands // a comma that may be inside a number
	placesAtEachDepth

	deepestBreak = 3
	nowhere      = placesAtEachDepth * (deepestBreak + 1)
)

// A line is a formula's outermost row, ready to be cut.
type line struct {
	atoms   []atom
	display bool
	offsets []float64 // where each atom begins, in ems, and where the last ends
	places  []int     // the kind of place that there is before each atom
}

// A piece is the atoms from start to end, and the smaller pieces that they make, if any.
type piece struct {
	start, end int
	parts      []piece
}

// layOut writes a whole formula. With long set, it may break at relations however narrow it is.
func layOut(atoms []atom, display, long bool) string {
	l := line{atoms: atoms, display: display}
	l.measure()
	whole := piece{end: len(atoms)}
	if l.width(whole) > phoneWidth {
		l.atoms = opened(atoms, display)
		l.measure()
		l.findPlaces(true)
		whole = l.fit(piece{end: len(l.atoms)})
	} else if long {
		l.findPlaces(false)
		whole.parts = l.cut(whole, func(place int) bool { return place == atRelation })
	}
	var b strings.Builder
	b.Grow(size(atoms) + 64)
	if display {
		l.writeDisplay(&b, whole)
	} else {
		l.writeInline(&b, whole)
	}
	return b.String()
}

func (l *line) measure() {
	l.offsets = make([]float64, len(l.atoms)+1)
	for i, a := range l.atoms {
		l.offsets[i+1] = l.offsets[i] + widthOf(a.xml, l.display)
	}
}

func (l *line) width(p piece) float64 { return l.offsets[p.end] - l.offsets[p.start] }

// opened replaces each wide group by the atoms inside it.
func opened(atoms []atom, display bool) []atom {
	var all []atom
	for _, a := range atoms {
		if a.inner == nil || !strings.HasSuffix(a.xml, a.inner.xml) || widthOf(a.xml, display) <= phoneWidth {
			all = append(all, a)
			continue
		}
		all = append(all, atom{xml: strings.TrimSuffix(a.xml, a.inner.xml), class: space})
		for _, inner := range opened(a.inner.atoms, display) {
			if a.inner.style != "" && inner.xml != "" {
				inner.xml = "<mrow " + a.inner.style + ">" + inner.xml + "</mrow>"
			}
			all = append(all, inner)
		}
	}
	return all
}

// findPlaces ranks the gaps between atoms. A line breaks before a sign in a
// display and after it in running text, as in books.
func (l *line) findPlaces(wide bool) {
	l.places = slices.Repeat([]int{nowhere}, len(l.atoms)+1)
	depth, first := 0, true
	for i, a := range l.atoms {
		at, place := i+1, nowhere
		switch a.class {
		case opening, fenced:
			if i > 0 && (l.atoms[i-1].class == closing || l.atoms[i-1].class == fenced) {
				at, place = i, atProduct
			}
		case aside:
			at, place = i, atQuad
		case closing:
			depth = max(0, depth-1)
		case space:
			if l.offsets[i+1]-l.offsets[i] >= 1 {
				place = atQuad
			}
		case punctuation:
			if place = atComma; i > 0 && i+1 < len(l.atoms) && partsThousands(l.atoms[i-1].xml, l.atoms[i+1].xml) {
				place = atThousands
			}
		case binary:
			if place = atProduct; strings.ContainsAny(a.xml, "+−±∓∪∨") {
				place = atSum
			}
		case relation:
			if place = atRelation; wide && l.display && first && l.offsets[i] < phoneWidth/4 {
				place = atProduct // a short left side is not left on a line of its own
			}
			first = false
		}
		if l.display && (a.class == binary || a.class == relation) {
			at = i
		}
		if wide && !l.display && place == atQuad { // in running text all the breaks that there are count alike
			place = atRelation
		}
		if at > 0 && at < len(l.atoms) && (l.atoms[at-1].class != relation || l.atoms[at].class != relation) {
			l.places[at] = min(l.places[at], place+placesAtEachDepth*min(depth, deepestBreak))
		}
		if a.class == opening {
			depth++
		}
	}
}

func partsThousands(before, after string) bool {
	digits, ok := strings.CutPrefix(after, "<mn>")
	return ok && strings.HasPrefix(before, "<mn>") && strings.IndexAny(digits, ".<") == 3
}

// fit cuts a piece at its best places, and its parts at theirs, until each fits a phone or cannot be cut.
func (l *line) fit(p piece) piece {
	for best := 0; best < nowhere && p.parts == nil && l.width(p) > phoneWidth; best++ {
		p.parts = l.cut(p, func(place int) bool { return place == best })
	}
	for i, part := range p.parts {
		p.parts[i] = l.fit(part)
	}
	return p
}

// cut returns the parts of p between the chosen places, or nil if it has only one. No part
// is signs and spaces alone, since a browser would take it for one operator and drop its spacing.
func (l *line) cut(p piece, chosen func(place int) bool) []piece {
	isOperand := func(a atom) bool {
		return a.class != space && a.class != binary && a.class != relation && a.class != punctuation && a.class != large
	}
	last := p.end - 1
	for last > p.start && !isOperand(l.atoms[last]) {
		last--
	}
	var parts []piece
	start, hasOperand := p.start, false
	for i := p.start; i <= last; i++ {
		if hasOperand && chosen(l.places[i]) {
			parts, start, hasOperand = append(parts, piece{start: start, end: i}), i, false
		}
		hasOperand = hasOperand || isOperand(l.atoms[i])
	}
	if parts == nil {
		return nil
	}
	return append(parts, piece{start: start, end: p.end})
}

func (l *line) widest(p piece) (w float64) {
	if p.parts == nil {
		return l.width(p)
	}
	for _, part := range p.parts {
		w = max(w, l.widest(part))
	}
	return w
}

// wideAttributes marks what must scroll or shrink, and tells the style sheet its width.
func wideAttributes(classes string, width float64) string {
	return fmt.Sprintf(` class="%stx-wide" style="--tx-width:%.1f"`, classes, width)
}

func (l *line) writeInline(b *strings.Builder, p piece) {
	for i, part := range p.parts {
		if i > 0 {
			b.WriteString("<wbr>")
		}
		l.writeInline(b, part)
	}
	switch {
	case p.parts != nil:
	case l.width(p) > phoneWidth:
		l.writeAtoms(b, "<span"+wideAttributes("", l.width(p))+"><math>", p, "</math></span>")
	default:
		l.writeAtoms(b, "<math>", p, "</math>")
	}
}

func (l *line) writeDisplay(b *strings.Builder, p piece) {
	attributes := ` class="tx-wrap"`
	if w := l.widest(p); w > phoneWidth {
		attributes = wideAttributes("tx-wrap ", w)
		if p.parts == nil {
			p.parts = []piece{p}
		}
	} else if p.parts == nil {
		l.writeAtoms(b, `<math display="block">`, p, "</math>")
		return
	}
	b.WriteString(`<math display="block"` + attributes + ">")
	l.writeParts(b, p)
	b.WriteString("</math>")
}

// writeParts nests flex boxes, so that a part moves to a new line whole before it breaks inside.
func (l *line) writeParts(b *strings.Builder, p piece) {
	for _, part := range p.parts {
		if part.parts == nil {
			l.writeAtoms(b, "<mrow>", part, "</mrow>")
			continue
		}
		b.WriteString(`<mrow class="tx-wrap">`)
		l.writeParts(b, part)
		b.WriteString("</mrow>")
	}
}

func (l *line) writeAtoms(b *strings.Builder, open string, p piece, end string) {
	b.WriteString(open)
	first := p.start > 0
	for _, a := range l.atoms[p.start:p.end] {
		if first && a.class == binary { // at the start of a row it would be spaced as a sign
			a.xml = strings.Replace(a.xml, "<mo>", `<mo form="infix">`, 1)
		}
		first = first && a.class == space
		b.WriteString(a.xml)
	}
	b.WriteString(end)
}

package hand

import (
	"math"
	"math/rand/v2"
	"regexp"
	"strings"
	"unicode"
)

// numeral is the height of a numeral, in a form's units.
const numeral = 9

// A figure is strokes that are moved together.
type figure []stroke

func (f figure) bounds() (low, high point) {
	if len(f) == 0 {
		return point{}, point{}
	}
	low, high = f[0][0], f[0][0]
	for _, s := range f {
		for _, p := range s {
			low, high = point{min(low.x, p.x), min(low.y, p.y)}, point{max(high.x, p.x), max(high.y, p.y)}
		}
	}
	return low, high
}

// apply moves each point of f, and returns f.
func (f figure) apply(move func(point) point) figure {
	for _, s := range f {
		for i, p := range s {
			s[i] = move(p)
		}
	}
	return f
}

func (f figure) shift(x, y float64) figure {
	return f.apply(func(p point) point { return point{p.x + x, p.y + y} })
}

func (f figure) scale(x, y float64) figure {
	return f.apply(func(p point) point { return point{p.x * x, p.y * y} })
}

var (
	// plainFraction matches a fraction that can be stacked: its sign, numerator and denominator.
	plainFraction = regexp.MustCompile(`^(-?)([0-9*]*(?:√\(\d+\))?)/(\d+)$`)
	// timesSign matches a * that nobody writes, since a root or a letter follows it.
	timesSign = regexp.MustCompile(`\*([√π(a-z])`)
	typed     = strings.NewReplacer("sqrt", "√", "−", "-", "pi", "π")
)

// layOut returns text as the writer sets it out. It is given as it would be typed, as in -sqrt(3)/2 or t^2.
func (h *Hand) layOut(text string) figure {
	text = timesSign.ReplaceAllString(typed.Replace(text), "$1")
	m := plainFraction.FindStringSubmatch(text)
	if m == nil || !h.stacks {
		return h.row([]rune(text))
	}
	const small = 0.75
	above, below := h.row([]rune(m[2])).scale(small, small), h.row([]rune(m[3])).scale(small, small)
	_, aboveEnd := above.bounds()
	_, belowEnd := below.bounds()
	width := max(aboveEnd.x, belowEnd.x) + 3
	fraction := h.shaken(figure{{{0, 5}, {width / 2, 5}, {width, 5}}})
	fraction = append(fraction, above.shift((width-aboveEnd.x)/2, 3.3-aboveEnd.y)...)
	fraction = append(fraction, below.shift((width-belowEnd.x)/2, 6.7)...)
	sign := h.row([]rune(m[1]))
	_, signEnd := sign.bounds()
	return append(sign, fraction.shift(signEnd.x+h.gap, 0)...)
}

// row sets characters side by side from x = 0.
func (h *Hand) row(text []rune) (row figure) {
	x := 0.0
	for len(text) > 0 {
		c := text[0]
		text = text[1:]
		var next figure
		var operand []rune
		switch c {
		case ' ':
			x += 3
			continue
		case '√':
			operand, text = cutOperand(text)
			next = h.row(operand).scale(0.85, 0.85).shift(6, 1.4)
			_, end := next.bounds()
			next = append(next, h.shaken(figure{{{0, 6}, {1, 5}, {1, 5}, {2.5, 9}, {2.5, 9}, {4, -1}, {4, -1}, {max(end.x, 6) + 1, -1}}})...)
		case '^':
			operand, text = cutOperand(text)
			next = h.row(operand).scale(0.55, 0.55).shift(0, -2)
		default:
			next = h.glyph(c)
		}
		low, high := next.bounds()
		row = append(row, next.shift(x-low.x, 0)...)
		x += high.x - low.x + h.gap*h.between(0.75, 1.25)
	}
	return row
}

// cutOperand cuts what a root or a power covers from the start of text: a bracket's contents, a whole number or a letter.
func cutOperand(text []rune) (operand, rest []rune) {
	if len(text) == 0 {
		return nil, nil
	}
	depth, end := 0, 1
	for i, c := range text {
		switch c {
		case '(':
			depth++
		case ')':
			depth--
		}
		if text[0] == '(' && depth == 0 {
			return text[1:i], text[i+1:]
		}
	}
	for end < len(text) && unicode.IsDigit(text[end-1]) && unicode.IsDigit(text[end]) {
		end++
	}
	return text[:end], text[end:]
}

// glyph returns a character in the writer's own form of it, which is never twice the same.
func (h *Hand) glyph(c rune) figure {
	habit := h.habit(c)
	var f figure
	if choices := forms[c]; choices != nil {
		f = parseForm(choices[habit.IntN(len(choices))])
	} else {
		f = inventedForm(c)
	}
	width, height := h.breadth*h.between(0.9, 1.1), h.between(0.92, 1.08)
	return h.shaken(f.apply(warp(habit, 0.45))).shift(0, -numeral).scale(width, height).shift(0, numeral+h.between(-0.4, 0.4))
}

// shaken returns the curves through f's points, as an unsteady hand follows them.
func (h *Hand) shaken(f figure) figure {
	f.apply(warp(h.rng, h.wobble))
	for i, s := range f {
		f[i] = s.smooth()
	}
	return f
}

// warp returns a smooth random bending of the plane, which moves no point further along an axis than reach.
func warp(rng *rand.Rand, reach float64) func(point) point {
	wave := func() func(point) float64 {
		kx, ky, phase := rng.Float64()-0.5, rng.Float64()-0.5, 2*math.Pi*rng.Float64()
		return func(p point) float64 { return reach * math.Sin(1.4*(kx*p.x+ky*p.y)+phase) }
	}
	dx, dy := wave(), wave()
	return func(p point) point { return point{p.x + dx(p), p.y + dy(p)} }
}

package hand

import (
	"math/rand/v2"
	"strings"
)

// forms has the ways in which each character is written. A form is strokes parted by |. A stroke is a
// smooth curve through points, which turns sharply at a point that is given twice. A point is two
// digits: x from 0, and y from 0 at the top of a numeral to 9 on the line and c at the foot of a g.
var forms = map[rune][]string{
	'0': {"30 11 04 18 39 57 64 51 30", "40 12 05 18 39 57 53 40 21", "20 03 07 29 47 43 30 11"},
	'1': {"00 05 09", "10 05 09", "02 20 20 29", "02 20 20 29|09 49"},
	'2': {"02 20 41 53 36 09 09 59", "02 30 52 46 19 08 17 38 69", "01 30 42 09 09 38 68"},
	'3': {"01 30 52 24 24 56 48 29 08", "00 50 50 23 23 55 58 29 08", "11 30 41 43 24 24 45 47 29 09"},
	'4': {"40 06 06 66|40 49", "10 05 05 65|41 49", "00 04 25 54|50 59"},
	'5': {"10 04 04 33 55 48 29 08|10 50", "50 10 10 04 04 34 56 48 19 08"},
	'6': {"40 12 06 18 39 57 45 25 07", "30 13 06 19 48 56 35 16"},
	'7': {"00 50 50 34 29", "02 00 00 50 50 29", "00 50 50 19|15 55"},
	'8': {"51 30 01 13 45 58 29 07 15 43 51", "30 11 13 34 53 51 30|34 06 18 39 58 56 34"},
	'9': {"51 30 02 14 34 51 51 49", "51 30 02 14 44 51 51 56 39 08"},
	'-': {"05 55", "05 35 65"},
	'+': {"05 65|32 38"},
	'=': {"04 54|07 57"},
	'/': {"40 0a"},
	'.': {"09 09"},
	'*': {"05 05", "03 47|43 07"},
	',': {"18 1a 0b"},
	';': {"14 14|18 1a 0b"},
	':': {"04 04|08 08"},
	'(': {"20 03 07 2a"},
	')': {"00 23 27 0a"},
	'[': {"20 00 00 0a 0a 2a"},
	']': {"00 20 20 2a 2a 0a"},
	'|': {"00 0a"},
	'<': {"52 05 05 58"},
	'>': {"02 55 55 08"},
	'%': {"60 09|10 01 13 21 10|56 47 59 67 56"},
	'°': {"10 01 12 21 10"},
	'?': {"02 20 42 25 26|29 29"},
	'π': {"04 64|24 19|44 48 69"},
	'θ': {"30 11 04 18 39 57 53 30|05 55"},
	'a': {"45 24 06 19 38 44 44 48 59"},
	'b': {"00 09 09 15 34 46 38 19 08"},
	'c': {"45 24 06 18 39 48"},
	'd': {"45 24 06 19 38 46|40 49"},
	'e': {"07 36 45 24 06 18 39 48"},
	'f': {"41 30 22 29|04 44"},
	'g': {"45 24 06 18 37 44 44 4a 2c 0b"},
	'h': {"00 09 09 15 34 46 49"},
	'i': {"04 09|02 02"},
	'j': {"24 2a 1c 0b|22 22"},
	'k': {"00 09|44 07 07 49"},
	'l': {"08 23 20 01 06 19 28"},
	'm': {"04 09 09 15 24 36 39 39 45 54 66 69"},
	'n': {"04 09 09 15 34 46 49"},
	'o': {"24 06 18 29 47 45 24"},
	'p': {"04 0c|05 24 46 38 08"},
	'q': {"45 24 06 18 37 44 44 4c"},
	'r': {"04 09 09 15 24 44"},
	's': {"44 14 05 27 48 29 09"},
	't': {"21 28 39 48|04 44"},
	'u': {"04 07 19 38 44 44 49"},
	'v': {"04 29 29 44"},
	'w': {"04 19 19 35 35 59 59 64"},
	'x': {"04 49|44 09", "05 14 36 19 08|65 54 36 59 68"},
	'y': {"04 29|54 1c", "04 07 28 44 44 4a 2c 0b"},
	'z': {"04 44 44 09 09 49"},
	'A': {"09 30 30 69|16 56"},
	'B': {"00 09|00 40 52 14 14 56 58 09"},
	'C': {"51 30 03 07 39 58"},
	'D': {"00 09|00 41 64 48 09"},
	'E': {"50 00 00 09 09 59|04 44"},
	'F': {"50 00 00 09|04 44"},
	'S': {"51 30 01 13 45 58 29 08"},
}

// A point is a place, in millimetres or in a form's units, with y down.
type point struct{ x, y float64 }

// A stroke is the points that a pen passes without lifting.
type stroke []point

func parseForm(form string) (strokes []stroke) {
	const digits = "0123456789abc"
	for text := range strings.SplitSeq(form, "|") {
		var s stroke
		for p := range strings.FieldsSeq(text) {
			s = append(s, point{float64(strings.IndexByte(digits, p[0])), float64(strings.IndexByte(digits, p[1]))})
		}
		strokes = append(strokes, s)
	}
	return strokes
}

// inventedForm stands in for a character that has no form, such as a kanji. It is the same for every writer.
func inventedForm(c rune) (strokes []stroke) {
	rng := rand.New(rand.NewPCG(uint64(c), 0))
	for i := range 3 + rng.IntN(3) {
		from, across, to := 3*rng.Float64(), 1+7*rng.Float64(), 9-3*rng.Float64()
		if i%2 == 0 {
			strokes = append(strokes, stroke{{from, across}, {to, across - rng.Float64()}})
		} else {
			strokes = append(strokes, stroke{{across, from}, {across, 5}, {across - rng.Float64(), to}})
		}
	}
	return strokes
}

// smooth returns many points along the Catmull-Rom spline through s.
func (s stroke) smooth() stroke {
	const steps = 6
	at := func(i int) point { return s[min(max(i, 0), len(s)-1)] }
	curve := stroke{s[0]}
	for i := range len(s) - 1 {
		a, b, c, d := at(i-1), at(i), at(i+1), at(i+2)
		if b == c {
			continue
		}
		for step := 1; step <= steps; step++ {
			t := float64(step) / steps
			along := func(a, b, c, d float64) float64 {
				return b + t*(c-a+t*(2*a-5*b+4*c-d+t*(3*(b-c)+d-a)))/2
			}
			curve = append(curve, point{along(a.x, b.x, c.x, d.x), along(a.y, b.y, c.y, d.y)})
		}
	}
	return curve
}
